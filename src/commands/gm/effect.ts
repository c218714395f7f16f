import { readEffectText } from "../../content/effect-text.ts";
import { onCombatants, readEffect } from "../../engine/effect-format.ts";
import { LIMITS } from "../../engine/limits.ts";
import { byName } from "../../engine/names.ts";
import type { RawOptions } from "../../engine/request.ts";
import { orThrow } from "../../engine/user-error.ts";
import { direct } from "../../fights/directions.ts";
import type { Command } from "../core/command.ts";
import { command } from "../core/command.ts";
import type { Context } from "../core/context.ts";
import { suggestEffects } from "../core/effects.ts";
import type { Suggestion } from "../core/options.ts";
import { required, text } from "../core/options.ts";
import { suggestCombatants } from "../core/suggestions.ts";

export const gmEffect: Command = command({
  name: "gm effect",
  access: "gm",
  options: {
    who: required(text("effect-who", suggestSeveral)),
    effect: required(
      text("effect-effect", ({ fight }, { effect }) => {
        const vocabulary = onCombatants(fight.rules.vocabulary);
        return suggestEffects(
          effect,
          vocabulary,
          vocabulary.conditions.map((condition) => `no ${condition}`),
        );
      }),
    ),
    note: text("effect-note"),
  },
  run(context, { who, effect, note }) {
    const { effects, lifted } = orThrow(readEffectText(effect, onCombatants(context.fight.rules.vocabulary)));
    context.fight.keepAsGiven(note && note.length <= LIMITS.nameLength ? note : undefined);
    return direct(context, {
      verb: "effect",
      targets: targetsIn(context, who),
      effects: effects.map(readEffect),
      lifted,
      note,
    });
  },
});

/** A name may have a comma of its own. */
function targetsIn(context: Context, typed: string): string[] {
  const isOne = byName(typed, context.fight.rosterFor(context.caller.user.id)) !== undefined;
  const parts = isOne ? [typed] : typed.split(/[,;]/).filter((part) => part.trim());
  return [...new Set((parts.length > 0 ? parts : [typed]).map((part) => context.combatantNamed(part.trim())))];
}

function suggestSeveral(context: Context, { who = "" }: RawOptions): Suggestion[] {
  const typed = String(who);
  const start = typed.includes(",") ? `${typed.slice(0, typed.lastIndexOf(","))}, ` : "";
  return suggestCombatants(context).map(({ label, value }) => ({ label: start + label, value: start + value }));
}
