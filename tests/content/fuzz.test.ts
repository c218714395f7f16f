import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { libraryOf, starterPack } from "../../src/content/library.ts";
import { shapeOf } from "../../src/content/model/shape.ts";
import { contentOf } from "../../src/content/pack.ts";
import { readStats, writeStats } from "../../src/content/typed/stats.ts";
import { writePack } from "../../src/content/write-pack.ts";
import { Refusal } from "../../src/engine/refusal.ts";
import { RULE_SETS } from "../../src/rules/index.ts";
import { sized } from "../support/length.ts";
import { accepted, packOf, problemsIn, read } from "./reading.ts";

const SETTINGS = { seed: 1, numRuns: sized(20, 200) };
const SIGNS = [
  ..."\n\r\t ,;:=\"'[]{}#&*!|>?-%\\0\0é“”–",
  "<<: ",
  "&a ",
  "*a",
  "- ",
  "---\n",
  "null",
  "rows:\n  ",
  "|---|\n",
  "name",
  "life",
  "1e9",
];
const noise = fc.string({ unit: fc.constantFrom(...SIGNS), maxLength: 4 });

/** The text with a few stretches overwritten. */
function damaged(text: string): fc.Arbitrary<string> {
  const edit = fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(12), noise);
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((sofar, [at, cut, put]) => sofar.slice(0, at) + put + sofar.slice(at + cut), text));
}

/** Either problems that can be worded, or a pack that survives an export. */
function expectAnswer(name: string, content: string | Uint8Array, rules?: string): void {
  const result = read(name, content, { rules });
  if (result instanceof Refusal) expect(problemsIn(result)).not.toHaveLength(0);
  else expect(packOf("p.json", accepted(writePack(result.pack, "json")).bytes)).toEqual(result.pack);
}

it.each(["yaml", "json", "csv", "bin"])("answers any bytes or signs in a .%s file", (extension) => {
  const content = fc.oneof(fc.uint8Array({ maxLength: 100 }), fc.string({ unit: noise, maxLength: 20 }));
  fc.assert(
    fc.property(content, (each) => expectAnswer(`p.${extension}`, each)),
    { ...SETTINGS, numRuns: sized(200, 1000) },
  );
});

describe.each(RULE_SETS)("in $name", (rules) => {
  const starter = starterPack(rules);

  it.each(["yaml", "json", "csv"] as const)("answers damaged %s", (format) => {
    const holds = (list: string) => format !== "csv" || list === "creatures";
    const content = contentOf(rules, (list) => (holds(list) ? (starter.content[list] ?? []).slice(0, 3) : []));
    const { name, bytes } = accepted(writePack({ ...starter, content }, format));
    fc.assert(
      fc.property(damaged(Buffer.from(bytes).toString()), (text) => expectAnswer(name, text, rules.name)),
      SETTINGS,
    );
  });

  it("answers a damaged Markdown table", () => {
    const table = `| ${shapeOf(rules.format.creatures.entry).required.join(" | ")} |\n|---|---|\n| **Imp** | 3 | 2 | 2 | 3 |\n`;
    fc.assert(
      fc.property(damaged(table), (text) => expectAnswer("p.md", text, rules.name)),
      SETTINGS,
    );
  });

  it("answers damaged stats", () => {
    const texts = fc.constantFrom(...starter.content.creatures.map(writeStats)).chain(damaged);
    const answers = (text: string) => {
      const result = readStats(text, { name: "A" }, rules, libraryOf(rules, []));
      if (result instanceof Refusal) expect(problemsIn(result)).not.toHaveLength(0);
      else expect(rules.format.creatures.entry.parse(result)).toEqual(result);
    };
    fc.assert(fc.property(texts, answers), SETTINGS);
  });
});
