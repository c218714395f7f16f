import { expect, test } from "vitest";
import { findFit } from "../../src/engine/autopilot/fitting.ts";
import { hardened } from "../../src/engine/autopilot/hardening.ts";
import { noTrial } from "../../src/engine/autopilot/trial.ts";
import type { Goal } from "../../src/engine/game/fitting.ts";
import type { Plan } from "../../src/engine/levels.ts";

// A made-up game without luck, in which the right plan is known.

const GOAL: Goal = { chance: 0.7, level: "novice", rounds: 12, fights: 400, commands: 50_000 };
const LIVES = [...new Set([10, ...Array.from({ length: 80 }, (_, index) => index + 1)])];
const CANDIDATES = [0, -2, -1, 1, 2, 3].flatMap((dice) =>
  LIVES.map((life) => ({
    plan: { count: 1, dice, life },
    change: 0.06 * Math.log(life / 10) ** 2 + 0.012 * Math.abs(dice),
  })),
);

/** The party is an even match for so much life at the written dice. */
function chanceAgainst({ dice, life }: Plan, match: number): number {
  return 1 / (1 + ((life * 1.5 ** dice) / match) ** 4);
}

function fitFor(match: number, lifeARound: number, goal = GOAL): Promise<Plan> {
  const allowed = CANDIDATES.filter(({ plan }) => !goal.isGentle || (plan.life <= 10 && plan.dice <= 0));
  return findFit(allowed, goal, async (plan, fights) => ({
    ...noTrial(),
    fights,
    wins: fights * chanceAgainst(plan, match),
    rounds: (fights * plan.life) / lifeARound,
    commands: fights * 50,
  }));
}

test.each([4, 9, 30, 90, 200])("the chance is found for a party that is a match for %i life", async (match) => {
  expect(chanceAgainst(await fitFor(match, 100), match)).toBeCloseTo(GOAL.chance, 1);
});

test("a fight that would drag gets more dice and less life", async () => {
  const plan = await fitFor(50, 2);
  expect(plan.life / 2).toBeLessThanOrEqual(GOAL.rounds);
  expect(chanceAgainst(plan, 50)).toBeCloseTo(GOAL.chance, 1);
});

test("a boss gets weaker dice before it loses most of its life", async () => {
  // At the written dice, the party would be a match for 3 of its 10.
  expect((await fitFor(4, 100)).life).toBeGreaterThanOrEqual(5);
});

test("a gentle goal may be exceeded, so enemies who are weak enough stay as they are", async () => {
  expect(await fitFor(24, 100, { ...GOAL, chance: 0.94, isGentle: true })).toEqual({
    ...CANDIDATES[0].plan,
    chance: expect.any(Number),
  });
});

test("the search stops with its budget, and names no chance that it has not seen", async () => {
  let trials = 0;
  const fit = await findFit(CANDIDATES, GOAL, async () => {
    trials += 1;
    return { ...noTrial(), steps: Number.POSITIVE_INFINITY };
  });
  expect([trials, fit.chance]).toEqual([1, undefined]);
});

test.each([
  [
    { harder: 6, depth: 1 },
    { dice: 0, life: 86 },
  ],
  [
    { harder: 4, depth: 3 },
    { dice: 0, life: 74 },
  ],
  [
    { harder: 3, depth: 4 },
    { dice: 1, life: 68 },
  ],
  [
    { harder: 6, depth: 5 },
    { dice: 1, life: 86 },
  ],
  [
    { harder: 1, depth: 5 },
    { dice: 0, life: 56 },
  ],
  [
    { harder: -3, depth: 1 },
    { dice: -1, life: 32 },
  ],
])("a harder fight has more life, but only a depth adds dice: %j", (steps, expected) => {
  expect(hardened({ count: 1, dice: 0, life: 50 }, { ...steps, heroes: 3 })).toEqual({ count: 1, ...expected });
});
