seed-restored = ⏪ The bot has been restored from a backup, and this fight goes on from where the backup has it, with new dice. Seed hash: `{ $hash }`
