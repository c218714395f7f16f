// Whom each enemy means to go for. That is settled before the heroes act, so that they can plan against it.

import { losesTurn } from "../../../engine/effects/marks.ts";
import type { Play } from "../../../engine/game/rule-set.ts";
import type { Level } from "../../../engine/levels.ts";
import { UNREACHABLE } from "../../../geometry/layout.ts";
import type { Place } from "../../../geometry/place.ts";
import type { SkirmishEvent } from "../model/events.ts";
import { distance, layout } from "../model/field.ts";
import { isAsleep } from "../model/fog.ts";
import { byId, type Combatant, type Skirmish, stands, type Targets } from "../model/state.ts";
import { isEngaged, isUnseen, opponentsOf } from "../model/unseen.ts";
import { chargeOf, conductOf, errandOf } from "./characters.ts";

/** What choosing a target needs of a game. */
export interface Senses<State, C> {
  /** Whether they could do damage to somebody at one place from another. */
  canStrike(state: State, striker: C, from: Place, at: Place): boolean;
  /** The places from which they could strike in their next turn. */
  postsOf(state: State, striker: C): readonly Place[];
  /** On foot, with nobody in the way. */
  stepsBetween(state: State, from: Place, to: Place): number;
  /**
   * Given in a game where a move does not end the turn: from how many steps away they could strike somebody in their
   * next turn.
   */
  reachOf?(striker: C): number;
  /** How much they would gain by going for a foe. Only the order counts. */
  worthOf(striker: C, foe: C): number;
  /** Whether their next turn is spoken for. */
  isBusy?(state: State, striker: C): boolean;
}

type IntentPlay<State> = Play<State, SkirmishEvent<never>>;

/** Whom an enemy goes for at a level of the autopilot, while that one stands and can be seen. */
export function targetOf<C extends Combatant>(state: Skirmish<C>, enemy: Combatant, level?: Level): C | undefined {
  const id = state.intents?.[enemy.id]?.[level === "novice" ? "novice" : "skilled"];
  if (id === undefined) return undefined;
  for (const hero of state.combatants) if (hero.id === id) return stands(hero) && !isUnseen(hero) ? hero : undefined;
  return undefined;
}

/**
 * Gives a target to each enemy who has none. An enemy who cannot move, or who moves and strikes in one turn, also
 * swaps a target whom they could not get at in their next turn for one whom they could.
 */
export function keepIntents<C extends Combatant, State extends Skirmish<C>>(
  play: IntentPlay<State>,
  senses: Senses<State, C>,
): void {
  const { state } = play;
  for (const enemy of state.combatants) {
    if (!hasIntent(state, enemy)) continue;
    const [novice, skilled] = [targetOf(state, enemy, "novice"), targetOf(state, enemy, "skilled")];
    const follows = !senses.reachOf && enemy.block.move > 0;
    const holds = (target: C | undefined) => target && (follows || canGetAt(state, senses, enemy, target));
    if (holds(novice) && (skilled === novice || holds(skilled))) continue;
    // With nobody else to turn to, they would only keep the targets that they have.
    if (novice && skilled && enemy.block.move > 0 && !opponentsOf(state, enemy).some(holds)) continue;
    const fresh = chooseTargets(state, senses, enemy);
    const next = (old: C | undefined, id: number | undefined) =>
      old && (holds(old) || (enemy.block.move > 0 && !holds(id === undefined ? undefined : byId(state, id))))
        ? old.id
        : id;
    intend(play, enemy, { novice: next(novice, fresh.novice), skilled: next(skilled, fresh.skilled) });
  }
}

function canGetAt<C extends Combatant, State extends Skirmish<C>>(
  state: State,
  senses: Senses<State, C>,
  enemy: C,
  { at }: C,
): boolean {
  const isNear = senses.reachOf && senses.stepsBetween(state, enemy.at, at) <= senses.reachOf(enemy);
  return isNear || senses.canStrike(state, enemy, enemy.at, at);
}

