// What a story remembers: the flags that its scenes have set, and the things that the party carries.

import { fold } from "../../engine/names.ts";
import type { AdventureScene, ChoiceWay, Recollection } from "./format.ts";

/** The folded names of flags and things alike, sorted. */
export type Memory = readonly string[];

export function memoryAfter({ sets = [], gift, clears = [] }: AdventureScene, before: Memory): Memory {
  const gone = clears.map(fold);
  const all = new Set([...before, ...[...sets, ...(gift?.things ?? [])].map(fold)]);
  return [...all].filter((name) => !gone.includes(name)).sort();
}

export function namesIn({ flags = [], things = [], without = [] }: Recollection = {}): string[] {
  return [...flags, ...things, ...without];
}

export function holds({ flags = [], things = [], without = [] }: Recollection = {}, memory: Memory = []): boolean {
  const isKnown = (name: string) => memory.includes(fold(name));
  return flags.every(isKnown) && things.every(isKnown) && !without.some(isKnown);
}

/** Whether a way is open depends on who is in the party just then, and not on the story alone. */
export function dependsOnParty({ needs }: ChoiceWay): boolean {
  return needs?.classes !== undefined || needs?.coins !== undefined;
}

/** The ways that the story so far allows. Of those with the same label, it is the first. */
export function waysAllowed(ways: readonly ChoiceWay[], memory: Memory = []): ChoiceWay[] {
  const allowed = ways.filter(({ needs }) => holds(needs, memory));
  return allowed.filter((way) => allowed.find(({ label }) => fold(label) === fold(way.label)) === way);
}
