import { describe, expect, test } from "vitest";
import { starterPack } from "../../src/content/library.ts";
import { levelsOf, pilotOf, playOut } from "../../src/engine/autopilot/simulation.ts";
import { quickDice } from "../../src/engine/dice/dice.ts";
import { decide, openFight, playOn } from "../../src/engine/game/decide.ts";
import type { Order } from "../../src/engine/game/orders.ts";
import { byName, findByName } from "../../src/engine/names.ts";
import { orThrow } from "../../src/engine/user-error.ts";
import { PLACES } from "../../src/geometry/place.ts";
import { type AdventureScene, exitsOf } from "../../src/rules/adventures/format.ts";
import { makeExpedition } from "../../src/rules/expeditions/index.ts";
import { ruleSetNamed } from "../../src/rules/index.ts";
import { COUNTRY as QUEST } from "../../src/rules/quest/travel.ts";
import { COUNTRY as SEALS } from "../../src/rules/seals/travel.ts";
import { readField } from "../../src/rules/skirmish/content/maps.ts";
import { layout, placesOf, readFloor, withThingRevealed } from "../../src/rules/skirmish/model/field.ts";
import { packOf } from "../content/reading.ts";

describe.each([
  ["quest", QUEST],
  ["seals", SEALS],
] as const)("expeditions of %s", (game, country) => {
  const rules = ruleSetNamed(game);
  const library = starterPack(rules).content;
  const make = (seed: number, depth = 1 + (seed % 15)) => makeExpedition(library, { seed, depth }, country);
  const hundred = Array.from({ length: 100 }, (_, seed) => make(seed));

  test("are the same for the same depth and seed", () => {
    expect(make(7)).toEqual(hundred[7]);
  });

  test("pass the checks of a user's pack, also at the greatest depth", () => {
    for (const { adventures, maps } of [...hundred, make(1, 99)]) {
      packOf("made.json", JSON.stringify({ pack: "made", rules: game, maps, adventures }));
    }
  });

  test("have maps of their own, with every place, chest and flag within reach", () => {
    const all = hundred.flatMap(({ maps }) => maps.map(({ rows }) => rows.join()));
    expect(new Set(all).size).toBe(all.length);
    // A map on which no try was connected is left bare.
    expect(all.filter((rows) => !/[#~_]/.test(rows))).toEqual([]);
    for (const { adventures, maps } of hundred) {
      for (const { map = "", goal } of adventures[0].scenes.flatMap(({ fight }) => fight ?? [])) {
        const shut = orThrow(readField(country.shape, map, maps, findByName));
        const doors = [...placesOf(shut, "secret-door"), ...placesOf(shut, "locked-door")];
        const field = doors.reduce(withThingRevealed, shut);
        const reached = layout(field).reach(field.starts.heroes[0], PLACES, []);
        expect(reached).toHaveLength(layout(field).floor.length - placesOf(field, "lava").length);
        expect(reached).toContain(field.things?.find(({ kind }) => kind === "chest")?.at);
        if (goal?.reach) expect(reached).toContain(readFloor(field, goal.reach));
        expect(new Set(field.elements.map(({ element }) => element))).toEqual(new Set(country.elements));
      }
    }
  });

  test("sometimes have a dungeon under fog, with locks, secret doors, traps and lava", () => {
    const dungeons = hundred.map(({ maps }) => maps.filter(({ fog }) => fog));
    const share = dungeons.filter((some) => some.length > 0).length;
    expect([share > 25, share < 75]).toEqual([true, true]);
    const symbols = dungeons
      .flat()
      .flatMap(({ rows }) => rows)
      .join("");
    expect([..."+LS!%"].filter((symbol) => !symbols.includes(symbol))).toEqual([]);
  });

  test("have a shop, an event, and three or four fights with different goals on every way through", () => {
    for (const { adventures } of hundred.slice(0, 10)) {
      const { scenes } = adventures[0];
      const waysThrough = (scene: AdventureScene): AdventureScene[][] =>
        scene.ending
          ? [[scene]]
          : exitsOf(scene).flatMap(({ to }) =>
              waysThrough(byName(to, scenes) as AdventureScene).map((rest) => [scene, ...rest]),
            );
      const shapes = waysThrough(scenes[0]).map((way) => {
        const goals = way.flatMap(({ fight }) => (fight ? Object.keys(fight.goal ?? {}).join() : []));
        return String([goals.length, new Set(goals).size, way.some(({ shop }) => shop), way.some(({ roll }) => roll)]);
      });
      expect(new Set(shapes)).toEqual(new Set(["3,3,true,true", "4,4,true,true"]));
    }
  });

  test("have ten premises in any ten in a row, and never the same fight twice", () => {
    for (let first = 0; first < 90; first += 1) {
      const ten = hundred.slice(first, first + 10).map(({ adventures }) => adventures[0]);
      expect(new Set(ten.map(({ name }) => name)).size).toBe(10);
      const fights = ten.flatMap(({ scenes }) => scenes.flatMap(({ fight, story }) => (fight ? story : [])));
      // Chance may bring one place, gang and task together again.
      expect(fights.length - new Set(fights).size).toBeLessThanOrEqual(2);
    }
  });

  test.each([1, 2, 3, 4, 5, 6])("are played to an ending from seed %i", (seed) => {
    const dice = quickDice(seed);
    const { state } = orThrow(
      openFight(rules, { expedition: { seed, depth: seed }, houseRules: [] }, library, findByName),
    );
    const order = (given: Order) => orThrow(decide(rules, playOn(rules, state, dice), given, library));
    order({ verb: "difficulty", to: "off" });
    for (const { name: character } of rules.joinable(library).slice(0, seed)) {
      order({ verb: "join", user: { id: "ana", name: "Ana" }, character });
    }
    for (let steps = 0; rules.standing(state).phase !== "over"; steps += 1) {
      expect(steps).toBeLessThan(40);
      const { page } = rules.adventuring?.(state) ?? {};
      if (page) order({ verb: "choose", option: page.ways[dice.draw(page.ways.length).faces[0] - 1].name });
      else if (rules.standing(state).phase === "aftermath") order({ verb: "end" });
      else expect(playOut(rules, state, dice, pilotOf(rules, levelsOf(rules, state, "novice"))).winner).toBeTruthy();
    }
    const { scenes } = make(seed, seed).adventures[0];
    expect(byName(rules.adventuring?.(state)?.scene ?? "", scenes)?.ending).toBe(true);
  });
});