/** An enemy chooses afresh, once they have had their turn. */
export function reconsider<C extends Combatant, State extends Skirmish<C>>(
  play: IntentPlay<State>,
  senses: Senses<State, C>,
  enemy: C,
): void {
  if (hasIntent(play.state, enemy)) intend(play, enemy, chooseTargets(play.state, senses, enemy));
}

function hasIntent(state: Skirmish, combatant: Combatant): boolean {
  return combatant.side === "enemies" && stands(combatant) && !combatant.hidden && !isAsleep(state, combatant);
}

function intend(play: IntentPlay<Skirmish>, { id: who }: Combatant, { novice, skilled }: Targets): void {
  const old = play.state.intents?.[who];
  if (novice !== old?.novice || skilled !== old?.skilled) play.emit({ type: "intended", who, novice, skilled });
}

/**
 * A novice takes the nearest. A skilled enemy takes the most rewarding of those whom they can strike in their next turn,
 * and before all others whoever is to be protected. A tactic comes before either.
 */
function chooseTargets<C extends Combatant, State extends Skirmish<C>>(
  state: State,
  senses: Senses<State, C>,
  enemy: C,
): Targets {
  if (senses.isBusy?.(state, enemy) || errandOf(state, enemy)) return {};
  const { huntsWeakest, guardsWithin = 0 } = conductOf(enemy);
  const charge = chargeOf(state, enemy);
  // S10: to leave a neighbour would cost an opportunity attack.
  const isTied = senses.reachOf && isEngaged(state, enemy);
  const [novice, skilled] = [new First(), new First()];
  for (const foe of opponentsOf(state, enemy)) {
    const isInRange = senses.canStrike(state, enemy, enemy.at, foe.at);
    const fromCharge = charge ? distance(state.field, charge.at, foe.at) : 0;
    if (!isInRange && (enemy.block.move === 0 || fromCharge > guardsWithin)) continue;
    const steps = isInRange ? 0 : senses.stepsBetween(state, enemy.at, foe.at);
    const [isCutOff, byTactic] = [Number(steps >= UNREACHABLE), huntsWeakest ? foe.life : fromCharge];
    const away = distance(state.field, enemy.at, foe.at);
    const delay = isInRange || (!isTied && canGetAt(state, senses, enemy, foe)) ? 0 : steps;
    novice.weigh(foe.id, [isCutOff, byTactic, steps, away]);
    skilled.weigh(foe.id, [
      isCutOff,
      byTactic,
      foe.id === state.goal?.protect ? -1 : delay,
      -senses.worthOf(enemy, foe),
      away,
    ]);
  }
  return { novice: novice.id, skilled: skilled.id };
}

/** Keeps whoever has the lowest rank, which is compared number by number. */
class First {
  id: number | undefined;
  private least: readonly number[] = [Number.POSITIVE_INFINITY];

  weigh(id: number, rank: readonly number[]): void {
    const index = rank.findIndex((value, at) => value !== this.least[at]);
    if ((rank[index] ?? 0) < (this.least[index] ?? 0)) [this.id, this.least] = [id, rank];
  }
}

/** The places that the enemies in sight could strike in their next turn. It is worked out as if the unseen were not there. */
export function threatenedPlaces<C extends Combatant, State extends Skirmish<C>>(
  state: State,
  senses: Senses<State, C>,
  enemies: readonly C[],
): Place[] {
  const seen = { ...state, combatants: state.combatants.filter((each) => !isUnseen(each)) };
  const strikers = enemies
    .filter((enemy) => stands(enemy) && !isUnseen(enemy) && !losesTurn(enemy) && !senses.isBusy?.(seen, enemy))
    .map((enemy) => ({ enemy, posts: senses.postsOf(seen, enemy) }));
  return layout(state.field).floor.filter((at) =>
    strikers.some(({ enemy, posts }) => posts.some((from) => from !== at && senses.canStrike(seen, enemy, from, at))),
  );
}
