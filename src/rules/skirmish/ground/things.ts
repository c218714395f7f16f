import type { Cause } from "../../../engine/effects/apply-effect.ts";
import type { Effect } from "../../../engine/effects/effects.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { lastPlace, type Place } from "../../../geometry/place.ts";
import { stealChest } from "../enemies/characters.ts";
import type { AnyPlay } from "../model/events.ts";
import { distance, isDoor, layout, placesOf, thingAt } from "../model/field.ts";
import type { Origins } from "../model/origins.ts";
import { type Combatant, isOfParty, type Skirmish, stands } from "../model/state.ts";
import { opponentsOf } from "../model/unseen.ts";

// What doors, chests, traps and lava do. None costs an action (Q4).

/** A game's way to do to somebody what a ruling or a trap says. A push leads away from `source.at`. */
export type Affect<Play, C> = (play: Play, source: Cause & Origins, effects: readonly Effect[], target: C) => void;

const TRAP = "🪤";
const LAVA = "🌋";

/** A trap is the GM's, and so lies in wait for the heroes' side alone. Walkers step over one that has been found. */
export function isTrapFor({ field }: Skirmish, { side }: Combatant, place: Place): boolean {
  const thing = thingAt(field, place);
  return side === "heroes" && thing?.kind === "trap" && !thing.isFound;
}

/** Whether somebody who is pushed or pulled onto a place comes to grief there. */
export function isPitfallFor({ field }: Skirmish, { side }: Combatant, place: Place): boolean {
  const kind = thingAt(field, place)?.kind;
  return kind === "lava" || (kind === "trap" && side === "heroes");
}

/** The keys are the party's, so a locked door never opens to an enemy. */
export function doorsShutTo({ field }: Skirmish, { side }: Combatant): Place[] {
  return side === "enemies" && field.keys ? placesOf(field, "locked-door") : [];
}

export function openDoors(play: AnyPlay, path: readonly Place[]): void {
  for (const at of path) if (isDoor(thingAt(play.state.field, at))) play.emit({ type: "door-opened", at });
}

/** For whoever has just ended a move. */
export function openChest(play: AnyPlay, finder: Combatant): void {
  stealChest(play, finder);
  const chest = thingAt(play.state.field, finder.at);
  if (chest?.kind !== "chest" || !stands(finder) || !isOfParty(finder)) return;
  const potions = Math.min(chest.potions, LIMITS.stat - finder.potions);
  play.emit({ type: "chest-opened", who: finder.id, coins: chest.coins, potions });
  if (chest.key) play.emit({ type: "key-found", who: finder.id, key: chest.key });
}

/** For whoever has just walked along a path. */
export function sufferWalk<P extends AnyPlay, C extends Combatant>(
  play: P,
  walker: C,
  path: readonly Place[],
  affect: Affect<P, C>,
): void {
  for (const place of path) scorch(play, walker, affect, place);
  if (path.length > 0 && stands(walker) && isTrapFor(play.state, walker, walker.at)) springTrap(play, walker, affect);
}

/** Lava hurts for each place of it that is entered, and whenever a turn begins in it. */
export function scorch<P extends AnyPlay, C extends Combatant>(
  play: P,
  victim: C,
  affect: Affect<P, C>,
  place: Place = victim.at,
): void {
  const lava = thingAt(play.state.field, place);
  if (lava?.kind !== "lava" || !stands(victim)) return;
  play.emit({ type: "scorched", who: victim.id });
  afflict(play, affect, LAVA, lava.effects, [victim]);
}

/** For whoever has just been pushed or pulled onto their place, which may be a trap or lava. */
export function springTrap<P extends AnyPlay, C extends Combatant>(play: P, victim: C, affect: Affect<P, C>): void {
  scorch(play, victim, affect);
  const trap = thingAt(play.state.field, victim.at);
  if (trap?.kind !== "trap" || victim.side !== "heroes") return;
  play.emit({ type: "trap-sprung", who: victim.id });
  afflict(play, affect, TRAP, trap.effects, [victim]);
}

/**
 * Effects with no caster. An area spreads to the target's own side, as that of a spell cast at them would, and a push
 * leads away from the nearest opponent. A pull leads towards them, or with an area towards the nearest target.
 */
export function afflict<P extends AnyPlay, C extends Combatant>(
  play: P,
  affect: Affect<P, C>,
  name: string,
  effects: readonly Effect[],
  targets: readonly C[],
): void {
  const state = play.state as Skirmish<C>;
  const { field } = state;
  const reaches = ({ area = 0 }: Effect, other: C) =>
    targets.some(
      (target) =>
        target === other ||
        (area > 0 &&
          target.side === other.side &&
          distance(field, target.at, other.at) <= area &&
          layout(field).inSight(target.at, other.at)),
    );
  // Whom they reach is settled first, so that a push carries nobody out of the rest.
  const reached = state.combatants.map((other) => ({ other, own: effects.filter((effect) => reaches(effect, other)) }));
  const centres = targets.map(({ at }) => ({ at }));
  for (const { other, own } of reached) {
    const away = ({ at }: { at: Place }) => distance(field, other.at, at);
    const [foe] = opponentsOf(state, other).sort((a, b) => away(a) - away(b));
    const [start] = field.starts[other.side === "heroes" ? "enemies" : "heroes"];
    const centre = centres.toSorted((a, b) => away(a) - away(b))[0]?.at;
    if (own.length > 0)
      affect(play, { name, addsUp: true, at: foe?.at ?? start ?? lastPlace(field), centre }, own, other);
  }
}
