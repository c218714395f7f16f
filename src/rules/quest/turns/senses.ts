import { hasEffect } from "../../../engine/effects/effects.ts";
import { windUpOf } from "../../skirmish/actions/wind-ups.ts";
import type { Senses } from "../../skirmish/enemies/intents.ts";
import { layout } from "../../skirmish/model/field.ts";
import { usesLeft } from "../actions/spells.ts";
import { isInRange } from "../actions/targets.ts";
import { worthOfAttack } from "../actions/worth.ts";
import type { Fighter, Quest } from "../model/state.ts";

export const SENSES: Senses<Quest, Fighter> = {
  canStrike: (state, striker, from, at) => isInRange(state, from, at, rangeOf(striker)),
  // Q4: whoever moves does not strike in that turn.
  postsOf: (_, { at }) => [at],
  stepsBetween: ({ field }, from, to) => layout(field).steps(from, to),
  worthOf: worthOfAttack,
  isBusy: (state, striker) => windUpOf(state, striker) !== undefined,
};

/** That of their attack, or of a spell that does damage and has a use left. */
function rangeOf(striker: Fighter): number {
  let longest = striker.block.range;
  for (const spell of striker.spells) {
    if (spell.range <= longest || !hasEffect(spell, "damage")) continue;
    if (usesLeft(striker, spell) > 0) longest = spell.range;
  }
  return longest;
}
