import { liftingOf, readEffectText } from "../../content/typed/effect-text.ts";
import { onCombatants, readEffects } from "../../engine/effects/effect-format.ts";
import { immunitiesOf } from "../../engine/effects/immunity.ts";
import type { RawOptions } from "../../engine/game/request.ts";
import { LIMITS } from "../../engine/limits.ts";
import { byName } from "../../engine/names.ts";
import { orThrow } from "../../engine/user-error.ts";
import { direct } from "../../fights/changing/directions.ts";
import { type Command, command } from "../core/command.ts";
import type { Context } from "../core/context.ts";
import { suggestEffects, vocabularyOf } from "../core/effects.ts";
import { required, type Suggestion, text } from "../core/options.ts";
import { earlierItemsOf, suggestCombatants } from "../core/suggestions.ts";

export const gmEffect: Command = command({
  name: "gm effect",
  access: "gm",
  options: {
    who: required(text("effect-who", suggestSeveral)),
    effect: required(text("effect-effect", suggestRulings)),
    note: text("effect-note"),
  },
  run(context, { who, effect, note }) {
    const { effects, lifted } = orThrow(
      readEffectText(effect, onCombatants(vocabularyOf(context, context.fight.rules))),
    );
    context.fight.keepAsGiven(note && note.length <= LIMITS.nameLength ? note : undefined);
    return direct(context, {
      verb: "effect",
      targets: targetsIn(context, who),
      effects: readEffects(effects),
      lifted,
      note,
    });
  },
});

/** What lies on the targets can be lifted, and with no target yet, what lies on anybody. */
function suggestRulings(context: Context, { who, effect }: RawOptions): Suggestion[] {
  const { fight, caller } = context;
  const vocabulary = onCombatants(vocabularyOf(context, fight.rules));
  const { figures } = fight.sceneFor(caller.user.id);
  const target = byName(String(who ?? ""), figures);
  const liftings = (target ? [target] : figures).flatMap(({ statuses = [] }) => statuses.map(liftingOf));
  const immunities = immunitiesOf(vocabulary)
    .slice(1)
    .map((name) => `immune to ${name}`);
  return suggestEffects(effect, vocabulary, [...new Set(liftings), ...immunities]);
}

/** A name may have a comma of its own. */
function targetsIn(context: Context, typed: string): string[] {
  const isOne = byName(typed, context.fight.rosterFor(context.caller.user.id)) !== undefined;
  const parts = isOne ? [typed] : typed.split(/[,;]/).filter((part) => part.trim());
  return [...new Set((parts.length > 0 ? parts : [typed]).map((part) => context.combatantNamed(part.trim())))];
}

function suggestSeveral(context: Context, { who = "" }: RawOptions): Suggestion[] {
  const start = earlierItemsOf(String(who));
  return suggestCombatants(context).map(({ label, value }) => ({ label: start + label, value: start + value }));
}
