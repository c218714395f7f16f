// The faults that show in an adventure's own text. Those that take a search are in dead-ends.ts.

import type * as z from "zod";
import { firstOfEachName, flag } from "../../engine/content.ts";
import { byName, fold, type Named } from "../../engine/names.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { type Adventure, type AdventureScene, type ChoiceWay, exitsOf, type Recollection } from "./format.ts";
import { dependsOnParty, namesIn } from "./memory.ts";

type Path = (string | number)[];

/** Finds what would leave a party stuck, or could never be played. */
export function checkWays({ scenes }: Adventure, context: z.RefinementCtx): void {
  const report = (scene: AdventureScene, phrase: Phrase, ...path: Path) =>
    flag(context, phrase, ["scenes", scenes.indexOf(scene), ...path]);
  const onward = new Map(scenes.map((scene) => [scene, exitsOf(scene).flatMap(({ to }) => byName(to, scenes) ?? [])]));
  const reachedFrom = (start: AdventureScene) => {
    const reached = new Set([start]);
    for (const scene of reached) for (const next of onward.get(scene) ?? []) reached.add(next);
    return [...reached];
  };
  const missingFrom = (scene: AdventureScene) => exitsOf(scene).filter(({ to }) => !byName(to, scenes));
  const inReach = scenes.slice(0, 1).flatMap(reachedFrom);
  for (const scene of scenes) {
    const { name, choice = [], shop } = scene;
    for (const { to, path } of missingFrom(scene)) report(scene, say("adventure-scene-missing", { name: to }), ...path);
    const twin = repeatsIn(scenes).includes(scene) ? scene : repeatsIn(shop?.wares ?? labelsOf(choice))[0];
    if (twin) report(scene, say("adventure-name-twice", { name: twin.name }));
    else if (!inReach.includes(scene)) report(scene, say("adventure-scene-out-of-reach", { name }));
    // A way that is only misspelt has been reported already.
    else if (!reachedFrom(scene).some((each) => each.ending || missingFrom(each).length > 0))
      report(scene, say("adventure-no-ending", { name }));
  }
}

function repeatsIn(named: readonly Named[]): Named[] {
  const firsts = firstOfEachName(named);
  return named.filter((each) => !firsts.includes(each));
}

/** A way that only the story opens can share its label with a later one, which is taken otherwise. */
function labelsOf(ways: readonly ChoiceWay[]): Named[] {
  const standsIn = (way: ChoiceWay) => namesIn(way.needs).length > 0 && !dependsOnParty(way);
  return ways.flatMap((way) => (standsIn(way) ? [] : { name: way.label }));
}

/** Finds the flags and things that are asked for or cleared, but never set or given. */
export function checkNames({ scenes }: Adventure, context: z.RefinementCtx): void {
  const flags = scenes.flatMap(({ sets = [] }) => sets.map(fold));
  const things = scenes.flatMap(({ gift }) => (gift?.things ?? []).map(fold));
  const both = [...flags, ...things];
  const kinds = {
    flags: [flags, "adventure-flag-unset"],
    things: [things, "adventure-thing-ungiven"],
    without: [both, "adventure-name-unknown"],
    clears: [both, "adventure-name-unknown"],
  } as const;
  const check = (field: keyof typeof kinds, names: readonly string[] | undefined, path: Path) => {
    const [known, key] = kinds[field];
    for (const [index, name] of (names ?? []).entries()) {
      if (!known.includes(fold(name))) flag(context, say(key, { name }), [...path, field, index]);
    }
  };
  for (const [index, scene] of scenes.entries()) {
    check("clears", scene.clears, ["scenes", index]);
    for (const name of (scene.sets ?? []).filter((each) => things.includes(fold(each)))) {
      flag(context, say("adventure-name-twice", { name }), ["scenes", index, "sets"]);
    }
    for (const { needs, path } of needsIn(scene)) {
      for (const field of ["flags", "things", "without"] as const)
        check(field, needs?.[field], ["scenes", index, ...path]);
    }
  }
}

function needsIn({ choice, asides, fight }: AdventureScene): { needs?: Recollection; path: Path }[] {
  const under = (path: Path, entries: readonly { needs?: Recollection }[] = []) =>
    entries.map(({ needs }, index) => ({ needs, path: [...path, index, "needs"] }));
  return [...under(["choice"], choice), ...under(["asides"], asides), ...under(["fight", "enemies"], fight?.enemies)];
}
