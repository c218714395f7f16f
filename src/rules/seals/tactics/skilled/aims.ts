import { harms, widestArea } from "../../../../engine/effects/effects.ts";
import { hexes } from "../../../../geometry/hexes.ts";
import { type Place, parsePlace, placeName } from "../../../../geometry/place.ts";
import { type Aim, aimAt } from "../../../skirmish/actions/targets.ts";
import { onSide, stands } from "../../../skirmish/model/state.ts";
import { knownTo, seenAt } from "../../../skirmish/model/unseen.ts";
import { checkAim } from "../../magic/seal-targets.ts";
import { arenaOf, isInRange } from "../../model/arena.ts";
import type { Seal } from "../../model/content.ts";
import type { Fighter, Seals } from "../../model/state.ts";

/** The aim at a hex, or at whoever is seen on it, if the rules allow it. */
export function aimAtHex(state: Seals, caster: Fighter, seal: Seal, at: Place): Aim<Fighter> | undefined {
  const occupant = seenAt(state, caster, at);
  const aim = occupant ? aimAt(occupant) : { name: placeName(at), at };
  if (checkAim(state, caster, seal, aim)) return undefined;
  // A name wins over the hex that is spelt like it.
  const isSpelt = !occupant && knownTo(state, caster).some(({ name }) => parsePlace(name, state.field) === at);
  return isSpelt ? undefined : aim;
}

/** The hex from which a seal's area catches the most of those for whom it is meant. */
export function fullestHex(state: Seals, caster: Fighter, seal: Seal, foes: readonly Fighter[]): Place | undefined {
  const area = widestArea(seal.effects);
  const meant = (harms(seal) ? foes : onSide(state, caster.side).filter(stands)).filter(
    ({ at }) => hexes.distance(caster.at, at) <= seal.range + area,
  );
  let fullest: Place | undefined;
  let most = 0;
  for (const place of meant.length > 0 ? arenaOf(state).layout.floor : []) {
    if (!isInRange(state, caster.at, place, seal.range)) continue;
    let count = 0;
    for (const { at } of meant) if (isInRange(state, place, at, area)) count += 1;
    if (count > most) [fullest, most] = [place, count];
  }
  return fullest;
}
