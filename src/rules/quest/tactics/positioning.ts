import { amountOf } from "../../../engine/effects/amounts.ts";
import { byName } from "../../../engine/names.ts";
import { UNREACHABLE } from "../../../geometry/layout.ts";
import type { Place } from "../../../geometry/place.ts";
import { squares } from "../../../geometry/squares.ts";
import { subjectOf } from "../../skirmish/ending/goals.ts";
import { distance, layout } from "../../skirmish/model/field.ts";
import { byId, onSide, stands } from "../../skirmish/model/state.ts";
import { opponentsOf } from "../../skirmish/model/unseen.ts";
import { urgencyOf } from "../../skirmish/tactics/urgency.ts";
import { chanceToHit } from "../actions/attack.ts";
import { reachOf, routeOf } from "../actions/movement.ts";
import { isInRange } from "../actions/targets.ts";
import { worthOfAttack } from "../actions/worth.ts";
import { type Fighter, type Quest, statOf } from "../model/state.ts";
import { footingOf } from "./footing.ts";

/**
 * What a step's distance from the foes counts between places that are otherwise equal. A hero with a shot keeps back,
 * unless the party is forming its line.
 */
const A_STEP = 0.01;
/** What each step to a post costs a melee hero. It is as much as a good attack is worth. */
const A_WALK = 2;

/**
 * Where an archer goes when a stronger melee foe is next to them. A move costs the turn, so it pays only if
 * it leaves a shot, and every melee foe needs two moves to follow.
 */
export function retreat(state: Quest, archer: Fighter, foes: readonly Fighter[]): Place | undefined {
  if (archer.block.range === 1) return undefined;
  const meleeFoes = foes.filter((foe) => foe.block.range === 1);
  const threatens = (foe: Fighter) => distance(state.field, foe.at, archer.at) === 1 && chanceToHit(foe, archer) > 0.5;
  if (!meleeFoes.some(threatens)) return undefined;
  const isSafe = (place: Place) =>
    meleeFoes.every((foe) => distance(state.field, foe.at, place) > statOf(foe, "move") + 1);
  return reachOf(state, archer).find((place) => isSafe(place) && canStrikeFrom(state, archer, foes, place));
}

/** Where somebody goes who has nobody in range. */
export function closeIn(state: Quest, mover: Fighter, foes: readonly Fighter[]): Place | undefined {
  const reach = reachOf(state, mover);
  const canStrike = (place: Place) => canStrikeFrom(state, mover, foes, place);
  const direct = mostDirect(state, mover, foes, reach);
  if (direct !== undefined && canStrike(direct)) return direct;
  // Once allies stand at the foe, they may fill the near side, and the way round is worth looking for.
  const isCrowded = onSide(state, mover.side).some(({ at }) =>
    foes.some((foe) => distance(state.field, at, foe.at) === 1),
  );
  // Across a chasm no way leads to the foe, but one may lead to a shot.
  return (
    (isCrowded || direct === undefined ? routeOf(state, mover, canStrike) : []).findLast((place) =>
      reach.includes(place),
    ) ?? direct
  );
}

/**
 * Where a skilled hero goes who has nobody in range. Q4: a move takes the turn, so whoever runs ahead gives the first blow
 * away, and meets it alone. In the first round the party only forms a line, and lets the enemies come.
 */
export function advance(state: Quest, hero: Fighter, foes: readonly Fighter[]): Place | undefined {
  if (foes.length === 0) return undefined;
  const { reach, dangerAt, canStrike } = footingOf(state, hero);
  const away = (place: Place) => Math.min(...foes.map(({ at }) => layout(state.field).steps(place, at)));
  const front = Math.min(
    ...onSide(state, hero.side)
      .filter(stands)
      .map(({ at }) => away(at)),
  );
  const worthAt = (place: Place) =>
    Math.max(
      0,
      ...foes.map((foe) => (canStrike(place, foe) ? worthOfAttack(hero, foe) * urgencyOf(state, hero, foe) : 0)),
    );
  const isFormingUp = state.round === 1 && front > 1 && front < UNREACHABLE && dangerAt(hero.at) === 0;
  const places = isFormingUp
    ? [hero.at, ...reach].filter((place) => away(place) >= front)
    : reach.filter((place) => canStrikeFrom(state, hero, foes, place));
  const costOf = (place: Place) => {
    const [steps, worth] = [away(place), worthAt(place)];
    // A foe may have moved on by the next turn, so a fighter takes the nearest post, however far they could run.
    const walk = hero.block.range === 1 && !isFormingUp ? A_WALK * distance(state.field, hero.at, place) : 0;
    return (
      walk +
      dangerAt(place) -
      worth +
      Math.max(0, front - steps) +
      steps * (worth > 0 && !isFormingUp ? -A_STEP : A_STEP)
    );
  };
  const [best] = places.map((place) => ({ place, cost: costOf(place) })).sort((a, b) => a.cost - b.cost);
  if (!best) return closeIn(state, hero, foes);
  return best.place === hero.at ? undefined : best.place;
}

/** While an enemy is at the ward, a hero has no turn to spare for dodging a blow that they can survive. */
export function standsFast(state: Quest, hero: Fighter): boolean {
  const ward = hero.side === "heroes" ? subjectOf(state, "protect") : undefined;
  if (!ward || ward === hero) return false;
  const damage = (state.windUps ?? [])
    .filter(({ places }) => places.includes(hero.at))
    .flatMap(({ who, spell }) => byName(spell, byId(state, who).spells)?.effects ?? [])
    .reduce((sum, effect) => sum + (effect.kind === "damage" ? amountOf(effect, 0) : 0), 0);
  return damage < hero.life && opponentsOf(state, hero).some(({ at }) => distance(state.field, at, ward.at) <= 1);
}

function canStrikeFrom(state: Quest, fighter: Fighter, foes: readonly Fighter[], place: Place): boolean {
  return foes.some(({ at }) => isInRange(state, place, at, fighter.block.range));
}

/** Towards the nearest foe, and of two as near the weaker. With a ranged weapon, as far off as it reaches. */
function mostDirect(
  state: Quest,
  mover: Fighter,
  foes: readonly Fighter[],
  reach: readonly Place[],
): Place | undefined {
  const ground = layout(state.field);
  const { range } = mover.block;
  // An attack is worth at most 3, so the preference for a foe never makes up for a whole step.
  const goals = foes.map((foe) => ({ at: foe.at, preference: worthOfAttack(mover, foe) * 0.3 }));
  const costOf = (place: Place): number => {
    let cost = Number.POSITIVE_INFINITY;
    let closest = Number.POSITIVE_INFINITY;
    for (const { at, preference } of goals) {
      const apart = squares.distance(place, at);
      const steps = apart <= range && isInRange(state, place, at, range) ? 0 : ground.steps(place, at);
      cost = Math.min(cost, steps - preference);
      closest = Math.min(closest, apart);
    }
    return cost <= 0 ? cost - closest : cost;
  };
  let best: Place | undefined;
  let least = costOf(mover.at);
  for (const place of reach) {
    const cost = costOf(place);
    if (cost >= least) continue;
    best = place;
    least = cost;
  }
  return best;
}
