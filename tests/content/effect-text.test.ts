import { expect, test } from "vitest";
import { readEffectText } from "../../src/content/typed/effect-text.ts";
import { readPurse } from "../../src/content/typed/purse-text.ts";
import { writeEffect } from "../../src/engine/effects/effect-format.ts";
import { describeEffects, type Effect } from "../../src/engine/effects/effects.ts";
import { immunitiesOf } from "../../src/engine/effects/immunity.ts";
import { LANGUAGES } from "../../src/engine/language.ts";
import type { Refusal } from "../../src/engine/refusal.ts";
import { RULE_SETS } from "../../src/rules/index.ts";
import { VOCABULARY as QUEST } from "../../src/rules/quest/model/content.ts";
import { VOCABULARY as SEALS } from "../../src/rules/seals/model/content.ts";
import { plainText } from "../../src/views/words/text.ts";
import { Wording } from "../../src/views/words/wording.ts";
import { SeededRandom } from "../support/seeded-random.ts";

const refusalOf = (typed: string) =>
  plainText(new Wording("en").lines((readEffectText(typed, QUEST) as Refusal).phrases));

test.each([
  ["damage 2, push 1", [{ damage: 2 }, { push: 1 }]],
  ["attack +1 for 2 rounds", [{ bonus: { attack: 1 }, rounds: 2 }]],
  ["damage 1 area 1", [{ damage: 1, area: 1 }]],
  ["Damage −1", [{ bonus: { damage: -1 } }]],
  ["damage 1d3, heal 2W6 + 1", [{ damage: "1d3" }, { heal: "2w6+1" }]],
  ["d6 fire damage area 1", [{ damage: "d6", element: "fire", area: 1 }]],
  ["pull 2", [{ pull: 2 }]],
  ["mark Off-Balance for 2 rounds", [{ mark: "Off-Balance", rounds: 2 }]],
  ["damage 1 and mark tarred and feathered and push 1", [{ damage: 1 }, { mark: "tarred and feathered" }, { push: 1 }]],
  ["mark exhaustion 2 for 3 rounds area 1", [{ mark: "exhaustion 2", rounds: 3, area: 1 }]],
  ['mark "wet, cold" 1 round; mark on fire', [{ mark: "wet, cold", rounds: 1 }, { mark: "on fire" }]],
  ["značka Ležiaci na 2 kolá", [{ mark: "Ležiaci", rounds: 2 }]],
  ["immune to poison, immun gegen Feuer für 2 Runden", [{ immune: "poisoned" }, { immune: "fire", rounds: 2 }]],
  ["knocked over", [{ condition: "stunned" }]],
  ["útok +1 na 2 kolá a liečenie 1", [{ bonus: { attack: 1 }, rounds: 2 }, { heal: 1 }]],
  ["2 Schaden und betäubt", [{ damage: 2 }, { condition: "stunned" }]],
  ["dégâts: 3; défense -1", [{ damage: 3 }, { bonus: { defence: -1 } }]],
])("%s is read", (typed, effects) => {
  expect(readEffectText(typed, SEALS)).toEqual({ effects, lifted: [] });
});

test("a condition is lifted in any language", () => {
  for (const typed of ["no stunned", "bez omráčenia", "nicht betäubt", "sans étourdissement"]) {
    expect(readEffectText(typed, QUEST)).toEqual({ effects: [], lifted: [{ condition: "stunned" }] });
  }
});

test.each(LANGUAGES)("whatever is printed for effects in %s can be typed back", (language) => {
  const random = new SeededRandom(7);
  const amount = () => random.between(1, 6);
  const rounds = () => (random.percent(50) ? { rounds: amount() } : {});
  const any = (): Effect => ({
    ...random.pick<Effect>([
      { kind: "damage", amount: amount(), ...(random.percent(50) && { piercing: true }) },
      { kind: random.pick(["heal", "push", "slow"] as const), amount: amount() },
      {
        kind: "bonus",
        bonus: { [random.pick(SEALS.stats)]: amount(), [random.pick(SEALS.stats)]: -amount() },
        rounds: amount(),
      },
      { kind: "condition", condition: random.pick(SEALS.conditions), ...rounds() },
      { kind: "wall" },
      {
        kind: "damage",
        amount: amount() - 3,
        dice: { count: amount(), sides: 8 },
        element: random.pick(SEALS.elements),
      },
      { kind: "heal", amount: 0, dice: { count: 1, sides: 3 } },
      { kind: "pull", amount: amount() },
      { kind: "mark", label: random.pick(["prone", "Für 2 Runden", "a, b"]), ...rounds() },
      { kind: "immune", immunity: random.pick(immunitiesOf(SEALS)), ...rounds() },
    ]),
    ...(random.percent(30) && { area: random.between(1, 5) }),
  });
  for (let tries = 0; tries < 300; tries += 1) {
    const effects = Array.from({ length: random.between(1, 3) }, any);
    const printed = new Wording(language).inGame(random.pick(RULE_SETS).name).plain(describeEffects(effects));
    expect(readEffectText(printed, SEALS), printed).toEqual({ effects: effects.map(writeEffect), lifted: [] });
  }
});

test.each([
  ["no Prone", { label: "Prone" }],
  ["remove mark wet feet", { label: "wet feet" }],
  ["no immunity to fire", { immunity: "fire" }],
])("%s lifts it", (typed, status) => {
  expect(readEffectText(typed, QUEST)).toEqual({ effects: [], lifted: [status] });
});

test.each([
  ["prone", "type “mark prone”"],
  ["damage 1d3, prone for 2 rounds", "type “damage 1d3, mark prone for 2 rounds”"],
  ["mark prone for two rounds", "is no effect"],
  ["push 1d3", "is no effect"],
  ["damage 99d6", "up to 20 dice"],
  ["immune to invisible", "Try fire, water"],
  [`mark ${"x".repeat(33)}`, "32"],
])("%s is refused with the way out", (typed, words) => {
  expect(refusalOf(typed)).toContain(words);
});

test("a mistake gets the nearest effect that works in the game, or else examples", () => {
  expect(refusalOf("damge 2, stuned")).toContain("“damage 2, stunned”");
  expect(refusalOf("burning")).toMatch(/Try damage 1.*poisoned/);
  expect(refusalOf("damage")).toContain("Try damage 1");
  expect(refusalOf("push 99")).toContain("at most 10");
});

test.each([
  ["coins 10, potions 1", { coins: 10, potions: 1 }],
  ["coins 10 potions 1", { coins: 10, potions: 1 }],
  ["1 potion and 5 coins", { coins: 5, potions: 1 }],
  ["12", { coins: 12, potions: 0 }],
  ["3 Münzen", { coins: 3, potions: 0 }],
])("a chest holds %s", (typed, purse) => {
  expect(readPurse(typed)).toEqual(purse);
});
