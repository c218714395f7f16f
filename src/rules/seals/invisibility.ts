import type { Effect } from "../../engine/effects.ts";
import { suffers } from "../../engine/marks.ts";
import { endSeal } from "./active-seals.ts";
import type { Fighter, Seals, SealsPlay } from "./state.ts";

export function veils(effect: Effect): boolean {
  return effect.kind === "condition" && effect.condition === "invisible";
}

/** S9: attacking or harming ends invisibility and the seal that gave it. So does being walked into. */
export function giveAway(play: SealsPlay, fighter: Fighter): void {
  if (suffers(fighter, "invisible")) {
    play.emit({ type: "reappeared", who: fighter.id });
    for (const active of play.state.seals) {
      if (active.bearers.includes(fighter.id) && active.seal.effects.some(veils)) endSeal(play, active, "broken");
    }
  }
  if (fighter.hidden) play.emit({ type: "revealed", who: fighter.id });
}

/** S9: it cannot be regained in that turn. */
export function canVanish(state: Seals, fighter: Fighter): boolean {
  return !state.turns.at(-1)?.unveiled.includes(fighter.id);
}
