## What Discord withholds, whatever the permissions say

lacks-membership = ⚠️ Der Bot ist nicht in diesem privaten Thread, darum gibt es keine Kampfübersicht. **@Erwähne** ihn hier, dann kommt sie mit dem nächsten Befehl.
lacks-uploads = ⚠️ Discord hat Uploads auf diesem Server eingeschränkt, darum erscheinen Spielpläne als Text.
file-not-attached = ⚠️ Discord hat Uploads auf diesem Server eingeschränkt, darum lässt sich die Datei nicht anhängen. Ist sie kurz, folgt ihr Text.
