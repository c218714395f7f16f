import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { encode, notesOf, packOf, problemsOf } from "./reading.ts";

const HEADER = "name,hero,life,attack,defence,move,coins,traits,spells";
const ROWS = 'Kráľ,yes,4,3,2,3,1500,fury,"Mend, Sleep"\nRat,no,1,1,1,5,0,,\n';
const CLEAN = `${HEADER}\n${ROWS}`;
const SHORT = "name,life,attack,defence,move";

const delimited = (delimiter: string) => CLEAN.replace(/,(?! )/g, delimiter).replaceAll('"', "");
const markdown = (rule: string) => delimited("|").replace("\n", `\n${rule}\n`);
const utf16 = (text: string) => Buffer.from(text, "utf16le");

describe("a table", () => {
  it("gives a creature for each row, in a pack named after the file", () => {
    const { name, rules, content } = packOf("Cave dwellers.csv", CLEAN);
    expect([name, rules]).toEqual(["Cave dwellers", "quest"]);
    expect(content.creatures).toMatchObject([
      { name: "Kráľ", hero: true, life: 4, attack: 3, defence: 2, move: 3, coins: 1500, spells: ["Mend", "Sleep"] },
      { name: "Rat", hero: false, range: 1, traits: [], spells: [] },
    ]);
  });

  it.each<[string, string | Uint8Array]>([
    ["a byte-order mark", `\ufeff${CLEAN}`],
    ["UTF-16", utf16(`\ufeff${CLEAN}`)],
    ["big-endian UTF-16", utf16(`\ufeff${CLEAN}`).swap16()],
    ["decomposed accents", CLEAN.normalize("NFD")],
    ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["CR", CLEAN.replaceAll("\n", "\r")],
    ["semicolons", delimited(";")],
    ["tabs", delimited("\t")],
    ["a sep= line", `sep=;\n${delimited(";")}`],
    ["capitals and American spelling", `NAME,Hero,Life,Attack (dice),Defense,MOVE,Coins,Traits,Spells\n${ROWS}`],
    ["Slovak", `Meno,Hrdina,Život,Útok,Obrana,Pohyb,Mince,Vlastnosti,Kúzla\n${ROWS.replace("fury", "Zúrivosť")}`],
    ["Slovak without accents", `meno,hrdina,zivot,utok,obrana,pohyb,mince,vlastnosti,kuzla\n${ROWS}`],
    ["German", `Name,Held,Lebenspunkte,Angriffswürfel,Verteidigung,Laufweg,Münzen,Merkmale,Zauber\n${ROWS}`],
    ["umlauts written out", `Name,Held,LP,Angriffswuerfel,Verteidigung,Laufweg,Muenzen,Merkmale,Zauber\n${ROWS}`],
    ["French", `Nom,Héros,PV,Attaque,Défense,Déplacement,Pièces d’or,Traits,Sorts\n${ROWS.replace("yes", "VRAI")}`],
    ["stray spaces", CLEAN.replace(/,(?! )/g, " , ").replace("Rat", "\u00a0Rat\u200b")],
    ["empty rows", `\n,,,\n${CLEAN.replaceAll("\n", "\n\n,,,,\n")}${",,,,,,,,\n".repeat(60_000)}`],
    ["empty columns", CLEAN.replace(/^(.+)$/gm, ",$1,,")],
    ["titles", `Our monsters, by name\n"Life" is hit points\n\n${CLEAN}`],
    ["a code fence", `\`\`\`csv\n${CLEAN}\`\`\`\n`],
    ["a row of totals", `${CLEAN}Total,,5,4,3,8,1500,,`],
    ["a column of remarks", `Remarks,${HEADER}\n${ROWS.replace(/^(?=.)/gm, "shy,")}`],
    ["columns marked to be skipped", `#,# Source,${HEADER}\n${ROWS.replace(/^(?=.)/gm, "1,Book,")}`],
    ["a remark of several lines", `${HEADER},Notes\n${ROWS.replace("\n", ',"Loot on 1,2,3\n4,5,6: none"\n')}`],
    ["short headers", `Monster,Hero,HP,ATK,DEF,MOV,GP,Traits,Spells\n${ROWS}`],
    ["the headings of other games", `Foe,Hero,Body,Attack,Defend,Speed,Gold coins,Traits,Spells\n${ROWS}`],
    ["their Slovak ones", `Príšera,Hrdina,Zdravie,Útok,Obranné kocky,Rýchlosť,Zlato,Vlastnosti,Kúzla\n${ROWS}`],
    ["dice", CLEAN.replace("4,3,2,3", "4,3d6,2 K6,3").replace("1,1,1,5", "1,1W,1 die,5")],
    ["curly quotes", CLEAN.replace('"Mend, Sleep"', "“Mend, Sleep”")],
    [
      "Markdown",
      `## Ours\n\n${markdown("|---|:-:|")
        .replace(/^(.+)$/gm, "| $1 |")
        .replace("Rat", "**Rat**")}\nHave fun!`,
    ],
    ["Markdown without outer bars", markdown("--- | ---")],
    ["a drawn box", markdown("├───┼───┤").replaceAll("|", "│")],
    ["a repeated header", CLEAN.replace("Rat", `${HEADER}\nRat`)],
    ["a cross for yes and nothing for no", CLEAN.replace("yes", "x").replace("no,", ",")],
    ["full-width digits", CLEAN.replace("1500", "１５００")],
    ["decimals", delimited(";").replace(";4;3;", ";4,0;3.00;")],
    ["a thousands separator", delimited(";").replace("1500", "1\u202f500,00")],
    ["dashes for nothing", CLEAN.replace("0,,", "-,–,n/a")],
    ["references in another case", CLEAN.replace("Mend, Sleep", "MEND;sleep")],
  ])("reads the same with %s", (_, content) => {
    expect(packOf("t.csv", content)).toEqual(packOf("t.csv", CLEAN));
  });

  it("is known by its content where the extension does not tell", () => {
    expect(packOf("t.txt", CLEAN)).toEqual(packOf("t.csv", CLEAN));
  });

  it.each([
    ["folder/v1.2 beasts.tsv", "v1.2 beasts"],
    [`${"long ".repeat(10)}.csv`, "long long long long long long lo"],
    [".csv", "table"],
  ])("makes a valid name of %s", (file, name) => {
    expect(packOf(file, CLEAN).name).toBe(name);
  });

  it("keeps quotes that are part of a name", () => {
    expect(packOf("t.csv", `${SHORT}\n"Big" Joe,1,1,1,1`).content.creatures[0]?.name).toBe('"Big" Joe');
  });

  it("says what it skipped", () => {
    expect(notesOf("t.csv", `\nOur monsters,,\n${HEADER},Poznámky\n${ROWS}Spolu,,5`)).toEqual([
      expect.stringMatching(/^Row 2 .*Our monsters/),
      expect.stringMatching(/^The column “Poznámky”/),
      expect.stringMatching(/^Row 6 adds up/),
    ]);
  });

  it.each([
    ["spells,notes", "Mend, Curse", /“Curse” was taken as a note .* belongs to “spells”/],
    ["coins,description", "1,500", /“500” was taken as a note .* belongs to “coins”/],
  ])("says where a comma without quotes may have split a cell of %s", (columns, cells, note) => {
    expect(notesOf("t.csv", `${SHORT},${columns}\nHag,3,2,2,3,${cells}`)).toContainEqual(expect.stringMatching(note));
    expect(notesOf("t.csv", `${SHORT},${columns}\nHag,3,2,2,3,${cells} more`).join()).not.toMatch(/taken as a note/);
  });

  it("takes dice only for a field that counts them", () => {
    const table = "name,life,attack,defence\nImp,9,2d6,2d6";
    expect(problemsOf("t.csv", table, { rules: "seals" })).toEqual([expect.stringMatching(/defence: “2d6”/)]);
  });

  it("takes a game's own words in German", () => {
    const table =
      "Name;Lebenspunkte;Reagieren;Rüstung;SR;Machtstufe;Wild\nTroll;30;−1;Schwer;1;2;ja\nRatte;1;0;keine;;;";
    const [troll, rat] = packOf("t.csv", table, { rules: "seals" }).content.creatures;
    expect(troll).toMatchObject({ life: 30, react: -1, armour: "heavy", reduction: 1, power: 2, wild: true });
    expect(rat).not.toHaveProperty("armour");
  });

  it("is read for the game that is asked for, and says so if it fits another", () => {
    const table = "Nom;PV;Vitesse;Défense;Valeur;Traits\nGarde;5;4;2;3;Port d’armure";
    expect(packOf("t.csv", table, { rules: "warband" }).content.creatures).toMatchObject([
      { name: "Garde", life: 5, speed: 4, defence: 2, value: 3, traits: ["armour-training"] },
    ]);
    expect(problemsOf("t.csv", table)[0]).toMatch(/read for quest, but .* warband/);
  });
});

