## /oops

oops-behind-secrets = You have given secret orders since that action. `/undo` takes those back one at a time, and then the action.
