## /oops

oops-behind-secrets = Po tom ťahu prišli tvoje tajné príkazy. `/undo` ich vráti jeden po druhom a potom aj samotný ťah.
