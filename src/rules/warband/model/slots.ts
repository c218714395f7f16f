import { firstOfEachName } from "../../../engine/content.ts";
import { byName, type Find, namesOf } from "../../../engine/names.ts";
import { oneOf } from "../../../engine/phrase.ts";
import { Refusal, refuse } from "../../../engine/refusal.ts";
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
interface Replacement {
  readonly name: string;
  readonly positions: readonly number[];
}

export function gearAfter(wearer: Character, gear: Gear, replaced: readonly number[]): Gear[] {
  return [...wearer.gear.filter((_, position) => !replaced.includes(position)), gear];
}

/** W16: any one thing in the same slot, or both things held where it takes both hands. */
export function replacementsFor(wearer: Character, gear: Gear): Replacement[] {
  const rivals = wearer.gear.flatMap(({ name, slot }, position) => (slot === gear.slot ? [{ name, position }] : []));
  const singles = firstOfEachName(rivals)
    .map(({ name, position }) => ({ name, positions: [position] }))
    .filter(({ positions }) => fitsOn(gearAfter(wearer, gear, positions), gear.slot));
  if (singles.length > 0 || rivals.length === 0) return singles;
  return [{ name: namesOf(rivals).join(", "), positions: rivals.map(({ position }) => position) }];
}

/** W16: a card with no free slot is refused, unless `replace:` names what to discard. */
export function chooseReplaced(find: Find, wearer: Character, gear: Gear, typed?: string): readonly number[] | Refusal {
  if (typed === undefined && hasRoom(wearer, gear)) return [];
  const { name } = wearer;
  const offered = replacementsFor(wearer, gear);
  if (offered.length === 0) return refuse("warband-nothing-to-replace", { name });
  const refusal = refuse("warband-needs-replace", { name, choices: oneOf(namesOf(offered)) });
  if (typed === undefined) return refusal;
  const chosen = byName(typed, offered) ?? offered.find((each) => isMeant(find, wearer, typed, each));
  return chosen?.positions ?? refusal;
}

/** Names may be shortened, and two are separated by a comma, in either order. */
function isMeant(find: Find, wearer: Character, typed: string, { positions }: Replacement): boolean {
  const meant = typed.split(",").map((part) => find(part, firstOfEachName(wearer.gear), "item"));
  const pieces = wearer.gear.filter((_, position) => positions.includes(position));
  const named = meant.map((piece) => (piece instanceof Refusal ? "" : piece.name));
  return named.sort().join() === namesOf(pieces).sort().join();
}
