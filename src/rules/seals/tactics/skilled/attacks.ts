import { hexes } from "../../../../geometry/hexes.ts";
import { urgencyOf } from "../../../skirmish/tactics/urgency.ts";
import { canAttackFrom } from "../../combat/attack.ts";
import { follows, isAmbush, isBehind } from "../../combat/facing.ts";
import { checkShot } from "../../combat/pistols.ts";
import type { Strike } from "../../combat/strike.ts";
import type { Weapon } from "../../model/content.ts";
import { type Fighter, hasTriedFree, type Seals, turnOf } from "../../model/state.ts";
import { actionsLeft, defenceOf } from "../../model/stats.ts";
import type { Route } from "../../movement/routes.ts";
import { holdsFire, shareThrough, volleyOf } from "./blocks.ts";
import { AN_ACTION, worthOfStrike } from "./worth.ts";

interface AttackPlan {
  /** The attack to begin with. */
  readonly strike: Strike | undefined;
  readonly worth: number;
}

/** The best that so many actions can do after a move: a free shot first, then the weapon and aim that pay most. */
export type AttackPlanner = (route: Route, actions: number) => AttackPlan;

const NO_ATTACK: AttackPlan = { strike: undefined, worth: 0 };

/** What an attack is worth does not depend on the hex that it comes from, so each is weighed once. */
export function attackPlanner(state: Seals, attacker: Fighter, foes: readonly Fighter[]): AttackPlanner {
  const most = actionsLeft(attacker);
  const weapons = attacker.weapons.filter(
    (weapon) => weapon.cost <= most && (weapon.kind !== "pistol" || !checkShot(attacker, weapon)),
  );
  if (weapons.length === 0) return () => NO_ATTACK;
  const longest = weapons.reduce((most, { range }) => Math.max(most, range), 0);
  /** The plans weighed so far, indexed by the actions spent on the move, the foe, the manner and the weapon. */
  const known: (AttackPlan | undefined)[] = new Array(foes.length * 2 * weapons.length);
  const mayAmbush = !turnOf(state).ambushed;
  return (route, actions) => {
    let free = NO_ATTACK;
    let paid = NO_ATTACK;
    for (let index = 0; index < foes.length; index += 1) {
      const target = foes[index];
      const away = target ? hexes.distance(route.to, target.at) : 0;
      if (!target || away > longest) continue;
      const isAmbushed = mayAmbush && isAmbushAfter(state, attacker, route, target);
      let key = (((most - actions) * foes.length + index) * 2 + Number(isAmbushed)) * weapons.length - 1;
      for (const weapon of weapons) {
        key += 1;
        if (away > weapon.range || weapon.cost > actions) continue;
        known[key] ??= bestAim(state, attacker, target, weapon, isAmbushed ? "ambush" : "plain", actions);
        const plan = known[key] ?? NO_ATTACK;
        if (plan.worth <= (weapon.cost === 0 ? free : paid).worth) continue;
        if (!canAttackFrom(state, attacker, weapon, route.to, target.at)) continue;
        if (weapon.cost === 0) free = plan;
        else paid = plan;
      }
    }
    return free.strike ? { strike: free.strike, worth: free.worth + paid.worth } : paid;
  };
}

/** S9 */
function isAmbushAfter(state: Seals, attacker: Fighter, route: Route, target: Fighter): boolean {
  return isAmbush(state, attacker, target, isBehind(route.to, target) && !isFollowed(route, attacker, target));
}

/** Walking round somebody does not get behind them, since they turn to follow. */
function isFollowed({ before, to }: Route, mover: Fighter, watcher: Fighter): boolean {
  return before !== undefined && (follows(watcher, mover, before.to, to) || isFollowed(before, mover, watcher));
}

function bestAim(
  state: Seals,
  attacker: Fighter,
  target: Fighter,
  weapon: Weapon,
  manner: Strike["manner"],
  actions: number,
): AttackPlan {
  const isSpared =
    weapon.kind === "pistol"
      ? holdsFire(state, attacker, target)
      : weapon.cost === 0 && hasTriedFree(state, weapon.name, target);
  if (isSpared) return NO_ATTACK;
  let best = NO_ATTACK;
  const mostAim = Math.min(actions - weapon.cost, Math.max(0, defenceOf(target) - 1));
  for (let aim = 0; aim <= mostAim; aim += 1) {
    const strike: Strike = { attacker, target, weapon, aim, manner };
    const worth = weapon.cost === 0 ? worthOfShot(state, strike) : worthOfRepeating(state, strike, actions);
    if (worth > best.worth) best = { strike, worth };
  }
  // Urgency counts only by its root. Heroes move and strike in one turn, so in full it would send them to and fro
  // across the fight.
  return { strike: best.strike, worth: best.worth * Math.sqrt(urgencyOf(state, attacker, target)) };
}

/** Aiming a shot takes actions from reloading, but a shot that could hit is always better than none. */
function worthOfShot(state: Seals, strike: Strike): number {
  const volley = strike.target.block.blocks > 0 ? Math.max(1, volleyOf(strike.attacker)) : 1;
  const worth = worthOfStrike(strike) * shareThrough(state, strike, volley);
  return Math.max(worth - strike.aim * AN_ACTION, worth / 100);
}

/** The worth of making the same attack as often as the actions allow. Only the first can be an ambush. */
function worthOfRepeating(state: Seals, strike: Strike, actions: number): number {
  const { attacker, target, weapon, aim } = strike;
  const count = Math.floor(actions / (weapon.cost + aim));
  const first = worthOfStrike(strike);
  const later =
    count > 1 && strike.manner === "ambush" ? worthOfStrike({ attacker, target, weapon, aim, manner: "plain" }) : first;
  return (first + (count - 1) * later) * shareThrough(state, strike, count);
}
