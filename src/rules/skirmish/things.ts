import type { Cause } from "../../engine/apply-effect.ts";
import type { Effect } from "../../engine/effects.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { Place } from "../../geometry/place.ts";
import { lastPlace } from "../../geometry/place.ts";
import { stealChest } from "./characters.ts";
import type { AnyPlay } from "./events.ts";
import { distance, layout, thingAt } from "./field.ts";
import type { Combatant, Skirmish } from "./state.ts";
import { isOfParty, stands } from "./state.ts";
import { opponentsOf } from "./unseen.ts";

// What doors, chests and traps do. None costs an action (Q4).

/** A game's way to do to somebody what a ruling or a trap says. A push leads away from `source.at`. */
export type Affect<Play, C> = (
  play: Play,
  source: Cause & { at: Place },
  effects: readonly Effect[],
  target: C,
) => void;

const TRAP = "🪤";

/** A trap is the GM's, and so lies in wait for the heroes' side alone. */
export function isTrapFor({ field }: Skirmish, { side }: Combatant, place: Place): boolean {
  return side === "heroes" && thingAt(field, place)?.kind === "trap";
}

export function openDoors(play: AnyPlay, path: readonly Place[]): void {
  for (const at of path) if (thingAt(play.state.field, at)?.kind === "door") play.emit({ type: "door-opened", at });
}

/** For whoever has just ended a move. */
export function openChest(play: AnyPlay, finder: Combatant): void {
  stealChest(play, finder);
  const chest = thingAt(play.state.field, finder.at);
  if (chest?.kind !== "chest" || !stands(finder) || !isOfParty(finder)) return;
  const potions = Math.min(chest.potions, LIMITS.stat - finder.potions);
  play.emit({ type: "chest-opened", who: finder.id, coins: chest.coins, potions });
}

/** For whoever has just entered their place, on foot or pushed. */
export function springTrap<P extends AnyPlay, C extends Combatant>(play: P, victim: C, affect: Affect<P, C>): void {
  const trap = thingAt(play.state.field, victim.at);
  if (trap?.kind !== "trap" || victim.side !== "heroes") return;
  play.emit({ type: "trap-sprung", who: victim.id });
  afflict(play, affect, TRAP, trap.effects, [victim]);
}

/**
 * Effects with no caster. An area spreads to the target's own side, as that of a spell cast at them would, and a push
 * leads away from the nearest opponent.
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
  for (const { other, own } of reached) {
    const away = ({ at }: Combatant) => distance(field, other.at, at);
    const [foe] = opponentsOf(state, other).sort((a, b) => away(a) - away(b));
    const [start] = field.starts[other.side === "heroes" ? "enemies" : "heroes"];
    if (own.length > 0) affect(play, { name, addsUp: true, at: foe?.at ?? start ?? lastPlace(field) }, own, other);
  }
}