describe("a table in Markdown", () => {
  const table = (name: string, spells = "") =>
    `| name | life | attack | defence | move | spells |\n|-|-|-|-|-|-|\n| ${name} | 1 | 1 | 1 | 1 | ${spells} |\n`;

  it.each([
    "[[Old Toad]]",
    "[[Beasts/toad\\|Old Toad]]",
    "[[toad|Old Toad]]",
    "[[Beasts/Old Toad.md]]",
    "[[Beasts#Old Toad]]",
    "![[toad.png\\|40]] Old Toad",
    "![](toad.png) [Old Toad](https://example.org/Toad_(old))",
    "**[Old Toad][toad]**[^1]",
    "**Old** _Toad_",
    "==Old Toad==",
    "<b>Old&nbsp;Toad</b> <!-- boss -->",
  ])("reads %s as it is shown", (name) => {
    const spells = "[[Mend]], **Sleep**";
    expect(packOf("t.md", table(name, spells)).content.creatures).toMatchObject([
      { name: "Old Toad", spells: ["Mend", "Sleep"] },
    ]);
  });

  it.each(["Mr_X_2", "A * B * C", "R&D", "Imp [elite]"])("keeps the name %s", (name) => {
    expect(packOf("t.md", table(name)).content.creatures).toMatchObject([{ name }]);
  });

  it.each([
    ["in a callout", `> [!note]\n${table("Imp").replace(/^\|/gm, "> |")}`],
    ["below front matter", `---\nrules: quest\n---\nSee [[a|b]].\n\n${table("Imp")}`],
    ["with a row in a comment", `${table("Imp")}<!--\n| Rat | 1 | 1 | 1 | 1 | |\n-->`],
  ])("is read %s", (_, text) => {
    expect(packOf("t.md", text)).toEqual(packOf("t.md", table("Imp")));
  });

  it("skips tables of other things, and says so", () => {
    const loot = "| Roll | Loot | Price |\n|---|---|---|\n| 1 | Rope | 2 |\n";
    const text = [loot, table("Imp"), loot].join("\n");
    expect(packOf("t.md", text)).toEqual(packOf("t.md", table("Imp")));
    expect(notesOf("t.md", text)).toEqual(
      [1, 9].map((row) => expect.stringContaining(`row ${row} (“Roll, Loot, Price”)`)),
    );
  });
});

