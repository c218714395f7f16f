import AdmZip from "adm-zip";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Refusal } from "../../src/engine/refusal.ts";
import { notesOf, packOf, problemsIn, problemsOf, read } from "./reading.ts";

const CSV = "name,hero,life,attack,defence,move\nImp & Co,yes,3,2,2,3";
const text = (value: string) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const numbers = (...values: number[]) => values.map((value) => `<c><v>${value}</v></c>`).join("");
const HEADER = `<row>${["name", "hero", "life", "attack", "defence", "move"].map(text).join("")}</row>`;
const IMP = `<row r="4"><c r="A4" t="s"><v>0</v></c><c t="b"><v>1</v></c><c><f>0.1*30</f><v>3.0000000000000004</v></c>${numbers(2, 2, 3)}</row>`;
const STRINGS = "<sst><si><r><t>Imp &amp;</t></r><r><t> Co</t></r><rPh><t>インプ</t></rPh></si></sst>";

function zipOf(files: Record<string, string>): Buffer {
  const zip = new AdmZip();
  for (const [path, content] of Object.entries(files)) zip.addFile(path, Buffer.from(content));
  return zip.toBuffer();
}

const FORMATS = [
  "dd\\.mm\\.yyyy",
  "[h]:mm",
  "0.0%",
  "mm:ss.0",
  "0 &quot;days&quot;;[Red]\\-0",
  "0 HP",
  "[$-407]General",
];
const FORMAT_IDS = [0, 16, 20, 9, ...FORMATS.map((_, index) => 164 + index)];
const STYLES = `<styleSheet><numFmts>${FORMATS.map((code, index) => `<numFmt numFmtId="${164 + index}" formatCode="${code}"/>`).join("")}</numFmts>
<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs>${FORMAT_IDS.map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`;
const styled = (format: number | string) =>
  `<c s="${typeof format === "number" ? FORMAT_IDS.indexOf(format) : 4 + FORMATS.indexOf(format)}"><v>3</v></c>`;
const row = (...cells: (string | number)[]) =>
  `<row>${cells.map((cell) => (typeof cell === "number" ? numbers(cell) : cell ? text(cell) : "<c/>")).join("")}</row>`;
const merges = (...ranges: string[]) => ranges.map((range) => `<mergeCell ref="${range}"/>`).join("");

/** The sheets are given by name, each as its rows. */
function workbookOf(sheets: Record<string, string>, { folder = "xl/", strings = STRINGS, more = "" } = {}): Buffer {
  const names = Object.keys(sheets);
  const tabs = names.map((name) => `<x:sheet name="${name}" r:id="${name}"/>`);
  const links = [
    ...names.map((name) => `<Relationship Id="${name}" Type="/worksheet" Target="/${folder}${name}.xml"/>`),
    '<Relationship Type="/sharedStrings" Target="s.xml"/><Relationship Type="/styles" Target="styles.xml"/>',
  ];
  return zipOf({
    "_rels/.rels": `<Relationships><Relationship Type="/officeDocument" Target="${folder}book.xml"/></Relationships>`,
    [`${folder}book.xml`]: `<x:workbook>${tabs.join("")}${more}</x:workbook>`,
    [`${folder}_rels/book.xml.rels`]: `<Relationships>${links.join("")}</Relationships>`,
    [`${folder}s.xml`]: strings,
    [`${folder}styles.xml`]: STYLES,
    ...Object.fromEntries(names.map((name) => [`${folder}${name}.xml`, `<sheetData>${sheets[name]}</sheetData>`])),
  });
}

const CLEAN = workbookOf({ Foes: HEADER + IMP });
const withLife = (cell: string, more = "") =>
  workbookOf({ Foes: `${HEADER}<row r="7">${text("A")}<c/>${cell}${numbers(1, 1, 1)}</row>` }, { more });

