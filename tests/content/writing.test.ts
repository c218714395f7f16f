import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { libraryOf, starterPack } from "../../src/content/library.ts";
import { tidy } from "../../src/content/model/spelling.ts";
import { contentOf, type Pack } from "../../src/content/pack.ts";
import { readStats, writeStats } from "../../src/content/typed/stats.ts";
import { packDocument, writePack } from "../../src/content/write-pack.ts";
import { checkName } from "../../src/engine/names.ts";
import { Refusal } from "../../src/engine/refusal.ts";
import { RULE_SETS, ruleSetNamed } from "../../src/rules/index.ts";
import { sized } from "../support/length.ts";
import { accepted, packOf } from "./reading.ts";

const quest = ruleSetNamed("quest");

function questPack(name: string, lists: Record<string, object[]>): Pack {
  return packOf("p.json", JSON.stringify({ pack: name, rules: "quest", ...lists }));
}

function readBack(pack: Pack, format: "yaml" | "json" | "csv", installed: Pack[] = []): Pack {
  const { name, bytes } = accepted(writePack(pack, format));
  return packOf(name, bytes, { rules: pack.rules, installed });
}

const named = (name: string) => ({ name, life: 1, attack: 1, defence: 1, move: 1 });

describe.each(RULE_SETS)("an export of $name", (rules) => {
  const starter = starterPack(rules);

  it.each(["yaml", "json"] as const)("reads back from %s", (format) => {
    expect(readBack(starter, format)).toEqual(starter);
  });

  it("reads back from a table, which holds only creatures", () => {
    const content = contentOf(rules, (list) => (list === "creatures" ? starter.content.creatures : []));
    expect(readBack({ ...starter, content }, "csv").content).toEqual(content);
    expect(writePack(starter, "csv")).toBeInstanceOf(Refusal);
  });
});

describe("an export", () => {
  it("has its head and the lists that hold anything", () => {
    const document = packDocument(questPack("p", { creatures: [named("A")] }));
    expect(Object.keys(document)).toEqual(["pack", "version", "rules", "creatures"]);
  });

  it.each([
    ["../a/b: c", "a-b- c.yaml"],
    ["Príšery", "Príšery.yaml"],
    ["???", "pack.yaml"],
  ])("of %s has a safe file name", (name, file) => {
    expect(accepted(writePack(questPack(name, {}), "yaml")).name).toBe(file);
  });

  it("has no formulas", () => {
    const pack = questPack("p", { creatures: ["=1+1", "+A", "-A", "@everyone"].map(named) });
    expect(Buffer.from(accepted(writePack(pack, "csv")).bytes).toString()).not.toMatch(/(^|,)"?[=+\-@]/m);
  });

  it("keeps any name, in every format", () => {
    const pieces = [..."=+-@'\",;:[]{}#&*!|\\ aŽ1~", "null", "none", "life", " move 2", "no", "🐉"];
    const names = fc
      .string({ unit: fc.constantFrom(...pieces), maxLength: 6 })
      .map(tidy)
      .filter((name) => !checkName(name));
    const survives = (name: string, spell: string) => {
      const spells = questPack("spells", { spells: [{ name: spell, effects: [{ heal: 1 }] }] });
      const creature = quest.format.creatures.entry.parse({ ...named(name), spells: [spell, "Mend", spell] });
      const pack = {
        name,
        rules: "quest",
        content: contentOf(quest, (list) => (list === "creatures" ? [creature] : [])),
      };
      expect(readBack(pack, "yaml", [spells])).toEqual(pack);
      expect(readBack(pack, "json", [spells])).toEqual(pack);
      expect(readBack(pack, "csv", [spells]).content).toEqual(pack.content);
      expect(readStats(writeStats(creature), { name: "?" }, quest, libraryOf(quest, [spells]))).toEqual(creature);
    };
    fc.assert(fc.property(names, names, survives), { seed: 1, numRuns: sized(100, 500) });
  });
});
