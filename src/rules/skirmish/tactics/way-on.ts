import type { Action } from "../../../engine/game/orders.ts";
import type { Option } from "../../../engine/game/rule-set.ts";
import { type Phrase, say } from "../../../engine/phrase.ts";
import { UNREACHABLE } from "../../../geometry/layout.ts";
import { PLACES, type Place, placeName } from "../../../geometry/place.ts";
import { placesSearchedFrom } from "../ground/searching.ts";
import { canWalkTo, distance, type Field, isLocked, layout, placesOf, reliefFor } from "../model/field.ts";
import { edgesOf } from "../model/fog.ts";
import type { Footing } from "../model/footing.ts";
import { isLava, type Wade, wadesFrom } from "../model/lava.ts";
import { type Combatant, isOfParty, type Skirmish, stands } from "../model/state.ts";
import { isEngaged, isUnseen, opponentsOf } from "../model/unseen.ts";
import { moveTo } from "./conduct.ts";

// What the party does when nobody is left whom it can walk up to. All of it goes by what the players know: any chest may hold
// the key, any wall may be a secret door, and a door with nobody behind it counts as much as any.

type WayOn =
  | { readonly kind: "door" | "key" | "wall"; readonly at: Place }
  | { readonly kind: "lava"; readonly path: readonly Place[] }
  | { readonly kind: "search" };

/** What following a way on needs of a game. */
export interface Legs {
  /** Where the actor's move to a place would end. */
  stopOnWayTo(goal: Place): Place | undefined;
  /** Where they can move to, nearest first. */
  reach(): readonly Place[];
  /** Where they can move to only through lava. */
  wades(): readonly Place[];
  canSearch(): boolean;
}

function nearestFirst(field: Field, from: Place, places: readonly Place[]): Place[] {
  const steps = (place: Place) => reliefFor(field).steps(place, from);
  return places.filter((place) => steps(place) < UNREACHABLE).sort((a, b) => steps(a) - steps(b));
}

function knownEnemies({ combatants }: Skirmish): Combatant[] {
  return combatants.filter((each) => each.side === "enemies" && stands(each) && !each.hidden);
}

/** Whether neither an enemy nor the flag can be walked to. A party that only has to hold out needs neither. */
function isAtALoss(state: Skirmish, from: Place): boolean {
  const { field, goal } = state;
  if (goal?.hold !== undefined || (goal?.reach !== undefined && canWalkTo(field, from, goal.reach))) return false;
  // An invisible enemy counts as within reach, since where they stand is a secret.
  return knownEnemies(state).every((enemy) => !isUnseen(enemy) && !canWalkTo(field, enemy.at, from));
}

function doorsToOpen(field: Field): Place[] {
  return (field.things ?? []).flatMap((thing) =>
    thing.kind === "door" || (thing.kind === "locked-door" && !isLocked(field, thing)) ? thing.at : [],
  );
}

function chestsToTry(field: Field): Place[] {
  return field.things?.some((thing) => isLocked(field, thing)) ? placesOf(field, "chest") : [];
}

/** The closed doors to go on through, nearest first, once the heroes know of no enemy who stands. */
export function doorsAhead(state: Skirmish, from: Place): Place[] {
  if (!state.field.things || knownEnemies(state).length > 0 || !isAtALoss(state, from)) return [];
  return nearestFirst(state.field, from, doorsToOpen(state.field));
}

/**
 * It tries a door, a key, wading and searching the walls, in that order. Given `footing`, a hero who can get to a shot
 * skips the last two.
 */
export function wayOnFor(state: Skirmish, hero: Combatant, footing?: () => Footing): WayOn | undefined {
  const { field } = state;
  if (hero.side !== "heroes" || !isAtALoss(state, hero.at)) return undefined;
  const [door] = doorsAhead(state, hero.at);
  if (door !== undefined) return { kind: "door", at: door };
  if (!isOfParty(hero)) return undefined;
  const [chest] = nearestFirst(field, hero.at, chestsToTry(field));
  if (chest !== undefined) return { kind: "key", at: chest };
  const [foes, floor] = [opponentsOf(state, hero), nearestFirst(field, hero.at, layout(field).floor)];
  const canStrike = footing?.().canStrike;
  if (canStrike && foes.some((foe) => floor.some((from) => !isLava(field, from) && canStrike(from, foe))))
    return undefined;
  const relief = reliefFor(field);
  const wades = wadesFrom(field, hero.at, { exits: (from) => relief.exitsAtAnyCost(from), steps: PLACES });
  const aims = foes.length > 0 ? foes.map(({ at }) => at) : [...doorsToOpen(field), ...edgesOf(field)];
  return (
    throughLava(wades, [state.goal?.reach ?? [], aims, chestsToTry(field)].flat()) ??
    alongWalls(state, hero, floor, wades)
  );
}

