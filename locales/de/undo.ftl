## /oops

oops-behind-secrets = Seit dieser Aktion hast du geheime Befehle gegeben. `/undo` nimmt sie einzeln zurück, und danach die Aktion.
