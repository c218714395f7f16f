import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LIMITS } from "../../src/engine/limits.ts";
import { checkName, cut, findByName, finder, fold, freshNames } from "../../src/engine/names.ts";
import { Refusal } from "../../src/engine/refusal.ts";
import { english } from "../support/test-fight.ts";

const called = (names: readonly string[]) => names.map((name) => ({ name }));

function found(typed: string, names: readonly string[], find = findByName): string {
  const result = find(typed, called(names), "combatant");
  return result instanceof Refusal ? result.phrases.map(english.plain).join(" ") : result.name;
}

describe("finding a name", () => {
  const NAMES = ["Anabel", "Ana", "Goblin 10", "Goblin 1", "Žofia", "Großer Bär", "L’Œil", "Giant Rat"];

  it.each([
    ["Ana", "Ana"],
    ["anab", "Anabel"],
    [" GOBLIN   1 ", "Goblin 1"],
    ["zofia", "Žofia"],
    ["Z\u030cofia", "Žofia"],
    ["grosser bar", "Großer Bär"],
    ["l'oeil", "L’Œil"],
    ["rat", "Giant Rat"],
  ])("takes “%s” for %s", (typed, name) => {
    expect(found(typed, NAMES)).toBe(name);
  });

  it.each([
    ["ogre2", "Ogre 2"],
    ["Ogre #2", "Ogre 2"],
    ["og 2", "Ogre 2"],
    ["rat 2", "Giant Rat 2"],
    ["rat2", "Giant Rat 2"],
    ["giant 20", "Giant Rat 20"],
    ["giantrat2", "Giant Rat 2"],
    ['"big" joe', "“Big” Joe"],
    ["Jean–Luc…", "Jean-Luc..."],
    ["jean luc", "Jean-Luc..."],
    ["ΟΔΥΣΣΕΑΣ", "Οδυσσέας"],
    ["שלום", "שָׁלוֹם"],
  ])("takes “%s” as short or plain for %s", (typed, name) => {
    const names = ["Ogre 1", "Ogre 2", "Giant Rat 2", "Giant Rat 20", "“Big” Joe", "Jean-Luc...", "Οδυσσέας", "שָׁלוֹם"];
    expect(found(typed, names)).toBe(name);
  });

  it.each(["Goblin 1", "gob1", "G10"])("does not take “%s” for Goblin 10", (typed) => {
    expect(found(typed, ["Goblin 10"])).toMatch(/^There is no/);
  });

  it.each([
    ["バル", "ハル"],
    ["राम", "रोम"],
    ["Май", "Маи"],
    ["ป่า", "ป้า"],
  ])("tells %s from %s, however its marks are encoded", (one, other) => {
    expect(fold(one)).not.toBe(fold(other));
    expect(found(one.normalize("NFD"), [other, one])).toBe(one);
  });

  it("lists the candidates of an ambiguous one", () => {
    expect(found("gob", NAMES)).toContain("could be Goblin 10 or Goblin 1.");
  });

  it.each(["bel", ""])("does not take “%s” for a part of a word", (typed) => {
    expect(found(typed, ["Anabel"])).toBe(`There is no combatant called “${typed}”. Try Anabel.`);
  });

  it("keeps a refusal short", () => {
    expect(found("x", freshNames("Rat", 30, []))).toMatch(/Rat 8 or 22 more\.$/);
  });

  it("knows the readers' names too, though a combatant's own wins", () => {
    const find = finder((name) => (name === "Wolf" ? "Vlk" : name));
    expect(found("vlk", ["Wolf", "Vlkolak"], find)).toBe("Wolf");
    expect(found("vlk", ["Wolf", "Vlk"], find)).toBe("Vlk");
  });
});

describe("fresh names", () => {
  it.each([
    [1, [], ["Rat"]],
    [2, [], ["Rat 1", "Rat 2"]],
    [1, ["rat"], ["Rat 2"]],
    [2, ["Rat 1", "Rat 3"], ["Rat 2", "Rat 4"]],
  ])("for %i beside %j are %j", (count, taken, names) => {
    expect(freshNames("Rat", count, called(taken))).toEqual(names);
  });

  it("are always new and never too long", () => {
    const base = fc.string({ unit: "grapheme", minLength: 1, maxLength: 32 }).filter((name) => !checkName(name));
    const property = fc.property(base, fc.array(fc.integer({ min: 1, max: 12 })), (name, counts) => {
      const names: string[] = [];
      for (const count of counts) names.push(...freshNames(name, count, called(names)));
      expect(new Set(names.map(fold)).size).toBe(names.length);
      expect(names.filter(checkName)).toEqual([]);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("checking a name", () => {
  it.each([
    "",
    "  ",
    "\u200b",
    "\u3164",
    "\u2800 \uffa0",
    "two\nlines",
    "\u202eevil",
    "x".repeat(LIMITS.nameLength + 1),
  ])("refuses %j", (name) => {
    expect(checkName(name)).toBeInstanceOf(Refusal);
  });

  it.each(["Žofia", "🐉", "龍", "x".repeat(LIMITS.nameLength)])("accepts %s", (name) => {
    expect(checkName(name)).toBeUndefined();
  });

  it("cuts no character in half", () => {
    expect(cut("a🐉b", 2)).toBe("a");
  });
});
