import { describe, expect, it } from "vitest";
import { encode, notesOf, packOf, problemsOf } from "./reading.ts";

const HEADER = "name,hero,life,attack,defence,move,coins,traits,spells";
const ROWS = 'Kráľ,yes,4,3,2,3,1500,fury,"Mend, Sleep"\nRat,no,1,1,1,5,0,,\n';
const CLEAN = `${HEADER}\n${ROWS}`;
const SHORT = "name,life,attack,defence,move";

const delimited = (delimiter: string) => CLEAN.replace(/,(?! )/g, delimiter).replaceAll('"', "");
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
    ["UTF-16 without a mark", utf16(CLEAN)],
    ["big-endian UTF-16", utf16(`\ufeff${CLEAN}`).swap16()],
    ["big-endian UTF-16 without a mark", utf16(CLEAN).swap16()],
    ["Windows-1250", encode(CLEAN, "windows-1250")],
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
    ["a repeated header", CLEAN.replace("Rat", `${HEADER}\nRat`)],
    ["a cross for yes and nothing for no", CLEAN.replace("yes", "x").replace("no,", ",")],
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

describe("a code page", () => {
  const table = (name: string, page: Parameters<typeof encode>[1]) => encode(`${SHORT}\n${name},1,1,1,1`, page);

  it.each([
    ["Mačka", "windows-1250", "sk"],
    ["Sorcière", "windows-1252", "fr"],
    ["Cœur", "windows-1252", "en"],
    ["Kráľ", "windows-1250", "de"],
    ["Ťava", "windows-1250", "fr"],
    ["Räuber", "windows-1252", "sk"],
  ] as const)("gives %s from %s in %s", (name, page, language) => {
    expect(packOf("t.csv", table(name, page), { language }).content.creatures[0]?.name).toBe(name);
  });

  it("is named, with both readings where the language decided", () => {
    expect(notesOf("t.csv", table("Kráľ", "windows-1250"))).toEqual(["The file was read as Windows-1250."]);
    expect(notesOf("t.csv", table("Mačka", "windows-1250"))[0]).toMatch(/Windows-1252.*“Maèka” and not “Mačka”/);
  });

  it("is not guessed for a file that is partly UTF-8", () => {
    const mixed = Buffer.concat([Buffer.from(CLEAN), encode("Räuber,no,1,1,1,1", "windows-1252")]);
    expect(problemsOf("t.csv", mixed)).toEqual([expect.stringMatching(/^Line 4: .*partly in UTF-8/)]);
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
    [`${SHORT},mood\nA,1,1,1,1,shy`, /no field “mood”/],
    [`${SHORT},hero\nA,1,1,1,1,-1`, /must be yes or no/],
    [`${SHORT}\nA,1,1,1,1\n"B,1,1,1,1\nC,1,1,1,1`, /^Row 3: A quote opens here/],
    [`A,1,1,1,1\n${SHORT}\nB,1,1,1,1`, /Row 1: .*above the header/],
    [`${SHORT}\n,1,1,1,1`, /Row 2: .*name: This is missing/],
    [`${SHORT}\n`, /no creatures/],
    ["A,1,1,1,1", /No header/],
  ])("names the cause in %j", (text, cause) => {
    expect(problemsOf("t.csv", text)).toEqual([expect.stringMatching(cause)]);
  });

  it("says how to save a workbook", () => {
    expect(problemsOf("t.xlsx", "PK\x03\x04\x14\0")[0]).toMatch(/Save As.*CSV/);
    expect(problemsOf("t.png", Buffer.from("89504e470d0a1a0a0000", "hex"))[0]).toMatch(/not a text file/);
  });
});
