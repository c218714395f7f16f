import { describe, expect, it } from "vitest";
import { marginOf } from "../../../src/engine/simulation.ts";
import type { QuestContent } from "../../../src/rules/quest/content.ts";
import { quest } from "../../../src/rules/quest/index.ts";
import { winnersOf } from "../../support/matches.ts";
import { english, libraryOf } from "../../support/test-fight.ts";

const pack = libraryOf(quest) as QuestContent;
const FIGHTS = 300;

describe("the starter pack", () => {
  it("has 6 heroes, 12 enemies, and encounters from easy to hard", () => {
    const heroes = quest.joinable(pack);
    expect([heroes.length, pack.creatures.length - heroes.length]).toEqual([6, 12]);
    expect(heroes[0]).toMatchObject({ name: "Warrior", traits: ["fury"] });
    expect(pack.encounters.map(({ difficulty }) => difficulty)).toEqual([95, 80, 60, 40]);
  });

  it.each(pack.encounters)("is right that the standard party wins $name $difficulty times in 100", (encounter) => {
    const winners = winnersOf(quest, pack, encounter.name, FIGHTS);
    const wins = winners.filter((winner) => winner === "heroes").length;
    expect(winners).not.toContain(null);
    // A difficulty is rounded to 5.
    expect(Math.abs(wins / FIGHTS - (encounter.difficulty ?? 0) / 100)).toBeLessThan(0.025 + marginOf(wins, FIGHTS));
  });
});

describe("the rules' wording", () => {
  it("has a short title of its own for each rule, and its text", () => {
    const titles = quest.ruleNumbers.map((number) => english.plain({ key: `rule-${number}-title` }));
    expect(new Set(titles).size).toBe(16);
    expect(titles.filter((title) => title.split(" ").length > 3)).toEqual([]);
    for (const number of quest.ruleNumbers) expect(english.plain({ key: `rule-${number}` })).toContain("\nRuling: ");
  });
});
