import type { SideEffect } from "./details.ts";
import type { Fight } from "./fight.ts";

// Gifts to saved characters and inventions are no part of a record. The channel's fight notes them, so that `/undo` takes
// them back in their turn.

const MOST_NOTED = 10;

export function noteSideEffect(fight: Fight, effect: SideEffect): void {
  const { details } = fight;
  details.sideEffects = [...(details.sideEffects ?? []), { ...effect, entry: details.head.current }].slice(-MOST_NOTED);
  fight.save();
}

/** Gives the last one and forgets it, unless the fight itself has changed since. */
export function takeSideEffect(fight: Fight): SideEffect | undefined {
  const { sideEffects = [], head } = fight.details;
  const last = sideEffects.at(-1);
  if (!last || last.entry < head.current) return undefined;
  sideEffects.pop();
  fight.save();
  return last;
}
