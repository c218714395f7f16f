import { describe, expect, test } from "vitest";
import { starterPack } from "../../../src/content/library.ts";
import { findFit, type TryPlan } from "../../../src/engine/autopilot/fitting.ts";
import { levelsOf, pilotOf, playOut } from "../../../src/engine/autopilot/simulation.ts";
import { runTrial } from "../../../src/engine/autopilot/trial.ts";
import { quickDice } from "../../../src/engine/dice/dice.ts";
import type { Page } from "../../../src/engine/game/adventure.ts";
import { decide, openFight, playOn } from "../../../src/engine/game/decide.ts";
import type { Fitting, Goal } from "../../../src/engine/game/fitting.ts";
import type { Order } from "../../../src/engine/game/orders.ts";
import type { Plan } from "../../../src/engine/levels.ts";
import { byName, findByName, fold, namesOf } from "../../../src/engine/names.ts";
import { orThrow } from "../../../src/engine/user-error.ts";
import { type Adventure, type AdventureScene, exitsOf, paragraphsOf } from "../../../src/rules/adventures/format.ts";
import type { Travelling } from "../../../src/rules/adventures/journey.ts";
import { type Memory, memoryAfter, namesIn } from "../../../src/rules/adventures/memory.ts";
import { RULE_SETS } from "../../../src/rules/index.ts";
import { assertRenders, viaJson } from "../../support/invariants.ts";
import { sized } from "../../support/length.ts";
import { TestServer } from "../../support/test-server.ts";

const ADVENTURES = RULE_SETS.flatMap((rules) =>
  ((starterPack(rules).content.adventures ?? []) as Adventure[]).map(
    (adventure) => [adventure.name, rules, adventure] as const,
  ),
);

test("three are for quest, and one is for seals", () => {
  expect(ADVENTURES.map(([, rules]) => rules.name)).toEqual(["quest", "quest", "quest", "seals"]);
});

