import { describe, expect, it } from "vitest";
import { libraryOf } from "../../src/content/library.ts";
import { readStats, writeStats } from "../../src/content/typed/stats.ts";
import { RULE_SETS, ruleSetNamed } from "../../src/rules/index.ts";
import { accepted, problemsIn } from "./reading.ts";

const quest = ruleSetNamed("quest");
const BASE = { name: "Mira", hero: true, life: 1, attack: 1, defence: 1, move: 1, potions: 2, spells: ["Gust"] };
const edit = (text: string) => readStats(text, BASE, quest, libraryOf(quest, []));

describe("typed stats", () => {
  it.each([
    "life: 3\r\nattack: 2\n\nspells: Drain Life, Sleep",
    "life: 3, attack: 2, spells: Drain Life, Sleep",
    "spells: Drain Life, Sleep, life: 3; attack:2",
    "spells=Drain Life,Sleep life=3 attack = 2",
    "life 3 attack 2 spells drain life, sleep",
    "spells Drain Life, Sleep life 3, attack 2",
    'spells: ["Drain Life", Sleep], life 3 attack 2',
    "Život: 3,0 Útok 2 kúzla: Drain Life, Sleep",
    "points de vie 3 attack dice: 2 Sorts: Drain Life; Sleep",
  ])("reads %j", (text) => {
    expect(accepted(edit(text))).toMatchObject({ ...BASE, life: 3, attack: 2, spells: ["Drain Life", "Sleep"] });
  });

  it.each([
    ["name: Attack Dog 2", { name: "Attack Dog 2" }],
    ["name Life Drinker life 3", { name: "Life Drinker", life: 3 }],
    ['name: "Bob, life: 3"', { name: "Bob, life: 3", life: 1 }],
    ["essential life 3 traits fury move 2", { essential: true, life: 3, traits: ["fury"], move: 2 }],
    ["coins 1 500 essential no", { coins: 1500, essential: false }],
    ["spells:\npotions: life: 2", { spells: [], potions: 0, life: 2 }],
    ["", BASE],
  ])("reads %j", (text, fields) => {
    expect(accepted(edit(text))).toMatchObject(fields);
  });

  it.each([
    ["life 3 atack 2 move 4", /“atack”.*Did you mean “attack”/],
    ["spells: Mend, lfe: 3", /“lfe”.*Did you mean “life”/],
    ["life:", /^life: This is missing/],
    ["life 3 4", /^life: “3 4” is not allowed/],
    ["life 3 life 4", /given twice/],
    ["spells", /^spells: This needs a value/],
    ["spells: Mned", /Did you mean “Mend”/],
    ["attack: 2d8", /whole number from 0 to 20/],
  ])("refuses %j", (text, cause) => {
    expect(problemsIn(edit(text))).toEqual([expect.stringMatching(cause)]);
  });

  it("lists what a new creature lacks", () => {
    expect(problemsIn(readStats("life 3", { name: "Imp" }, quest, libraryOf(quest, [])))).toHaveLength(3);
  });

  it.each(RULE_SETS)("reads back what it writes of each creature of $name", (rules) => {
    const library = libraryOf(rules, []);
    for (const creature of library.creatures) {
      const text = writeStats(creature);
      expect(text).not.toMatch(/^hero/m);
      expect(accepted(readStats(text, { name: "?", hero: creature.hero }, rules, library))).toEqual(creature);
    }
  });
});