describe("a workbook", () => {
  it("reads as its CSV does, whatever the file is called", () => {
    expect(packOf("t.xlsx", CLEAN)).toEqual(packOf("t.csv", CSV));
    expect(packOf("t.csv", CLEAN)).toEqual(packOf("t.csv", CSV));
  });

  it("is read from the sheet that has the header, and names the others that hold anything", () => {
    const book = workbookOf({ Intro: `<row>${text("Hello")}</row>`, Foes: HEADER + IMP, Empty: "" });
    expect(packOf("t.xlsx", book)).toEqual(packOf("t.csv", CSV));
    expect(notesOf("t.xlsx", book)).toEqual([expect.stringMatching(/sheet “Foes” was read, and not: Intro\./)]);
  });

  it.each([
    ['<c t="e"><v>#REF!</v></c>', /^Row 7: life: “#REF!” is a spreadsheet’s error/],
    ["<c><f>B1+1</f><v/></c>", /“=B1\+1”/],
    ['<c t="str"><f>B1</f></c>', /“=B1” was saved with no result/],
    ['<c t="d"><v>2026-02-04</v></c>', /is a date/],
    ...[16, 20, "dd\\.mm\\.yyyy", "[h]:mm", "mm:ss.0"].map((format) => [
      styled(format),
      /^Row 7: life: This cell is a date or a time/,
    ]),
    ...[9, "0.0%"].map((format) => [styled(format), /is a percentage/]),
    [numbers(1.234), /“1.234” is not allowed/],
  ])("does not take %s for another value", (cell, problem) => {
    expect(problemsOf("t.xlsx", withLife(cell))).toEqual([expect.stringMatching(problem)]);
  });

  it.each(FORMATS.slice(4))("reads a number in the format %s", (format) => {
    expect(packOf("t.xlsx", withLife(styled(format))).content.creatures).toMatchObject([{ life: 3 }]);
  });

  it("does not take the 0 that a program saves in place of a result", () => {
    const book = withLife("<c><f>B1</f><v>0</v></c>", '<calcPr fullCalcOnLoad="1"/>');
    expect(problemsOf("t.xlsx", book)).toEqual([expect.stringMatching(/no result/)]);
  });

  it("minds a date or an error in a name, but not in a column that is skipped", () => {
    const book = (name: string, note: string) =>
      workbookOf({
        Foes: `${row("life", "attack", "defence", "move", "name", "notes")}<row>${numbers(1, 1, 1, 1)}${name}${note}</row>`,
      });
    expect(packOf("t.xlsx", book(text("A"), styled(16))).content.creatures).toHaveLength(1);
    expect(problemsOf("t.xlsx", book(styled(16), ""))).toEqual([expect.stringMatching(/name: .*date/)]);
    expect(problemsOf("t.xlsx", book('<c t="e"><v>#N/A</v></c>', ""))).toEqual([
      expect.stringMatching(/name: “#N\/A”/),
    ]);
  });

  it.each(["", "a/b/"])("is found through its links in the folder %j", (folder) => {
    expect(packOf("t.xlsx", workbookOf({ Foes: HEADER + IMP }, { folder }))).toEqual(packOf("t.csv", CSV));
  });

  it("gives a merged cell's value to all of its range, but not to titles or to a column that is two cells wide", () => {
    const rows = [
      row("name", "", "life", "Dice", "", "move", "range"),
      row("", "", "", "attack", "defence"),
      row("Slinger", "", 2, 3, "", 4, 5),
      row("Spitter", "", 1, "", "", 2, 9),
      row("Undead"),
      row("Bones", "", 6, "", "", 1),
    ];
    const ranges = merges(
      "A1:B2",
      "C1:C2",
      "D1:E1",
      "F1:F2",
      "G1:G2",
      "A3:B3",
      "A4:B4",
      "D3:E4",
      "G3:G4",
      "A5:G5",
      "C6:E6",
    );
    const book = workbookOf({ Foes: rows.join("") + ranges });
    const csv = "name,life,attack,defence,move,range\nSlinger,2,3,3,4,5\nSpitter,1,3,3,2,5\nBones,6,6,6,1,";
    expect(packOf("t.xlsx", book)).toEqual(packOf("t.csv", csv));
    expect(notesOf("t.xlsx", book)).toContain("Row 5 (“Undead”) was skipped as a title.");
  });

  it("reads hidden rows and columns, and says so", () => {
    const book = workbookOf({
      Foes: `<col min="2" max="2" hidden="1"/><col min="9" max="16384" hidden="1"/>${HEADER}${IMP.replace("<row", '<row hidden="true"')}`,
    });
    expect(packOf("t.xlsx", book)).toEqual(packOf("t.csv", CSV));
    expect(notesOf("t.xlsx", book)).toEqual([
      expect.stringMatching(/^Hidden rows .*: 4\./),
      expect.stringMatching(/^Hidden columns .*: B\./),
    ]);
  });

  it.each<[string, () => Buffer, RegExp]>([
    [
      "a long shared text",
      () =>
        workbookOf(
          { Foes: HEADER + '<row><c t="s"><v>0</v></c></row>'.repeat(400) },
          { strings: `<si><t>${"a ".repeat(16_000)}</t></si>` },
        ),
      /unpacks to more/,
    ],
    [
      "a long merged text",
      () => workbookOf({ Foes: HEADER + row("a ".repeat(16_000)) + row(1).repeat(9) + merges("A2:XFD1048576") }),
      /unpacks to more/,
    ],
    [
      "ranges that are merged over and over",
      () => workbookOf({ Foes: HEADER + row(1).repeat(1000) + merges("A2:B9999").repeat(1000) }),
      /unpacks to more/,
    ],
    [
      "one sheet under many names",
      () => workbookOf({ Foes: "" }, { more: '<sheet r:id="Foes"/>'.repeat(3000) }),
      /unpacks to more/,
    ],
    [
      "a heap of attributes",
      () => workbookOf({ Foes: `<row ${Array.from({ length: 300 }, (_, n) => `a${n}=""`).join(" ")}/>` }),
      /damaged/,
    ],
    [
      "a path through many folders",
      () => workbookOf({ Foes: HEADER + IMP }, { folder: "a/".repeat(20) }),
      /an archive/,
    ],
  ])("is refused before %s can fill the memory", (_, book, cause) => {
    expect(problemsOf("t.xlsx", book())).toEqual([expect.stringMatching(cause)]);
  });

  it("is not filled in up to a far cell", () => {
    const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
    expect(problemsOf("t.xlsx", workbookOf({ Foes: HEADER + far }))[0]).toMatch(/more than 200 columns/);
  });

  it("is refused if it unpacks to too much, even where it claims to be small", () => {
    const bomb = workbookOf({ Foes: " ".repeat(11 * 2 ** 20) });
    expect(problemsOf("t.xlsx", bomb)).toEqual([expect.stringMatching(/unpacks to more than 10 MB/)]);
    const sizeInDirectory = bomb.lastIndexOf("xl/Foes.xml") - 22;
    bomb.writeUInt32LE(100, sizeInDirectory);
    expect(problemsOf("t.xlsx", bomb)).toEqual([expect.stringMatching(/damaged/)]);
  });

  it.each([
    ["word/document.xml", /a document/],
    ["content.xml", /LibreOffice/],
    ["monsters.csv", /an archive/],
  ])("is told from an archive that holds %s", (path, likeness) => {
    expect(problemsOf("t.xlsx", zipOf({ [path]: "x" }))).toEqual([expect.stringMatching(likeness)]);
  });

  it("with damaged bytes is refused, or reads as before", () => {
    const damage = fc.tuple(fc.noBias(fc.nat(CLEAN.length - 1)), fc.nat(255), fc.boolean());
    const property = fc.property(damage, ([at, byte, isCut]) => {
      const result = read("t.xlsx", isCut ? CLEAN.subarray(0, at) : Buffer.from(CLEAN).fill(byte, at, at + 1));
      if (result instanceof Refusal) expect(problemsIn(result)).not.toHaveLength(0);
      else expect(result.pack).toEqual(packOf("t.csv", CSV));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("with any elements in a sheet is answered", () => {
    const attribute = fc.constantFrom("", 'r="0"', 'r="-1"', 'r="ZZZZ9"', 'r="1e99"', 't="s"', 't="b"', 't="d"');
    const content = fc.constantFrom("", "1", "-1", "x", "1e999", "_x0000_", "&#0;", "&x;", "<");
    const { element } = fc.letrec<{ element: string }>((tie) => ({
      element: fc
        .tuple(
          fc.constantFrom("row", "c", "v", "f", "t", "rPh"),
          attribute,
          fc.array(fc.oneof({ maxDepth: 3 }, content, tie("element")), { maxLength: 3 }),
        )
        .map(([name, attributes, inside]) => `<${name} ${attributes}>${inside.join("")}</${name}>`),
    }));
    const property = fc.property(element, (xml) => {
      const result = read("t.xlsx", withLife(`<c>${xml}</c>`));
      if (result instanceof Refusal) expect(problemsIn(result)).not.toHaveLength(0);
      else expect(result.pack.content.creatures).toHaveLength(1);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
