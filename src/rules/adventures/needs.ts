// Which ways of a choice this party can take, and what it lacks for the others.

import { byName, fold } from "../../engine/names.ts";
import { allOf, oneOf, type Phrase, say } from "../../engine/phrase.ts";
import { type Combatant, partyOf, purseOf } from "../skirmish/model/state.ts";
import type { ChoiceWay } from "./format.ts";
import { type Journey, sceneOf, type Travelling } from "./journey.ts";
import { holds, waysAllowed } from "./memory.ts";

export function openWaysIn(state: Travelling, journey: Journey): ChoiceWay[] {
  const allowed = waysAllowed(sceneOf(journey)?.choice ?? [], journey.memory);
  return allowed.filter((way) => lackedFor(state, journey, way).length === 0);
}

/** A way that lacks a thing, a class or coins is shown as barred. One that a flag rules out is never shown. */
export function barredWaysIn(state: Travelling, journey: Journey): { name: string; why: Phrase }[] {
  const shown = new Set(openWaysIn(state, journey).map(({ label }) => fold(label)));
  return (journey.isOver ? [] : (sceneOf(journey)?.choice ?? [])).flatMap((way) => {
    if (shown.has(fold(way.label)) || !holds({ ...way.needs, things: [] }, journey.memory)) return [];
    shown.add(fold(way.label));
    return {
      name: way.label,
      why: say("way-barred", { way: way.label, lacks: allOf(lackedFor(state, journey, way)) }),
    };
  });
}

function lackedFor(state: Travelling, journey: Journey, { needs = {} }: ChoiceWay): Phrase[] {
  const { things = [], classes, coins } = needs;
  const party = partyOf(state);
  const isOfClass = (hero: Combatant) => classes?.some((name) => fold(name) === fold(classOf(journey, hero)));
  return [
    ...things.flatMap((thing) => (holds({ things: [thing] }, journey.memory) ? [] : say("lacks-thing", { thing }))),
    ...(classes && !party.some(isOfClass) ? [say("lacks-class", { classes: oneOf(classes) })] : []),
    ...(coins && !payerAmong(party, coins) ? [say("lacks-coins", { coins })] : []),
  ];
}

/** The richest of them, if they can afford it. */
export function payerAmong(heroes: readonly Combatant[], coins: number): Combatant | undefined {
  return heroes.filter((hero) => purseOf(hero) >= coins).sort((a, b) => purseOf(b) - purseOf(a))[0];
}

/** A saved hero's stat block has their own name, so their class is noted apart. */
function classOf({ classes }: Journey, { id, block }: Combatant): string {
  return classes?.[id] ?? block.name;
}

/** Whether a hero's class matters to this adventure, and is not known to it yet. */
export function isClassNews(journey: Journey, hero: Combatant, name: string): boolean {
  const asked = journey.adventure.scenes.flatMap(({ choice = [] }) =>
    choice.flatMap(({ needs }) => needs?.classes ?? []),
  );
  const known = classOf(journey, hero);
  return name !== known && asked.some((each) => byName(each, [{ name }, { name: known }]));
}

/** In the order in which the scenes that give them are written. */
export function thingsCarried({ adventure, memory }: Journey): string[] {
  const things = new Map(
    adventure.scenes.flatMap(({ gift }) => gift?.things ?? []).map((thing) => [fold(thing), thing]),
  );
  return [...things.values()].filter((thing) => holds({ things: [thing] }, memory));
}