describe.each(ADVENTURES)("%s", (name, rules, { scenes }) => {
  const waysThrough = (scene: AdventureScene): AdventureScene[][] =>
    scene.ending
      ? [[scene]]
      : [...new Set(exitsOf(scene).map(({ to }) => to))].flatMap((to) =>
          waysThrough(byName(to, scenes) as AdventureScene).map((rest) => [scene, ...rest]),
        );

  test("has a shop and three fights with different goals on every way through", () => {
    for (const way of waysThrough(scenes[0])) {
      const goals = new Set(way.flatMap(({ fight }) => (fight ? Object.keys(fight.goal ?? {}).join() : [])));
      expect([goals.size >= 3, way.some(({ shop }) => shop)], namesOf(way).join(", ")).toEqual([true, true]);
    }
  });

  test("has a choice that changes who fights beside the party later", () => {
    const asked = scenes.flatMap(({ fight }) => fight?.enemies ?? []).flatMap(({ needs }) => namesIn(needs));
    const pasts = waysThrough(scenes[0]).map((way) =>
      way.reduce((memory, each) => memoryAfter(each, memory), [] as Memory),
    );
    const isRemembered = pasts.map((memory) => asked.some((name) => memory.includes(fold(name))));
    expect(new Set(isRemembered)).toEqual(new Set([true, false]));
  });

  test.each([1, 5])("is played along every branch by %i heroes", async (size) => {
    const library = starterPack(rules).content;
    const dice = quickDice(size);
    const order = (state: unknown, given: Order) => orThrow(decide(rules, playOn(rules, state, dice), given, library));
    const sceneIn = (state: unknown) => rules.adventuring?.(state)?.scene ?? "";

    /** A rough fit is enough here. `npm run balance` measures the real ones. */
    async function fitAndStart(state: unknown): Promise<void> {
      const fitting = rules.fitting as Fitting<unknown>;
      const goal = { ...(fitting.goalOf(state) as Goal), commands: sized(2000, 6000) };
      const start = (on: unknown, plan: Plan) =>
        [{ verb: "fit", ...plan, level: goal.level } as const, { verb: "start" } as const].map((each) =>
          order(on, each),
        );
      const tryPlan: TryPlan = async (plan, fights, seed) => {
        const copy = viaJson(state);
        start(copy, plan);
        return runTrial(rules, JSON.stringify(copy), levelsOf(rules, copy, goal.level), fights, seed);
      };
      start(state, await findFit(fitting.candidates(state), goal, tryPlan));
    }

    /** The states after a fight that novices won, and after one that the party lost. */
    async function endingsOf(state: unknown): Promise<unknown[]> {
      await fitAndStart(state);
      const pilot = pilotOf(rules, levelsOf(rules, state, "novice"));
      let won: unknown;
      for (let tries = 0; tries < 4 && !won; tries += 1) {
        const copy = viaJson(state);
        if (playOut(rules, copy, dice, pilot).winner === "heroes") won = copy;
      }
      order(won ?? expect.unreachable(`Novices lost ${sceneIn(state)} four times`), { verb: "end" });
      order(state, { verb: "end" });
      return [won, state];
    }

    /** The same without a blow, for a fight that a party with another past has played already. */
    function skippedEndingsOf(state: unknown): unknown[] {
      return ["heroes", "enemies"].map((winner) => {
        const play = playOn(rules, viaJson(state), dice);
        play.emit({ type: "closed", winner });
        rules.settle(play);
        return play.state;
      });
    }

    const { state } = orThrow(openFight(rules, { adventure: name, houseRules: [] }, library, findByName));
    for (const { name: character } of rules.joinable(library).slice(0, size))
      order(state, { verb: "join", user: { id: "ana", name: "Ana" }, character });
    order(state, { verb: "choose", option: "begin" });
    const [open, taken, told, played] = [[state], new Set<string>(), new Set<unknown>(), new Set<string>()];
    const situationOf = (each: unknown) => `${sceneIn(each)} ${(each as Travelling).journey?.memory ?? ""}`;
    const met = new Set([situationOf(state)]);
    for (const here of open) {
      const page = rules.adventuring?.(here)?.page as Page;
      assertRenders(page);
      for (const { args } of page.text) told.add(args?.text);
      const scene = byName(sceneIn(here), scenes) as AdventureScene;
      if (scene.shop)
        expect(new Set(page.purchases.map(({ hero }) => hero)).size, `Who can buy in ${scene.name}`).toBe(size);
      for (const { name: option } of scene.roll ? Array(40).fill(page.ways[0]) : page.ways) {
        const next = viaJson(here);
        order(next, { verb: "choose", option });
        const lineUp = `${scene.name} ${namesOf((next as Travelling).combatants)}`;
        const endings = !scene.fight ? [next] : played.has(lineUp) ? skippedEndingsOf(next) : await endingsOf(next);
        played.add(lineUp);
        for (const there of endings) {
          taken.add(`${scene.name} → ${sceneIn(there)}`);
          if (!met.has(situationOf(there))) open.push(there);
          met.add(situationOf(there));
        }
      }
    }
    const party = namesOf((state as Travelling).combatants);
    const forOthers = scenes
      .flatMap(({ choice = [] }) => choice)
      .flatMap(({ needs, next }) => (needs?.classes?.every((each) => !party.includes(each)) ? next : []));
    const ways = scenes.flatMap((scene) => exitsOf(scene).map(({ to }) => [scene.name, to]));
    expect(taken).toEqual(
      new Set(ways.filter((ends) => !ends.some((end) => forOthers.includes(end))).map((ends) => ends.join(" → "))),
    );
    const asides = scenes.flatMap(({ asides = [] }) => asides.flatMap(({ story }) => paragraphsOf(story)));
    expect(asides.filter((line) => !told.has(line))).toEqual([]);
  });
});

test("a child plays the first by the first button of each message, and asks for the next", async () => {
  const server = new TestServer();
  let { choices } = await server.play("ana: /help");
  for (let taps = 0; taps < 4 || !server.fight.row.over; taps += 1) {
    expect(taps).toBeLessThan(150);
    const answer = await server.tap("ana", choices.find(({ label }) => label === "Begin") ?? choices[0]);
    expect(answer.ok, answer.text).toBe(true);
    ({ choices } = answer);
  }

  const { coins } = server.store.characters.of("guild", "ana")[0].creature;
  await server.play("ana: tap Next");
  expect(server.fight.adventuring).toMatchObject({
    adventure: { name: ADVENTURES[1][0] },
    page: { heroes: [{ coins }] },
  });
});
