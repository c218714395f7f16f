import { expect, test } from "vitest";
import { playOut } from "../../src/engine/autopilot/simulation.ts";
import { quickDice } from "../../src/engine/dice/dice.ts";
import { ruleSetNamed } from "../../src/rules/index.ts";
import { libraryOf, TestFight } from "../support/test-fight.ts";

const CORRIDORS = [
  { game: "seals", hero: "Shieldbearer", enemy: "Brigand", fallen: 1 },
  { game: "seals", hero: "Shieldbearer", enemy: "Brigand", fallen: 2 },
  // A pike reaches over the body, but does not get through the armour.
  { game: "seals", hero: "Shieldbearer", enemy: "Pikeman", fallen: 1 },
  { game: "quest", hero: "Knight", enemy: "Goblin", fallen: 1 },
  { game: "quest", hero: "Warrior", enemy: "Goblin", fallen: 2 },
];

test.each(CORRIDORS)(
  "in $game, a fight with a $enemy ends though $fallen fallen heroes fill the corridor",
  ({ game, hero, enemy, fallen }) => {
    const rules = ruleSetNamed(game);
    const fight = new TestFight(rules, libraryOf(rules), { map: "8x1" }).join(hero, "Ana", "B1");
    for (const at of ["C1", "D1"].slice(0, fallen))
      fight.join(hero, `Fallen at ${at}`, at).do({ verb: "set", who: `Fallen at ${at}`, values: { life: 0 } });
    fight.spawn(enemy, "Ug", fallen === 1 ? "D1" : "E1");
    const winners = (["novice", "skilled"] as const).map(
      (level) =>
        playOut(rules, structuredClone(fight.state), quickDice(1), (state) => rules.choose(state, level)).winner,
    );
    expect(winners).not.toContain(null);
  },
);
