// What an enemy's tactic makes of it: whom it follows, where it is bound, and when it leaves the fight.

import { UNREACHABLE } from "../../../geometry/layout.ts";
import { columnOf, type Place, rowOf } from "../../../geometry/place.ts";
import type { AnyPlay } from "../model/events.ts";
import { layout, placesOf, thingAt } from "../model/field.ts";
import { isAsleep } from "../model/fog.ts";
import { type Combatant, type Skirmish, stands } from "../model/state.ts";
import { TACTICS, type Tactic, type TacticRules } from "../model/tactics.ts";

const NO_TACTIC: TacticRules = {};

/** After so many rounds a guard leaves their post, or they and a party who cannot get at them would wait for ever. */
const GUARDS_PATIENCE = 15;

/** A place that an enemy heads for, instead of going for a hero. */
interface Errand {
  readonly kind: "chest" | "escape";
  readonly at: Place;
}

/** That of the latest phase which has one, or else their encounter's or their stat block's. */
export function tacticOf({ block, tactic, phases, phase }: Combatant): Tactic | undefined {
  const latest = phase ? phases?.slice(0, phase).findLast((each) => each.tactic) : undefined;
  return latest?.tactic ?? tactic ?? block.tactic;
}

/** Only an enemy in sight follows a tactic, since what a hidden one did by it would give them away. */
export function conductOf(combatant: Combatant): TacticRules {
  const tactic = combatant.side === "enemies" && !combatant.hidden ? tacticOf(combatant) : undefined;
  return tactic ? TACTICS[tactic] : NO_TACTIC;
}

/**
 * The chief is the enemy to be defeated, or else the one with the most coins who is no guard or coward. They may have
 * fallen, but are never asleep in the fog.
 */
export function chiefOf<C extends Combatant>(state: Skirmish<C>): C | undefined {
  let chief: C | undefined;
  for (const enemy of state.combatants) {
    if (enemy.side !== "enemies" || enemy.hidden || enemy.summoned || isAsleep(state, enemy)) continue;
    if (enemy.id === state.goal?.defeat) return enemy;
    const { guardsWithin, fleesWithoutChief } = conductOf(enemy);
    if (!guardsWithin && !fleesWithoutChief && (!chief || enemy.block.coins > chief.block.coins)) chief = enemy;
  }
  return chief;
}

/** The chief whom a guard stays with, while they stand. */
export function chargeOf<C extends Combatant>(state: Skirmish<C>, guard: Combatant): C | undefined {
  const chief = conductOf(guard).guardsWithin && state.round <= GUARDS_PATIENCE ? chiefOf(state) : undefined;
  return chief && chief !== guard && stands(chief) ? chief : undefined;
}

export function errandOf(state: Skirmish, enemy: Combatant): Errand | undefined {
  if (!conductOf(enemy).steals) return undefined;
  if (enemy.escape !== undefined) return mayLeave(state, enemy) ? { kind: "escape", at: enemy.escape } : undefined;
  const steps = (at: Place) => layout(state.field).steps(enemy.at, at);
  const [at] = placesOf(state.field, "chest")
    .filter((chest) => chest !== enemy.at && steps(chest) < UNREACHABLE)
    .sort((a, b) => steps(a) - steps(b));
  return at === undefined ? undefined : { kind: "chest", at };
}

/** For a thief who has just ended a move. They run for the farthest edge, so that there is time to catch them. */
export function stealChest(play: AnyPlay, thief: Combatant): void {
  const { field } = play.state;
  const chest = thingAt(field, thief.at);
  if (chest?.kind !== "chest" || !stands(thief) || !conductOf(thief).steals) return;
  const isOnEdge = (place: Place) =>
    [0, field.columns - 1].includes(columnOf(place)) || [0, field.rows - 1].includes(rowOf(place));
  const places = layout(field).reach(thief.at, field.columns * field.rows, []);
  const exit = places.findLast(isOnEdge) ?? places.at(-1) ?? thief.at;
  play.emit({ type: "chest-stolen", who: thief.id, coins: chest.coins, potions: chest.potions, escape: exit });
}

/** Takes off the map the thieves who have got away, and the cowards whose chief has fallen. Their coins go with them. */
export function letThemFlee(play: AnyPlay): void {
  const { state } = play;
  for (const enemy of state.combatants) {
    const { steals, fleesWithoutChief } = conductOf(enemy);
    const flees = steals ? enemy.at === enemy.escape : fleesWithoutChief && chiefOf(state)?.life === 0;
    if (!flees || !stands(enemy) || isAsleep(state, enemy) || !mayLeave(state, enemy)) continue;
    play.emit({ type: "departed", who: enemy.id, why: steals ? "escaped" : "routed" });
  }
}

/** Q12, Q15: the fight would be won if the one whom it is about ran away. */
function mayLeave({ goal }: Skirmish, enemy: Combatant): boolean {
  return enemy.id !== goal?.defeat && !enemy.essential;
}