function throughLava(wades: ReadonlyMap<Place, Wade>, aims: readonly Place[]): WayOn | undefined {
  const [best] = aims.flatMap((aim) => wades.get(aim) ?? []).sort((a, b) => a.burns - b.burns || a.steps - b.steps);
  return best && { kind: "lava", path: best.path };
}

/** The walls with other floor behind them come first. The rest are worth a look only when no enemy is known of. */
function alongWalls(
  state: Skirmish,
  hero: Combatant,
  floor: readonly Place[],
  wades: ReadonlyMap<Place, Wade>,
): WayOn | undefined {
  const { field, searched = [] } = state;
  const touches = (place: Place, places: readonly Place[]) =>
    places.some((other) => distance(field, place, other) === 1);
  const ours = [...floor, ...wades.keys()];
  const others = layout(field).floor.filter((place) => !ours.includes(place));
  const unsearched = field.walls.filter((wall) => !searched.includes(wall) && touches(wall, ours));
  const likely = unsearched.filter((wall) => touches(wall, others));
  const walls = likely.length > 0 || knownEnemies(state).length > 0 ? likely : unsearched;
  if (placesSearchedFrom(field, hero.at).some((place) => walls.includes(place))) return { kind: "search" };
  const posts = ours.filter((place) => !isLava(field, place) && touches(place, walls));
  const at = posts.find((place) => !wades.has(place));
  return at === undefined ? throughLava(wades, posts) : { kind: "wall", at };
}

/** When to open a door is for the party to say, and not for an ally or a monster. */
export function follow({ field }: Skirmish, hero: Combatant, way: WayOn, legs: Legs): Action {
  const actor = hero.name;
  if (way.kind === "search") return { verb: legs.canSearch() ? "search" : "pass", actor };
  if (!isOfParty(hero)) return { verb: "pass", actor };
  const to = way.kind === "lava" ? stopOnWade(field, way.path, legs) : stopFor(hero, way.at, legs);
  return moveTo(hero, to) ?? { verb: "pass", actor };
}

/** A chest opens to whoever ends a move on it, so one who stands on it steps off first. */
function stopFor(hero: Combatant, goal: Place, legs: Legs): Place | undefined {
  return goal === hero.at ? legs.reach()[0] : legs.stopOnWayTo(goal);
}

/** They go up to the bank first, and so cross with all the steps of a turn. */
function stopOnWade(field: Field, path: readonly Place[], legs: Legs): Place | undefined {
  const [reach, wades] = [legs.reach(), legs.wades()];
  const stops = path.filter((place) => reach.includes(place) || wades.includes(place));
  return stops.findLast((place) => !isLava(field, place)) ?? stops.at(-1);
}

export function labelOfWay(way: WayOn): Phrase {
  if (way.kind === "door" || way.kind === "key") return say(`label-to-${way.kind}`, { place: placeName(way.at) });
  return say(way.kind === "lava" ? "label-through-lava" : "label-to-wall");
}

/** Searching has a button while there is nobody to fight and something nearby is unsearched. Whether anything is hidden plays no part. */
export function searchOptions(state: Skirmish, hero: Combatant): Option[] {
  if (!isOfParty(hero) || isEngaged(state, hero)) return [];
  const isCalm = knownEnemies(state).length === 0 || isAtALoss(state, hero.at);
  const isWorthIt =
    isCalm && placesSearchedFrom(state.field, hero.at).some((place) => !state.searched?.includes(place));
  return [{ action: { verb: "search", actor: hero.name }, note: say("note-search"), rare: !isWorthIt }];
}
