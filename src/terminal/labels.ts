import { fold } from "../engine/names.ts";
import type { Choice } from "../views/message.ts";

/** A chance to hit, or the dots of a button that opens a menu. */
const TRIMMING = /\s*(\(\d+\s*%\)|…)$/;

/**
 * The choices that `tap` may mean, given each message's, newest first, and all that could be tapped now though no
 * message may show it. A whole label wins. Failing that it is the newest message that has the words, where
 * `Attack Goblin 1` is not mistaken for `Attack Goblin 10`.
 */
export function labelled(
  typed: string,
  messages: readonly (readonly Choice[])[],
  current: readonly Choice[] = [],
): Choice[] {
  const wanted = fold(typed);
  const [newest = [], ...older] = messages;
  const lists = [newest, current, ...older];
  const whole = lists.flat().find(({ label, icon }) => fold(label) === wanted || fold(`${icon} ${label}`) === wanted);
  if (whole) return [whole];
  for (const choices of lists) {
    const fitting = choices.filter(({ label }) => fold(label).includes(wanted));
    // One choice can be listed in two wordings.
    const within = fitting.filter(({ id }, index) => fitting.findIndex((other) => other.id === id) === index);
    const ending = within.filter(({ label }) => ` ${fold(label.replace(TRIMMING, ""))}`.endsWith(` ${wanted}`));
    if (within.length > 0)
      return choices === current ? plainest(ending.length > 0 ? ending : within) : ending.length > 0 ? ending : within;
  }
  return [];
}

/** Among everything, `Attack Wolf` means the plain attack, and not one of its many longer variants. */
function plainest(choices: readonly Choice[]): Choice[] {
  const stemOf = ({ label }: Choice) => label.replace(TRIMMING, "");
  return choices.filter(
    (choice) =>
      !choices.some(
        (other) =>
          stemOf(choice).startsWith(`${stemOf(other)} `) && !/^ \d/.test(stemOf(choice).slice(stemOf(other).length)),
      ),
  );
}
