import { canAttackFrom } from "../../combat/attack.ts";
import { owedFor, pistolsOf, shotsLeft } from "../../combat/pistols.ts";
import type { Strike } from "../../combat/strike.ts";
import type { Weapon } from "../../model/content.ts";
import type { Seals } from "../../model/state.ts";
import { actionsLeft } from "../../model/stats.ts";
import { shareThrough, volleyOf } from "./blocks.ts";
import { worthOfStrike } from "./worth.ts";

/** S22: a quick reload and its shot can be the cheaper attack, and more attacks get past more blocks. */
export function pistolBetterThan(state: Seals, blow: Strike, worth: number): Weapon | undefined {
  const { attacker, target, weapon } = blow;
  if (weapon.cost === 0 || attacker.unloaded.length === 0 || volleyOf(attacker) > 0) return undefined;
  const actions = actionsLeft(attacker);
  const worthWith = (each: Weapon) => worthOfStrike({ ...blow, weapon: each, aim: 0 });
  return pistolsOf(attacker).find((pistol) => {
    const owed = owedFor(attacker, pistol);
    if (owed === undefined || !canAttackFrom(state, attacker, pistol, attacker.at, target.at)) return false;
    for (let shots = 1; shots <= shotsLeft(attacker) && shots * owed <= actions; shots += 1) {
      const blows = Math.floor((actions - shots * owed) / weapon.cost);
      const share = shareThrough(state, { ...blow, aim: 0 }, shots + blows);
      if ((shots * worthWith(pistol) + blows * worthWith(weapon)) * share > worth) return true;
    }
    return false;
  });
}