describe("several tables in one file", () => {
  const ONE = packOf("t.csv", `${SHORT},coins\nImp,1,2,3,4,\nRat,5,6,7,8,9`);

  it.each([
    ["CSV", `Imps\n${SHORT}\nImp,1,2,3,4\n\nRats\nCoins,Move,DEF,ATK,HP,Name\n9,8,7,6,5,Rat`],
    [
      "Markdown",
      "## Imps\nname|life|attack|defence|move\n---|---\nImp|1|2|3|4\n\n## Rats\nname|move|life|attack|defence|coins\n---|---\nRat|8|5|6|7|9",
    ],
    ["a total for each", `${SHORT},coins\nImp,1,2,3,4\nTotal,1\n${SHORT},coins\nRat,5,6,7,8,9\nTotal,5`],
    ["a total for both", `${SHORT},coins\nImp,1,2,3,4\n${SHORT},coins\nRat,5,6,7,8,9\nTotal,6`],
    ["titles that name fields", `Life,Attack\n${SHORT},coins\nImp,1,2,3,4\nRat,5,6,7,8,9`],
  ])("are each read by their own header: %s", (_, text) => {
    expect(packOf("t.txt", text)).toEqual(ONE);
  });

  it.each([
    [`${SHORT},,${SHORT}\nImp,1,1,1,1,,Rat,1,1,1,1`, /^Row 1: Two tables stand side by side/],
    [`${SHORT}\nImp,1,1,1,1\nname,range,uses,effects\nZap,1,2,damage 2`, /^Row 3: .*a table of spells/],
    [`${SHORT}\nImp,1,1,1,1\nname,life,attack,move\nRat,1,1,1`, /^Row 3: The table needs a column “defence”/],
  ])("are told what is wrong with %j", (text, cause) => {
    expect(problemsOf("t.csv", text)).toEqual([expect.stringMatching(cause)]);
  });
});

describe("a file that is not in UTF-8", () => {
  it.each([
    ["Mačka", "windows-1250"],
    ["Sorcière", "windows-1252"],
    ["Löwe", "macintosh"],
    ["Гоблин", "windows-1251"],
  ])("is never guessed at, but told the line of %s and how to save it", (name, page) => {
    const file = encode(`${SHORT}\r\nRat,1,1,1,1\r\n${name},1,1,1,1`, page);
    expect(problemsOf("t.csv", file)).toEqual([expect.stringMatching(/^Line 3: .*Save the file as UTF-8/)]);
  });

  it("is told how to save it if it is in UTF-16 without a mark", () => {
    expect(problemsOf("t.csv", utf16(CLEAN))).toEqual([expect.stringMatching(/in UTF-8\.$/)]);
  });
});

