import { fold } from "../engine/names.ts";
import type { Choice } from "../views/message.ts";

/** A chance to hit, or the dots of a button that opens a menu. */
const TRIMMING = /\s*(\(\d+\s*%\)|…)$/;

/**
 * The choices that `tap` may mean, given each message's, newest first. A whole label wins. Failing that it is the
 * newest message that has the words, where `Attack Goblin 1` is not mistaken for `Attack Goblin 10`.
 */
export function labelled(typed: string, messages: readonly (readonly Choice[])[]): Choice[] {
  const wanted = fold(typed);
  const whole = messages.flat().find(({ label }) => fold(label) === wanted);
  if (whole) return [whole];
  for (const choices of messages) {
    const within = choices.filter(({ label }) => fold(label).includes(wanted));
    const ending = within.filter(({ label }) => ` ${fold(label.replace(TRIMMING, ""))}`.endsWith(` ${wanted}`));
    if (within.length > 0) return ending.length > 0 ? ending : within;
  }
  return [];
}
