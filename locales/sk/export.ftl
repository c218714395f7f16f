## A record that is long, or has been rewritten

exported-redacted = Tu je záznam. Údaje jedného hráča z neho boli vymazané, preto sa už nedá overiť.
exported-compressed = Je skomprimovaný, aby sa zmestil, a `khumaar verify` ho prečíta tak, ako je.
export-too-large = Tento záznam je pre Discord priveľký aj po skomprimovaní. Správca bota ho má v databáze a jeho koniec ukáže `/combat log`.
