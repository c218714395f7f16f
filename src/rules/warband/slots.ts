import { byName, type Find, fold, namesOf } from "../../engine/names.ts";
import { oneOf } from "../../engine/phrase.ts";
import { Refusal, refuse } from "../../engine/refusal.ts";
import type { Slot } from "./card-format.ts";
import type { Character, Gear } from "./state.ts";

/** W16 */
const ROOM: Readonly<Record<Slot, number>> = { hand: 2, ring: 10, armour: 1, boots: 1, helmet: 1 };

export function fitsOn(gear: readonly Gear[], slot: Slot): boolean {
  let taken = 0;
  for (const each of gear) if (each.slot === slot) taken += each.hands ?? 1;
  return taken <= ROOM[slot];
}

export function hasRoom(wearer: Character, gear: Gear): boolean {
  return fitsOn([...wearer.gear, gear], gear.slot);
}

/** What to discard for a new piece, as `replace:` names it and as positions in the wearer's gear. */
export interface Replacement {
  readonly name: string;
  readonly positions: readonly number[];
}

export function gearAfter(wearer: Character, gear: Gear, replaced: readonly number[]): Gear[] {
  return [...wearer.gear.filter((_, position) => !replaced.includes(position)), gear];
}

/** W16: any one thing in the same slot, or both things held where it takes both hands. */
export function replacementsFor(wearer: Character, gear: Gear): Replacement[] {
  const rivals = wearer.gear.flatMap(({ name, slot }, position) => (slot === gear.slot ? [{ name, position }] : []));
  const singles = rivals
    .filter((rival) => byName(rival.name, rivals) === rival)
    .map(({ name, position }) => ({ name, positions: [position] }))
    .filter(({ positions }) => fitsOn(gearAfter(wearer, gear, positions), gear.slot));
  if (singles.length > 0 || rivals.length === 0) return singles;
  return [{ name: namesOf(rivals).join(", "), positions: rivals.map(({ position }) => position) }];
}

/** W16: a card with no free slot is refused, unless `replace:` names what to discard. */
export function chooseReplaced(find: Find, wearer: Character, gear: Gear, typed?: string): readonly number[] | Refusal {
  if (typed === undefined && hasRoom(wearer, gear)) return [];
  const offered = replacementsFor(wearer, gear);
  if (offered.length === 0) return refuse("warband-nothing-to-replace", { name: wearer.name });
  const chosen =
    typed === undefined ? undefined : (byName(typed, offered) ?? readReplacement(find, wearer, offered, typed));
  const choices = oneOf(namesOf(offered));
  return chosen?.positions ?? refuse("warband-needs-replace", { name: wearer.name, choices });
}

/** Several things are separated by commas, and may come in any order. */
function readReplacement(
  find: Find,
  wearer: Character,
  offered: Replacement[],
  typed: string,
): Replacement | undefined {
  const pieces = wearer.gear.filter(
    (each, position) => wearer.gear.findIndex(({ name }) => name === each.name) === position,
  );
  const spell = (things: readonly (Gear | Refusal | undefined)[]) =>
    things
      .map((thing) => (thing && !(thing instanceof Refusal) ? fold(thing.name) : ""))
      .sort()
      .join();
  const wanted = spell(typed.split(",").map((part) => find(part, pieces, "item")));
  return offered.find(({ positions }) => spell(positions.map((position) => wearer.gear[position])) === wanted);
}