describe("a faulty table", () => {
  it("has each problem listed by its row, and those of the header only once", () => {
    expect(problemsOf("t.csv", "Title\nname,lief,attack,move\n\nA,1,2.5,1\nB,0,1,1\n")).toEqual([
      "Row 2: There is no field “lief” here. Did you mean “life”?",
      "Row 2: The table needs a column “defence”.",
      "Row 4: A › attack: “2.5” is not allowed. It must be a whole number from 0 to 20.",
      "Row 5: B › life: “0” is not allowed. It must be a whole number from 1 to 999.",
    ]);
  });

  it.each([
    [`${SHORT},coins\nA,1,1,1,1,1.000`, /Row 2: .*could mean 1 or 1000/],
    [`${SHORT},spells\nA,1,1,1,1,Mend,Sleep`, /Row 2: “Sleep” is in column 7, which has no heading/],
    [`${SHORT},defense\nA,1,1,1,1,2`, /given twice, as “defence” and as “defense”/],
    [`${SHORT},Source,CR\nA,1,1,1,1,Book,2`, /columns: Source, CR\. Put # before each/],
    [`${SHORT},notes\nA,1,1,1,1,x\nB,5,3,2,2,"\nC,6,3,2,2,"\nD,1,1,1,5,`, /^Row 3: A quote opens here and takes/],
    [`${SHORT}\n"B,5,3,2,2\nC",6,3,2,2`, /^Row 2: A quote opens here and takes/],
    [`${SHORT}\nA,3d6,1,1,1`, /life: “3d6” is not allowed/],
    [`${SHORT}\nA,1,2d8,1,1`, /attack: “2d8” is not allowed/],
    [`${SHORT},hero\nA,1,1,1,1,-1`, /must be yes or no/],
    [`${SHORT}\nA,1,1,1,1\n"B,1,1,1,1\nC,1,1,1,1`, /^Row 3: A quote opens here/],
    [`A,1,1,1,1\n${SHORT}\nB,1,1,1,1`, /Row 1: .*above the header/],
    [`${SHORT}\n,1,1,1,1`, /Row 2: .*name: This is missing/],
    [`${SHORT}\n#BEZUG!,1,1,1,1`, /^Row 2: name: “#BEZUG!” is a spreadsheet’s error/],
    [`${SHORT},#REF!\nA,1,1,1,1,4`, /^Row 1: “#REF!” is a spreadsheet’s error/],
    [`${SHORT}\n`, /no creatures/],
  ])("names the cause in %j", (text, cause) => {
    expect(problemsOf("t.csv", text)).toEqual([expect.stringMatching(cause)]);
  });
});

it.each<[string, string | Uint8Array, RegExp]>([
  ["t.csv", "A,1,1,1,1", /starts at once with “A, 1, 1, 1, 1”/],
  ["t.csv", "Date;Payee;Amount\n1.2.;Inn;3", /something else, with the columns “Date, Payee, Amount”/],
  ["t.csv", "name,Imp,Ogre\nlife,1,2\nattack,1,2", /lies on its side/],
  ["t.csv", "name,range,uses,effects\nZap,1,2,damage 2", /a table of spells/],
  ["t.txt", "name  life  attack\nImp  1  2", /Only spaces/],
  ["t.txt", "Imp\nLife: 3\nAttack: 2\nMove: 4", /a stat block/],
  ["t.txt", "#####\n#H.E#\n#####", /a map/],
  ["t.txt", "gm: /combat new", /a script/],
  ["t.txt", "Dear all\nwe play on Friday.", /plain text, which starts with “Dear all”/],
  ["t.csv", "pack: p\nrules: quest", /ends in \.yaml/],
  ["t.yaml", CLEAN, /ends in \.csv/],
  ["t.json", '{ "rules": "quest", "seeds": [], "entries": [] }', /record of a fight/],
  ["t.csv", "<!DOCTYPE html>\n<html>", /web page/],
  ["t.csv", "%PDF-1.7", /a document/],
  ["t.png", Buffer.from("89504e470d0a1a0a0000", "hex"), /a picture/],
  ["t.xls", Buffer.from("d0cf11e0a1b11ae1", "hex"), /old Office file/],
  ["t.gz", gzipSync(CLEAN), /an archive/],
])("a file that is no table of creatures is told what it looks like (%s, %#)", (name, content, likeness) => {
  expect(problemsOf(name, content)).toEqual([expect.stringMatching(likeness)]);
});
