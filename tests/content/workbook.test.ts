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

/** The sheets are given by name, each as its rows. */
function workbookOf(sheets: Record<string, string>): Buffer {
  const names = Object.keys(sheets);
  const tabs = names.map((name) => `<x:sheet name="${name}" r:id="${name}"/>`);
  const links = names.map((name) => `<Relationship Id="${name}" Type="/worksheet" Target="/xl/${name}.xml"/>`);
  return zipOf({
    "xl/workbook.xml": `<x:workbook>${tabs.join("")}</x:workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}<Relationship Type="/sharedStrings" Target="s.xml"/></Relationships>`,
    "xl/s.xml": STRINGS,
    ...Object.fromEntries(names.map((name) => [`xl/${name}.xml`, `<sheetData>${sheets[name]}</sheetData>`])),
  });
}

const CLEAN = workbookOf({ Foes: HEADER + IMP });
const withLife = (cell: string) =>
  workbookOf({ Foes: `${HEADER}<row r="7">${text("A")}<c/>${cell}${numbers(1, 1, 1)}</row>` });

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
    [numbers(1.234), /“1.234” is not allowed/],
  ])("does not take %s for another value", (cell, problem) => {
    expect(problemsOf("t.xlsx", withLife(cell))).toEqual([expect.stringMatching(problem)]);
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
