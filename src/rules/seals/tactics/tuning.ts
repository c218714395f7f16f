import type { Fitting } from "../../../engine/game/fitting.ts";
import { fittingOf } from "../../skirmish/tactics/fitting.ts";
import type { Tuning } from "../../skirmish/tactics/plans.ts";
import { MOST } from "../model/content.ts";
import { fighterOf } from "../model/kits.ts";
import type { Fighter, Seals } from "../model/state.ts";

/** From each step down on, an enemy's stats are capped at these values. */
const LIMITS_FROM = [
  { step: -1, actions: 4, blocks: 0 },
  { step: -2, actions: 3, power: 1, defence: 4 },
  { step: -3, actions: 2, power: 0, attack: 2 },
  { step: -4, attack: 1, defence: 3 },
  { step: -5, defence: 2, reduction: 0 },
] as const;

export const TUNING: Tuning<Fighter> = {
  stepped({ block: written, deck }, steps) {
    const block = { ...written };
    for (const { step, ...limits } of LIMITS_FROM) {
      for (const [stat, most] of steps <= step ? Object.entries(limits) : []) {
        Object.assign(block, { [stat]: Math.min(Reflect.get(block, stat), most) });
      }
    }
    // A weak weapon does nothing through thick armour, however little life is behind it.
    if (steps <= -3 && block.armour) block.armour = "light";
    if (steps <= -5) delete block.armour;
    // More blows get past a hero's blocks, where more dice alone would only draw the fight out.
    if (steps > 0) block.actions = Math.min(block.actions + 2 * Math.ceil(steps / 2), MOST.actions);
    if (steps > 0) block.attack = Math.min(block.attack + Math.floor(steps / 2), MOST.attack);
    return { block, magic: steps <= -2 && deck.length > 0 ? { deck: [] } : undefined };
  },
  copyOf: (enemy, newcomer) => {
    const { block, weapons, spells, bestiary, initiative, phases } = enemy;
    return { ...fighterOf(newcomer, { block, weapons, spells }, bestiary), initiative, ...(phases && { phases }) };
  },
  isEssential: () => false,
  noMagic: { spells: [], deck: [] },
};

export const FITTING: Fitting<Seals> = fittingOf(TUNING, () => ({ commands: 55_000, rounds: 12 }));
