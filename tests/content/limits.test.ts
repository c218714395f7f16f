import { describe, expect, it } from "vitest";
import { writePack } from "../../src/content/write-pack.ts";
import { LIMITS } from "../../src/engine/limits.ts";
import { accepted, packOf, problemsOf } from "./reading.ts";

const HEAD = "pack: p\nrules: quest\n";
const HEADER = "name,life,attack,defence,move,traits\n";

const times = (count: number, write: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => write(index)).join("");
const filled = (unit: string) => unit.repeat(1_000_000 / unit.length);
const rows = (count: number, life = 1) => HEADER + times(count, (index) => `Rat ${index},${life},1,1,1\n`);
const bomb = times(9, (level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]\n`);

describe("the limits", () => {
  it("leave room for a full pack, in every format", () => {
    const pack = packOf("p.csv", rows(LIMITS.fileEntries));
    for (const format of ["yaml", "json", "csv"] as const) {
      const { name, bytes } = accepted(writePack(pack, format));
      expect(packOf(name, bytes)).toEqual(pack);
    }
  });

  it("leave room for a full pack that ends in a comment", () => {
    const entries = times(LIMITS.fileEntries, (index) => `  - { name: M${index}, rows: [..] }\n  # a map\n\n`);
    expect(packOf("p.yaml", `${HEAD}maps:\n${entries}# the end\n`).content.maps).toHaveLength(LIMITS.fileEntries);
  });

  it("bound the list of problems", () => {
    const problems = problemsOf("p.csv", rows(1000, 0));
    expect(problems).toHaveLength(301);
    expect(problems.at(-1)).toBe("There are 700 more problems.");
  });

  it.each([
    ["too many bytes", "p.yaml", " ".repeat(LIMITS.fileBytes + 1), /larger than 1 MB/],
    ["too many rows", "p.csv", rows(LIMITS.fileEntries + 1), /more than 2,000 entries/],
    ["a flood of rows", "p.csv", HEADER + filled("a\n"), /more than 2,000 entries/],
    ["too many entries", "p.yaml", `${HEAD}maps: [${"a,".repeat(1001)}]\nspells: [${"a,".repeat(1000)}]`, /2,000/],
    ["21 levels of YAML", "p.yaml", `a: ${"[".repeat(20)}${"]".repeat(20)}`, /more than 20 levels/],
    ["deep YAML", "p.yaml", filled("- "), /more than 20 levels/],
    ["deep JSON", "p.json", filled("["), /more than 20 levels/],
    ["depth by aliases", "p.yaml", `- &a0 a\n${times(30, (n) => `- &a${n + 1} [*a${n}]\n`)}`, /more than 20 levels/],
    ["an alias bomb", "p.yaml", `a0: &a0 lol\n${bomb}`, /aliases/],
    ["an alias inside itself", "p.yaml", "a: &a [*a]", /No anchor above/],
    ["a flood of values", "p.yaml", filled(`- [${"1,".repeat(1000)}]\n`), /too many values/],
    ["a huge flow collection", "p.yaml", `[${filled("1,")}]`, /more than 2,000 entries/],
    ["a heap of accents", "p.csv", `${HEADER}a${"\u0301\u0316".repeat(250_000)},1,1,1,1`, /at most 32 characters/],
    [
      "a flood of keys",
      "p.json",
      `{"pack":"p","rules":"quest",${times(10_000, (n) => `"k${n}":1,`)}}`,
      /no field “k0”/,
    ],
    ["an endless list", "p.csv", `${HEADER}A,1,1,1,1,"${filled("x,")}"`, /has 500,000 items/],
  ])("refuse %s", (_, name, text, cause) => {
    expect(problemsOf(name, text)[0]).toMatch(cause);
  });
});
