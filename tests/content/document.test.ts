import { describe, expect, it } from "vitest";
import { libraryOf } from "../../src/content/library.ts";
import { writePack } from "../../src/content/write-pack.ts";
import { byName } from "../../src/engine/names.ts";
import { ruleSetNamed } from "../../src/rules/index.ts";
import { accepted, encode, notesOf, packOf, problemsOf } from "./reading.ts";

const HEAD = "pack: p\nrules: quest\n";
const STATS = "life: 1, attack: 1, defence: 1, move: 1";
const creature = (fields: string) => `${HEAD}creatures:\n  - { ${STATS}, ${fields} }\n`;
const CLEAN = creature("name: Räuber, spells: [Mend]");
const JSON_CLEAN = JSON.stringify(
  {
    pack: "p",
    rules: "quest",
    creatures: [{ name: "Räuber", life: 1, attack: 1, defence: 1, move: 1, spells: ["Mend"] }],
  },
  null,
  "\t",
);

describe("a YAML or JSON pack", () => {
  it.each<[string, string, string | Uint8Array]>([
    ["JSON", "p.json", JSON_CLEAN],
    ["JSON under another extension", "p.txt", JSON_CLEAN],
    ["JSON in a YAML file", "p.yaml", JSON_CLEAN],
    ["comments and a trailing comma", "p.json", `// ours\n${JSON_CLEAN.replace('"Mend"', '"Mend", /* more */')}`],
    ["a $schema", "p.json", JSON_CLEAN.replace("{", '{ "$schema": "quest.schema.json",')],
    ["YAML with no extension", "p", CLEAN],
    ["UTF-16 and CRLF", "p.yml", Buffer.from(`\ufeff${CLEAN.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["document markers", "p.yaml", `%YAML 1.1\n---\n${CLEAN}...\n---\n`],
    ["non-breaking spaces", "p.yaml", CLEAN.replaceAll(" ", "\u00a0")],
    ["a code fence", "p.json", `\`\`\`json\n${JSON_CLEAN}\n\`\`\``],
    ["its version", "p.yaml", `version: 1.0\n${CLEAN}`],
    ["a lone name for a list", "p.yaml", CLEAN.replace("[Mend]", "Mend")],
    ["quoted numbers", "p.yaml", CLEAN.replaceAll("1", '"1"')],
    ["fields left empty", "p.yaml", `${CLEAN.replace(" }", ", traits: , coins: null, hero: ~ }")}spells:\n`],
    [
      "a phone's quotes and dashes",
      "p.yaml",
      CLEAN.replace("Räuber", "„Räuber“").replace("Mend", "‘Mend’").replace("- ", "– "),
    ],
    ["a phone's quotes in JSON", "p.json", JSON_CLEAN.replace(/"(.*?)"/g, "“$1”")],
    ["notes", "p.yaml", `description: mine\nauthor: me\n${CLEAN.replace(" }", ", notes: scary }")}`],
    ["other spellings", "p.yaml", CLEAN.replace("defence", "Defense").replace("rules: quest", "Rules: Quest")],
  ])("reads the same as %s", (_, name, content) => {
    expect(packOf(name, content)).toEqual(packOf("p.yaml", CLEAN));
  });

  it.each(["42", "007", "1.10", "true", "No", "Null"])("keeps the name %s as it is written", (name) => {
    expect(packOf("p.yaml", creature(`name: ${name}`)).content.creatures[0]?.name).toBe(name);
  });

  it("follows anchors, and lets a field override a merged one", () => {
    const text = `${HEAD}creatures:\n- &a { name: A, ${STATS} }\n- &b { <<: *a, name: B, life: 2 }\n- { name: C, <<: *b }`;
    expect(packOf("p.yaml", text).content.creatures).toMatchObject([{ life: 1 }, { life: 2 }, { name: "C", life: 2 }]);
  });

  it.each([
    ["as a block of text", " |\n      ###\n      H.E\n      ###"],
    ["as they are drawn", "\n      # the way in\n      ###\n      H.E\n      ###"],
    ["in a folded block", " >\n      ###\n      H.E\n      ###"],
    ["in brackets", " [###, H.E,###]"],
    ["in brackets, over several lines", " [###,\n      H.E,\n      ###]"],
    [
      "in brackets, among comments",
      '\n      &plan [ # the way in, or out\n      ###, #top\n      # "H..",\n      "H.E",\n      ### # the end\n      ]',
    ],
    ["without quotes", "\n    - ###\n    - H.E\n    - ###"],
    ["in a phone's quotes", "\n      - “###”\n      - “H.E”\n      - “###” # the end"],
  ])("takes a map's rows %s", (_, rows) => {
    const text = `${HEAD}maps:\n  - name: M\n    rows:${rows}\n###\n    theme: cave`;
    expect(packOf("p.yaml", text).content.maps).toMatchObject([{ rows: ["###", "H.E", "###"], theme: "cave" }]);
  });

  it.each(['"~": { wall }', '"~": { wall: }', "~: wall"])("takes %s in a legend for a wall", (legend) => {
    const text = `${HEAD}maps: [{ name: M, rows: ["H~E"], legend: { ${legend} } }]`;
    expect(packOf("p.yaml", text).content.maps).toMatchObject([{ legend: { "~": { wall: true } } }]);
  });

  it.each([
    ["\n      - H . # E\n      - # . # .", ["H . # E", "# . # ."]],
    [" [H..,\n      #.#,\n      ..E]", ["H..", "#.#", "..E"]],
    [" [H . #,\n      # . #,\n      ! . E]", ["H . #", "# . #", "! . E"]],
    [' ["H…E", "H.#.E"]', ["H...E", "H.#.E"]],
    [' ["H🦄E"]\n    legend: { 🦄: { wall: true } }', ["H🦄E"]],
  ])("takes the rows %j", (written, rows) => {
    const text = `${HEAD}maps:\n  - name: M\n    rows:${written}`;
    expect(packOf("p.yaml", text).content.maps).toMatchObject([{ rows }]);
  });

  it("takes rows in brackets within an entry in braces", () => {
    const text = `${HEAD}maps: [{ name: M, Rows: ["H..",\n  #.#,\n  ..E] }]`;
    expect(packOf("p.yaml", text).content.maps).toMatchObject([{ rows: ["H..", "#.#", "..E"] }]);
  });

  it.each(["[Mend,\n    #Sleep,\n    Curse]", "[Mend, #Sleep,\n    Curse]", "[Mend,\n    #Sleep\n    ]"])(
    "says what it took for a comment in %j",
    (list) => {
      expect(notesOf("p.yaml", creature(`name: A, spells: ${list}`))).toEqual([expect.stringContaining("“#Sleep")]);
    },
  );

  it("turns on a flag that is only named", () => {
    expect(packOf("p.yaml", creature("name: A, hero")).content.creatures).toMatchObject([{ hero: true }]);
  });

  it("says where it took for a comment what may be the end of a text", () => {
    const text = `${HEAD}creatures:\n- name: Wolf #A\n  description: #1 foe\n  icon: 🐺 # grey\n  ${STATS.replaceAll(",", " #one\n ")}`;
    expect(notesOf("p.yaml", text)).toEqual([
      expect.stringMatching(/^In line 4, “#A” was taken as a comment/),
      expect.stringMatching(/^In line 5, “#1 foe”/),
    ]);
  });

  it.each(["yaml", "json"] as const)("keeps a story's quotes and dashes, also through %s", (format) => {
    const story = ["It says: “Boo”", "", "— Who, me?", "“Yes”, it says."];
    const scene = ["– name: “End”", "  story: |-", ...story.map((line) => line && `    ${line}`), "  ending: true"];
    const lines = scene.map((line) => line && `      ${line}`).join("\n");
    const pack = packOf("p.yaml", `${HEAD}adventures:\n  - name: A\n    scenes:\n${lines}`);
    expect(pack.content.adventures).toMatchObject([{ scenes: [{ name: "End", story: story.join("\n") }] }]);
    const { name, bytes } = accepted(writePack(pack, format));
    expect(packOf(name, bytes)).toEqual(pack);
  });

  it.each(["yaml", "json", "csv"] as const)("keeps curly quotes that belong to a name through %s", (format) => {
    const pack = packOf("p.yaml", creature(`name: '“Big, Bad”', description: 'Says: “Boo”, then bites'`));
    const { name, bytes } = accepted(writePack(pack, format));
    expect(packOf(name, bytes)).toEqual(pack);
  });
});

it("exports a stored name that has lost a letter so that it can be imported again", () => {
  const pack = packOf("p.json", JSON_CLEAN.replace("ä", "\\ufffd"));
  expect(packOf("p.json", accepted(writePack(pack, "json")).bytes)).toEqual(pack);
  expect(writePack(pack, "yaml")).toMatchObject({ phrases: [{ key: "pack-export-only-json" }] });
});

describe("a faulty pack", () => {
  it("has every problem listed by line, field and what is allowed", () => {
    const text = `${HEAD}creatures:
  - name: Imp
    life: many
    atack: 2
    move: 99
    traits: [furry]
    spells: [Mend, Firebal]
  - { name: IMP, ${STATS}, move: 2 }
spels:
  - { name: Zap, effects: [{ damage: 1, heal: 1 }] }
encounters:
  - { name: E, map: Cript, enemies: [{ enemy: Imp }, { enemy: Gobiln }] }
`;
    expect(problemsOf("p.yaml", text)).toEqual([
      "Line 4: Imp › defence: This is missing. It must be a whole number from 0 to 20.",
      "Line 5: Imp › life: “many” is not allowed. It must be a whole number from 1 to 999.",
      "Line 6: Imp: There is no field “atack” here. Did you mean “attack”?",
      "Line 7: Imp › move: “99” is not allowed. It must be a whole number from 0 to 50.",
      "Line 8: Imp › traits › 1: “furry” is not allowed. It must be fury. Did you mean “fury”?",
      "Line 9: Imp › spells › 2: No pack has “Firebal” among its spells. Did you mean “Fireball”?",
      "Line 10: IMP › move: This is given twice. Keep one.",
      expect.stringMatching(/^Line 10: IMP › name: The entry in line or row 4 already has this name/),
      "Line 11: There is no field “spels” here. Did you mean “spells”?",
      expect.stringMatching(/^Line 12: Zap › effects › 1: An effect has exactly one of/),
      "Line 14: E › map: No pack has “Cript” among its maps. Did you mean “Crypt”?",
      "Line 14: E › enemies › 2 › enemy: No pack has “Gobiln” among its creatures. Did you mean “Goblin”?",
    ]);
  });

  it.each([
    ["p.yaml", `version: 2\n${HEAD}vehicles: []`, /^Line 1: The pack is of version 2/],
    ["p.yaml", `version: one\n${HEAD}`, /“one” is no version/],
    ["p.yaml", "pack: p\nrules: qest", /^Line 2: .*Did you mean “quest”/],
    ["p.yaml", "pack: p", /needs rules: and its game/],
    ["p.yaml", "rules: quest", /needs a name/],
    ["p.yaml", "- name: A", /A pack starts with/],
    ["p.yaml", " \n", /is empty/],
    ["p.yaml", `${HEAD}creatures:\n  name: A`, /^Line 3: creatures: This must be a list/],
    ["p.yaml", `${HEAD}creatures:\n  - Goblin`, /^Line 4: creatures › 1: .*an entry with fields/],
    ["p.yaml", `${HEAD}creatures:\n\t- name: A`, /^Line 4: .*Replace the tabs/],
    ["p.yaml", `${HEAD}creatures:\n  - name: A: B`, /^Line 4: .*colon/],
    ["p.yaml", `${CLEAN}---\n${CLEAN}`, /^Line 5: A file holds one pack/],
    ["p.yaml", creature("name: !Boss Ogre"), /“!Boss” for a tag/],
    ["p.yaml", `${HEAD}creatures:\n  - name: Goblin #2\n    life: 1`, /^Line 4: .*start of a comment/],
    ["p.yaml", creature("name: *Star"), /No anchor above/],
    ["p.yaml", creature("name: [A]"), /name: This must be a name/],
    ["p.yaml", creature("name: A, __proto__: { hero: true }"), /no field “__proto__”/],
    [
      "p.yaml",
      `${HEAD}maps:\n  - name: M\n    rows:\n      - H.\n      #.\n      - .E`,
      /^Line 7: “#.” looks like a row/,
    ],
    ["p.yaml", `${HEAD}maps:\n  - name: M\n    rows: ###\n      H.E`, /^Line 5: “###” looks like a row/],
    ["p.yaml", `${HEAD}maps:\n  - name: M\n    rows: H..\n      ..E`, /^Line 6: “..E” looks like a row/],
    ["p.yaml", `${HEAD}maps:\n  - name: M\n    rows: [H..\n      ..E]`, /^Line 6: .*missing colon, comma/],
    ["p.yaml", `${HEAD}maps:\n  - name: M\n    rows:\n      - H .\n      # .`, /^Line 7: “# .” looks like a row/],
    ["p.yaml", creature("name: A, coins"), /coins: This needs a colon and a value/],
    ["p.json", JSON_CLEAN.replace('"life": 1,', '"life": 1, "life": 2,'), /^Line 7: .*given twice/],
    ["p.json", JSON_CLEAN.replace('"life": 1,', '"life": 1'), /^Line 8: JSON does not allow “"attack"”/],
    ["p.json", JSON_CLEAN.slice(0, -1), /ends before/],
    ["p.json", JSON_CLEAN.replace('"Mend"', "Mend"), /^Line 12: JSON does not allow “Mend”/],
    ["p.json", `${JSON_CLEAN}\n{}`, /^Line 17: JSON does not allow “{”/],
    ["p.json", encode(JSON_CLEAN, "windows-1252"), /^Line 6: .*Save the file as UTF-8/],
  ])("names the cause in %s %j", (name, text, cause) => {
    expect(problemsOf(name, text)).toEqual([expect.stringMatching(cause)]);
  });
});

it("refuses a pack for another game than was asked for", () => {
  expect(problemsOf("p.yaml", CLEAN, { rules: "warband" })).toEqual([expect.stringMatching(/^Line 2: .*is for quest/)]);
});

describe("other packs", () => {
  const spells = (pack: string, name: string, range = 1) =>
    packOf("p.yaml", `pack: ${pack}\nrules: quest\nspells: [{ name: ${name}, range: ${range}, effects: { heal: 1 } }]`);
  const caster = creature("name: A, spells: Zap");

  it("can be referred to, except the one that is being replaced", () => {
    expect(packOf("p.yaml", caster, { installed: [spells("other", "Zap")] }).content.spells).toEqual([]);
    expect(problemsOf("p.yaml", caster, { installed: [spells("P", "Zap")] })).toHaveLength(1);
  });

  it("can be referred to by a translated name", () => {
    const translate = (name: string) => (name === "Mend" ? "Zap" : name);
    expect(packOf("p.yaml", caster, { translate }).content.creatures).toMatchObject([{ spells: ["Mend"] }]);
  });

  it("win over later ones and the starter pack, in their own game only", () => {
    const own = [{ ...spells("a", "Mend", 7), rules: "other" }, spells("b", "MEND", 8), spells("c", "Mend", 9)];
    const library = libraryOf(ruleSetNamed("quest"), own).spells ?? [];
    expect(library.filter(({ name }) => /^mend$/i.test(name))).toMatchObject([{ range: 8 }]);
    expect(byName("Fireball", library)).toBeDefined();
  });
});
