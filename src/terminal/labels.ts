import { fold } from "../engine/names.ts";
import { type Choice, choicesOf, type Message } from "../views/message.ts";

/** A chance to hit, or the dots of a button that opens a menu. */
const TRIMMING = /\s*(\(\d+\s*%\)|…)$/;
const MOST_MESSAGES_KEPT = 50;

/** The choices that are on offer in a channel. As in Discord, a screen takes the controls off the one before it. */
export class Offers {
  /** Newest first, each with the user for whom it was private. */
  private messages: { readonly only?: string; readonly isScreen: boolean; readonly choices: readonly Choice[] }[] = [];

  note(user: string, { private: isPrivate, screen, controls = [] }: Message): void {
    const older = this.messages.filter(({ isScreen }) => !(isScreen && screen)).slice(0, MOST_MESSAGES_KEPT);
    const choices = controls.flatMap(choicesOf);
    this.messages =
      choices.length > 0
        ? [{ only: isPrivate ? user : undefined, isScreen: Boolean(screen), choices }, ...older]
        : older;
  }

  /** A list for each message that a user can see, newest first. */
  to(user: string): (readonly Choice[])[] {
    return this.messages.filter(({ only = user }) => only === user).map(({ choices }) => choices);
  }
}

/**
 * The choices that `tap` may mean. A whole label wins. Failing that it is the newest message that has the words, where
 * `Attack Goblin 1` is not mistaken for `Attack Goblin 10`.
 */
export function labelled(typed: string, messages: readonly (readonly Choice[])[]): Choice[] {
  const wanted = fold(typed);
  const whole = messages
    .flat()
    .find(({ label, icon }) => fold(label) === wanted || fold(`${icon} ${label}`) === wanted);
  if (whole) return [whole];
  const endsSo = ({ label }: Choice) => ` ${fold(label.replace(TRIMMING, ""))}`.endsWith(` ${wanted}`);
  const found = messages.flatMap((choices) => [
    choices.filter(endsSo),
    choices.filter(({ label }) => fold(label).includes(wanted)),
  ]);
  return found.find((choices) => choices.length > 0) ?? [];
}
