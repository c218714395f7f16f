import type { Fitting } from "../../../engine/game/fitting.ts";
import { fittingOf } from "../../skirmish/tactics/fitting.ts";
import type { Tuning } from "../../skirmish/tactics/plans.ts";
import { MOST_DICE, type Spell } from "../model/content.ts";
import type { Fighter, Quest } from "../model/state.ts";

export const TUNING: Tuning<Fighter> = {
  stepped({ block, spells }, steps) {
    // The defence falls with every third step down. It never rises, since that would only draw a fight out.
    const lost = Math.min(0, Math.trunc(steps / 3));
    const [attack, defence] = [moved(block.attack, steps - lost), moved(block.defence, lost)];
    const fewer = spells.map((spell) => withFewerUses(spell, steps));
    const isWeaker = fewer.some((spell, index) => spell !== spells[index]);
    return { block: { ...block, attack, defence }, magic: isWeaker ? { spells: fewer } : undefined };
  },
  copyOf: (enemy, newcomer) => ({ ...enemy, ...newcomer, phases: enemy.phases, start: newcomer.at }),
  isEssential: ({ essential }) => essential,
  noMagic: { spells: [] },
};

export const FITTING: Fitting<Quest> = fittingOf(TUNING, (difficulty) => ({
  commands: 55_000,
  ...(difficulty === "easy" ? { rounds: 9, onFeet: 0.9 } : { rounds: 15 }),
}));

/** Whoever had any dice keeps at least one. */
function moved(dice: number, by: number): number {
  return Math.min(Math.max(dice + by, Math.min(dice, 1)), MOST_DICE);
}

/** A spell needs no roll, so fewer dice alone would leave a lone hero no chance against it. */
function withFewerUses(spell: Spell, steps: number): Spell {
  if (steps >= 0) return spell;
  const uses = steps > -5 ? 1 : 0;
  return (spell.uses ?? Number.POSITIVE_INFINITY) > uses ? { ...spell, uses } : spell;
}
