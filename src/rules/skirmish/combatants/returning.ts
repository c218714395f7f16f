import { faceOf, usualBlockOf } from "../../../engine/combatants/faces.ts";
import { byName, freshNames } from "../../../engine/names.ts";
import { Refusal } from "../../../engine/refusal.ts";
import { givesWay, stepAside } from "../ground/placing.ts";
import type { SkirmishPlay } from "../model/events.ts";
import { freeName } from "../model/naming.ts";
import { type Absence, byId, type Combatant, occupantOf, type Skirmish, type StatBlock } from "../model/state.ts";
import { knownTo } from "../model/unseen.ts";
import { type Arrival, checkArrival, placesFor } from "./arrivals.ts";

/** Q10: the same player with the same saved or ready-made character is the same hero, under whatever name. */
export function absenceOf<C extends Combatant>(
  state: Skirmish<C>,
  { owner, character, block, name }: Arrival<StatBlock>,
): Absence<C> | undefined {
  const isSame = (hero: C) =>
    hero.character === undefined ? hero.block.name === block.name : hero.character === character;
  const own = (state.absences ?? []).filter(({ hero }) => owner !== null && hero.owner === owner && isSame(hero));
  return own.find(({ hero }) => byName(name ?? block.name, [hero])) ?? own[0];
}

/** Q10: they come back as they left. After the start that holds for their place too, or leaving would be a free move. */
export function comeBack<C extends Combatant>(
  play: SkirmishPlay<C>,
  arrival: Arrival<StatBlock>,
  hero: C,
): C | Refusal {
  const { state } = play;
  const places = checkArrival(state, arrival) ?? placesFor(state, arrival);
  if (places instanceof Refusal) return places;

  const known = knownTo(state, hero);
  const name = arrival.name ?? (byName(hero.name, known) ? freshNames(hero.name, 1, known)[0] : undefined) ?? hero.name;
  const at = (arrival.at === undefined ? undefined : places[0]) ?? hero.at;
  const occupant = occupantOf(state, at);
  const face = arrival.icon === undefined ? {} : faceOf(usualBlockOf(hero), arrival.icon);
  freeName(play, name);
  play.emit({ type: "returned", combatant: { ...hero, ...face, name, at, standIn: undefined } });
  const returned = byId(state, hero.id);
  stepAside(play, occupant && givesWay(state, occupant) ? occupant : returned);
  return returned;
}
