import { amountOf } from "../../../../engine/effects/amounts.ts";
import { hexes } from "../../../../geometry/hexes.ts";
import type { Place } from "../../../../geometry/place.ts";
import type { Relief } from "../../../../geometry/relief.ts";
import { onSide, stands } from "../../../skirmish/model/state.ts";
import { seenAt } from "../../../skirmish/model/unseen.ts";
import { arenaOf, isInRange, reaches, stepsToEnter } from "../../model/arena.ts";
import type { Seal } from "../../model/content.ts";
import type { ActiveSeal, Fighter, Seals } from "../../model/state.ts";
import { actionsLeft } from "../../model/stats.ts";
import { opportunityWeapon } from "../../model/weapons.ts";
import { shootingRange } from "./shooting.ts";
import { worthOfStrike } from "./worth.ts";

/** What a seal does to the ground (S18). */
type Shape = Pick<ActiveSeal, "walls" | "slowed">;

/**
 * The attacks that a wall or a whirlpool keeps off count for this share, since they are only put off and a wall may be
 * broken.
 */
const PUT_OFF = 0.5;
/** Ground is shaped against so many of the most dangerous foes, at so many hexes along the way of each. */
export const GROUND_TRIED = { foes: 2, hexes: 3 } as const;
const NO_SEALS: readonly ActiveSeal[] = [];

/** Whether somebody could harm one of the targets in their next turn. `bare` is the fight without any seal. */
function canStrike(bare: Seals, shapes: readonly Shape[], striker: Fighter, targets: readonly Fighter[]): boolean {
  const arena = arenaOf(bare);
  const isIce = (place: Place) => shapes.some(({ walls }) => walls.includes(place));
  const isWall = (place: Place) => isIce(place) || arena.layout.isWall(place);
  const hasIce = shapes.some(({ walls }) => walls.length > 0);
  const [range, weapon] = [shootingRange(bare, striker, striker.at), opportunityWeapon(striker.weapons)];
  const { move } = striker.block;
  const longest = Math.max(range, weapon.range);
  const near = targets.filter(({ at }) => hexes.distance(striker.at, at) <= move + longest);
  const spent = new Map([[striker.at, 0]]);
  const queue = near.length > 0 ? [striker.at] : [];
  for (const from of queue) {
    const steps = spent.get(from) ?? 0;
    let nearest = Number.POSITIVE_INFINITY;
    for (const { at } of near) {
      nearest = Math.min(nearest, hexes.distance(from, at));
      const isReached = isInRange(bare, from, at, range) || reaches(bare, weapon, from, at);
      if (isReached && (!hasIce || hexes.inSight(from, at, isWall))) return true;
    }
    if (steps >= move || nearest > move - steps + longest) continue;
    for (const to of arena.exits(from)) {
      const total = steps + stepsToEnter({ seals: shapes }, to);
      if (total >= (spent.get(to) ?? move + 1) || isIce(to) || near.some(({ at }) => at === to)) continue;
      spent.set(to, total);
      queue.push(to);
    }
  }
  return false;
}

/** Roughly what somebody's best weapon does in a whole turn. */
function dangerOf(attacker: Fighter, target: Fighter): number {
  const actions = actionsLeft(attacker) + attacker.spent.actions;
  let most = 0;
  for (const weapon of attacker.weapons) {
    const count = weapon.cost === 0 ? 1 : Math.floor(actions / weapon.cost);
    most = Math.max(most, count * worthOfStrike({ attacker, target, weapon, aim: 0, manner: "plain" }));
  }
  return most;
}

/** The attacks that a shape keeps off the caster's side in the next round, less those that it costs them. */
export function worthOfShape(state: Seals, caster: Fighter, foes: readonly Fighter[], shape: Shape): number {
  const bare = { ...state, seals: NO_SEALS };
  const before: Shape[] = state.seals.filter((active) => active !== shape);
  const after = [...before, shape];
  const allies = onSide(state, caster.side).filter(stands);
  const keptOff = (strikers: readonly Fighter[], targets: readonly Fighter[]): number => {
    const [target] = targets;
    const isCutOff = (each: Fighter) =>
      !canStrike(bare, after, each, targets) && canStrike(bare, before, each, targets);
    return target ? strikers.filter(isCutOff).reduce((sum, each) => sum + dangerOf(each, target), 0) : 0;
  };
  const won = keptOff(foes, allies);
  // With every foe shut out, nobody would ever win.
  if (won === 0 || !allies.some((ally) => canStrike(bare, after, ally, foes))) return 0;
  return Math.max(0, won - keptOff(allies, foes)) * PUT_OFF;
}

/** What the caster can expect of a seal at a hex. */
export function shapeAt(state: Seals, caster: Fighter, seal: Seal, centre: Place): Shape {
  const covered = (area = 0) =>
    arenaOf(state)
      .layout.reach(centre, area, [])
      .filter((place) => isInRange(state, centre, place, area));
  return {
    walls: seal.effects
      .flatMap((effect) => (effect.kind === "wall" ? covered(effect.area) : []))
      .filter((place) => !seenAt(state, caster, place)),
    slowed: seal.effects.flatMap((effect) => {
      if (effect.kind !== "slow") return [];
      return covered(effect.area).map((at) => ({ at, steps: amountOf(effect, caster.block.power) }));
    }),
  };
}

/** The hexes worth shaping: where the most dangerous foes who are about to strike stand, and their next steps. */
export function hexesToShape(state: Seals, caster: Fighter, foes: readonly Fighter[]): { foe: Fighter; at: Place }[] {
  const arena = arenaOf(state);
  const bare = { ...state, seals: NO_SEALS };
  const allies = onSide(state, caster.side).filter(stands);
  return foes
    .filter((foe) => allies.every(({ at }) => hexes.distance(at, foe.at) > 1))
    .map((foe) => ({ foe, danger: dangerOf(foe, caster) }))
    .sort((a, b) => b.danger - a.danger)
    .slice(0, GROUND_TRIED.foes)
    .filter(({ foe }) => canStrike(bare, state.seals, foe, allies))
    .flatMap(({ foe }) => {
      const away = ({ at }: Fighter) => arena.steps(at, foe.at);
      const prey = allies.reduce((a, b) => (away(b) < away(a) ? b : a), caster);
      return firstSteps(arena, foe.at, prey.at).map((at) => ({ foe, at }));
    });
}

/** Whether a shape keeps one foe from all of the caster's side. That is quick to see, and so comes before `worthOfShape`. */
export function cutsOff(state: Seals, caster: Fighter, foe: Fighter, shape: Shape): boolean {
  const allies = onSide(state, caster.side).filter(stands);
  return !canStrike({ ...state, seals: NO_SEALS }, [...state.seals, shape], foe, allies);
}

function firstSteps(arena: Relief, from: Place, goal: Place): Place[] {
  const steps = [from];
  for (const at of steps) {
    const next = arena.exits(at).find((to) => arena.steps(to, goal) < arena.steps(at, goal));
    if (next !== undefined && next !== goal && steps.length < GROUND_TRIED.hexes) steps.push(next);
  }
  return steps;
}
