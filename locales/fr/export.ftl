## A record that is long, or has been rewritten

exported-redacted = Voici l’historique. Les données d’un joueur en ont été effacées, il ne peut donc plus être vérifié.
exported-compressed = Il est compressé pour tenir, et `khumaar verify` le lit tel quel.
export-too-large = Même compressé, cet historique est trop gros pour Discord. L’admin du bot l’a dans la base de données, et `/combat log` en montre la fin.
