import { asMarks, examplesOf, readEffectText } from "../../content/typed/effect-text.ts";
import type { Vocabulary, WrittenEffect } from "../../engine/effects/effect-format.ts";
import { usualNameOf } from "../../engine/effects/immunity.ts";
import type { RuleSet } from "../../engine/game/rule-set.ts";
import { say } from "../../engine/phrase.ts";
import { Refusal } from "../../engine/refusal.ts";
import { orThrow, UserError } from "../../engine/user-error.ts";
import type { Context } from "./context.ts";
import type { Suggestion } from "./options.ts";
import { earlierItemsOf } from "./suggestions.ts";

/** A game's effects, with the elements of all the seals that the caller can use. */
export function vocabularyOf(context: Context, rules: RuleSet): Vocabulary {
  const { vocabulary } = rules;
  if (!vocabulary.hasPacksElements) return vocabulary;
  const own = (context.library(rules).spells ?? []).flatMap((spell) =>
    "element" in spell ? usualNameOf(String(spell.element)) : [],
  );
  return { ...vocabulary, elements: [...new Set([...vocabulary.elements, ...own])] };
}

/** Effects for a spell or a trap, which have no condition to lift. */
export function effectsIn(typed: string, vocabulary: Vocabulary): readonly WrittenEffect[] {
  const { effects, lifted } = orThrow(readEffectText(typed, vocabulary));
  if (lifted.length > 0) throw new UserError(say("effect-lifts-nothing"));
  return effects;
}

/** What has been typed comes first, since a client sends the suggestion that is picked. After a comma, examples follow it. */
export function suggestEffects(typed: unknown, vocabulary: Vocabulary, more: readonly string[] = []): Suggestion[] {
  const text = String(typed ?? "");
  const start = earlierItemsOf(text);
  const own = readEffectText(text, vocabulary) instanceof Refusal ? [asMarks(text, vocabulary) ?? []].flat() : [text];
  return [...own, ...[...examplesOf(vocabulary), ...more].map((example) => start + example)].map((value) => ({
    label: value,
    value,
  }));
}
