## What Discord withholds, whatever the permissions say

lacks-membership = ⚠️ The bot is not in this private thread, so there is no tracker. **@mention** the bot here, and the tracker comes with the next command.
lacks-uploads = ⚠️ Discord has limited uploads on this server, so maps are shown as text.
file-not-attached = ⚠️ Discord has limited uploads on this server, so the file cannot be attached. If it is short, its text follows.
