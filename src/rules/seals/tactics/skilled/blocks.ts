import { hexes } from "../../../../geometry/hexes.ts";
import { stands } from "../../../skirmish/model/state.ts";
import { blocksLeft } from "../../combat/blocks.ts";
import { checkShot, pistolsOf, shotsLeft } from "../../combat/pistols.ts";
import { chanceToHit, type Strike } from "../../combat/strike.ts";
import type { Fighter, Seals } from "../../model/state.ts";
import { isAlert } from "../../model/stats.ts";

/** The share of a hit's worth that is left when it is blocked. S12: a used block helps only those who strike later in the round. */
const BLOCKED = { followed: 0.5, alone: 0.05 };

export function blocksOf(target: Fighter): number {
  return isAlert(target) ? blocksLeft(target) : 0;
}

function isFollowedUp(state: Seals, attacker: Fighter, target: Fighter): boolean {
  return state.combatants.some(
    (ally) =>
      ally.side === attacker.side &&
      stands(ally) &&
      state.pending.includes(ally.id) &&
      ally.weapons.some(({ range }) => hexes.distance(ally.at, target.at) <= ally.block.move + range),
  );
}

/** S11: the share of their worth that so many attacks keep, since blocks stop the first hits. */
export function shareThrough(state: Seals, strike: Strike, count: number): number {
  const blocks = blocksOf(strike.target);
  const chance = blocks > 0 ? Math.min(0.999, chanceToHit(strike)) : 0;
  if (chance === 0) return 1;
  let [stopped, exactly, more] = [0, (1 - chance) ** count, 1];
  for (let hits = 0; hits < Math.min(blocks, count); hits += 1) {
    more -= exactly;
    stopped += more;
    exactly *= ((count - hits) / (hits + 1)) * (chance / (1 - chance));
  }
  const left = isFollowedUp(state, strike.attacker, strike.target) ? BLOCKED.followed : BLOCKED.alone;
  return 1 - (1 - left) * Math.min(1, stopped / (count * chance));
}

/** The shots that can be fired without reloading. */
export function volleyOf(gunner: Fighter): number {
  return Math.min(shotsLeft(gunner), pistolsOf(gunner).filter((pistol) => !checkShot(gunner, pistol)).length);
}

/** Shots that would all be blocked are saved, until enough pistols are loaded for one to get through. */
export function holdsFire(state: Seals, gunner: Fighter, target: Fighter): boolean {
  const blocks = blocksOf(target);
  if (blocks === 0 || gunner.unloaded.length === 0 || gunner.block.actions === 0) return false;
  const fullVolley = Math.min(shotsLeft(gunner) + gunner.spent.shots, pistolsOf(gunner).length);
  return volleyOf(gunner) <= blocks && fullVolley > blocks && !isFollowedUp(state, gunner, target);
}
