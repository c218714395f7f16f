## A record that is long, or has been rewritten

exported-redacted = Hier ist das Protokoll. Die Daten eines Spielers wurden daraus gelöscht, darum lässt es sich nicht mehr prüfen.
exported-compressed = Es ist komprimiert, damit es passt, und `khumaar verify` liest es so, wie es ist.
export-too-large = Selbst komprimiert ist dieses Protokoll zu groß für Discord. Der Admin des Bots hat es in der Datenbank, und `/combat log` zeigt sein Ende.
