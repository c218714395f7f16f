import type { Place } from "../../../board/place.ts";
import { isAmbush } from "../ambush.ts";
import { bearsOn, checkReady } from "../attack.ts";
import type { Fighter, Seals } from "../state.ts";
import { defenceOf } from "../stats.ts";
import type { Strike } from "../strike.ts";
import { AN_ACTION, worthOfStrike } from "./worth.ts";

export interface Assault {
  /** The attack to begin with. */
  readonly strike?: Strike;
  readonly worth: number;
}

/** The best that so many actions can do from a hex: the free shot first, then the weapon and aim that pay most. */
export function assaultFrom(state: Seals, attacker: Fighter, foes: Fighter[], from: Place, actions: number): Assault {
  let free: Assault = { worth: 0 };
  let paid: Assault = { worth: 0 };
  for (const weapon of attacker.weapons) {
    for (const target of foes) {
      if (!bearsOn(state, attacker, weapon, from, target.at) || checkReady(attacker, weapon, 0)) continue;
      const manner = isAmbush(state, attacker, target, from) ? "ambush" : "plain";
      const mostAim = Math.min(actions - weapon.cost, Math.max(0, defenceOf(target) - 1));
      for (let aim = 0; aim <= mostAim; aim += 1) {
        const strike: Strike = { attacker, target, weapon, aim, manner };
        const worth = weapon.cost === 0 ? worthOfShot(strike) : worthOfVolley(strike, actions);
        if (weapon.cost === 0 && worth > free.worth) free = { strike, worth };
        if (weapon.cost > 0 && worth > paid.worth) paid = { strike, worth };
      }
    }
  }
  return { strike: free.strike ?? paid.strike, worth: free.worth + paid.worth };
}

/** Aiming a shot takes actions from reloading, but a shot that could hit is always better than none. */
function worthOfShot(strike: Strike): number {
  const worth = worthOfStrike(strike);
  return Math.max(worth - strike.aim * AN_ACTION, worth / (100 + strike.aim * 100));
}

/** The same attack as often as the actions allow. Only the first can be an ambush. */
function worthOfVolley(strike: Strike, actions: number): number {
  const repeats = Math.floor(actions / (strike.weapon.cost + strike.aim)) - 1;
  return worthOfStrike(strike) + (repeats > 0 ? repeats * worthOfStrike({ ...strike, manner: "plain" }) : 0);
}
