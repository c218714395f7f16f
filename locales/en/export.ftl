## A record that is long, or has been rewritten

exported-redacted = Here is the record. A player’s data was erased from it, so it no longer verifies.
exported-compressed = It is compressed to fit, and `khumaar verify` reads it as it is.
export-too-large = Even compressed, this record is too large for Discord. The bot’s admin has it in the database, and `/combat log` shows its end.
