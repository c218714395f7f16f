import { canAttackFrom, checkReady } from "../combat/attack.ts";
import { blocksLeft } from "../combat/blocks.ts";
import { follows, isAmbush, isBehind } from "../combat/facing.ts";
import { chanceToHit, type Strike } from "../combat/strike.ts";
import type { Fighter, Seals } from "../model/state.ts";
import { hasTriedFree } from "../model/state.ts";
import { defenceOf } from "../model/stats.ts";
import type { Route } from "../movement/routes.ts";
import { AN_ACTION, worthOfStrike } from "./worth.ts";

/** The share of a hit's worth that a block takes away. The rest is that of using the block up. */
const BLOCKED = 0.6;

interface AttackPlan {
  /** The attack to begin with. */
  readonly strike?: Strike;
  readonly worth: number;
}

/** The best that so many actions can do after a move: a free shot first, then the weapon and aim that pay most. */
export function bestAttacksFrom(
  state: Seals,
  attacker: Fighter,
  foes: Fighter[],
  route: Route,
  actions: number,
): AttackPlan {
  let free: AttackPlan = { worth: 0 };
  let paid: AttackPlan = { worth: 0 };
  for (const weapon of attacker.weapons) {
    for (const target of weapon.cost <= actions ? foes : []) {
      if (!canAttackFrom(state, attacker, weapon, route.to, target.at) || checkReady(attacker, weapon, 0)) continue;
      if (weapon.cost === 0 && weapon.kind !== "pistol" && hasTriedFree(state, weapon.name, target)) continue;
      const isFromBehind = isBehind(route.to, target) && !isFollowed(route, attacker, target);
      const manner = isAmbush(state, attacker, target, isFromBehind) ? "ambush" : "plain";
      const mostAim = Math.min(actions - weapon.cost, Math.max(0, defenceOf(target) - 1));
      for (let aim = 0; aim <= mostAim; aim += 1) {
        const strike: Strike = { attacker, target, weapon, aim, manner };
        const worth = weapon.cost === 0 ? worthOfShot(strike) : worthOfRepeating(strike, actions);
        if (weapon.cost === 0 && worth > free.worth) free = { strike, worth };
        if (weapon.cost > 0 && worth > paid.worth) paid = { strike, worth };
      }
    }
  }
  return { strike: free.strike ?? paid.strike, worth: free.worth + paid.worth };
}

/** Walking round somebody does not get behind them, since they turn to follow. */
function isFollowed({ before, to }: Route, mover: Fighter, watcher: Fighter): boolean {
  return before !== undefined && (follows(watcher, mover, before.to, to) || isFollowed(before, mover, watcher));
}

/** Aiming a shot takes actions from reloading, but a shot that could hit is always better than none. */
function worthOfShot(strike: Strike): number {
  const worth = worthOfStrike(strike);
  return Math.max(worth - strike.aim * AN_ACTION, worth / 100);
}

/** The same attack as often as the actions allow. Only the first can be an ambush, and blocks stop the first hits. */
function worthOfRepeating(strike: Strike, actions: number): number {
  const count = Math.floor(actions / (strike.weapon.cost + strike.aim));
  const later = count > 1 ? (count - 1) * worthOfStrike({ ...strike, manner: "plain" }) : 0;
  const stopped = Math.min(1, blocksLeft(strike.target) / Math.max(1, count * chanceToHit(strike)));
  return (worthOfStrike(strike) + later) * (1 - BLOCKED * stopped);
}
