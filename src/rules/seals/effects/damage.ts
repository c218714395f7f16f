import { amountOf } from "../../../engine/effects/amounts.ts";
import { immunityAgainst, land } from "../../../engine/effects/apply-effect.ts";
import type { Effect } from "../../../engine/effects/effects.ts";
import { bonusTo } from "../../../engine/effects/marks.ts";
import { wound } from "../../skirmish/actions/life.ts";
import type { SealsPlay } from "../model/events.ts";
import type { Damage, Fighter, Source } from "../model/state.ts";

/** S13 */
const ARMOUR = { light: 1, medium: 2, heavy: 3 } as const;

/** S13: `reduction` and the seals that give some add to the armour. */
function armourOf(fighter: Fighter): number {
  const { armour, reduction } = fighter.block;
  return Math.max(0, (armour ? ARMOUR[armour] : 0) + reduction + bonusTo("reduction", fighter));
}

/** S13: armour counts once a hit, never takes it below 0, and does nothing against piercing damage. */
export function lifeLost({ base, ambush, armour, piercing }: Damage): number {
  return Math.max(0, base + ambush - armour) + piercing;
}

/** S15: all the damage among some effects, as one hit. Dice that have yet to be rolled count as their mean. */
export function effectDamage(effects: readonly Effect[], power: number, target: Fighter): Damage {
  let [base, piercing] = [0, 0];
  for (const effect of effects) {
    if (effect.kind !== "damage" || immunityAgainst(effect, target)) continue;
    const amount = amountOf(effect, power);
    if (effect.piercing) piercing += amount;
    else base += amount;
  }
  return { base, ambush: 0, armour: armourOf(target), piercing };
}

export function inflict(play: SealsPlay, target: Fighter, source: string, damage: Damage): void {
  play.emit({ type: "damaged", who: target.id, source, damage });
  wound(play, target, lifeLost(damage));
}

/** The damage among some effects that reaches somebody, with its dice rolled. */
export function landDamage(play: SealsPlay, effects: readonly Effect[], power: number, target: Fighter): Effect[] {
  return effects.flatMap((effect) => (effect.kind === "damage" && land(play, effect, power, target)) || []);
}

export function inflictEffects(
  play: SealsPlay,
  target: Fighter,
  { name, power }: Pick<Source, "name" | "power">,
  effects: readonly Effect[],
): void {
  const landed = landDamage(play, effects, power, target);
  if (landed.length > 0) inflict(play, target, name, effectDamage(landed, power, target));
}
