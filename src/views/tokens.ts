import { fold } from "../engine/names.ts";
import type { Figure } from "../engine/scene.ts";

export interface Token extends Figure {
  /** One to three plain letters or digits. No other token has it, and it never looks like a place such as G2. */
  readonly label: string;
}

/** A name as far as a label can use it: "Škriatok 12" has the word `skriatok` and the number `12`. */
interface Spelling {
  readonly words: readonly string[];
  readonly letters: string;
  readonly initial: string;
  readonly number: string;
}

const LONGEST_LABEL = 3;
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
const NO_INITIAL = "x";

/** Gives each figure a label that recalls its name. The order of the figures makes no difference. */
export function tokensOf(figures: readonly Figure[], shownName: (name: string) => string): Token[] {
  const entries = figures.map((figure) => ({ figure, spelling: spell(shownName(figure.name)), label: "" }));
  const queue = entries.toSorted((one, other) => compare(one.figure, other.figure));
  const taken = new Set<string>();
  const claim = (labels: Iterable<string>): string => {
    for (const label of labels) {
      if (taken.has(label)) continue;
      taken.add(label);
      return label;
    }
    return "";
  };
  // First choices go first, so that nobody's makeshift takes the label that is natural for another.
  for (const entry of queue) entry.label = claim(firstChoice(entry.spelling));
  for (const entry of queue) entry.label ||= claim(makeshifts(entry.spelling));
  return entries.map(({ figure, label }) => ({
    ...figure,
    label: label.replace(/[a-z]/, (letter) => letter.toUpperCase()),
  }));
}

function compare(one: Figure, other: Figure): number {
  if (one.name === other.name) return one.side - other.side;
  return one.name < other.name ? -1 : 1;
}

function spell(name: string): Spelling {
  const plain = fold(name).toLowerCase();
  const words: string[] = plain.match(/[a-z]+/g) ?? [];
  const letters = words.join("");
  const number = /(\d{1,3})[^a-z\d]*$/.exec(plain)?.[1] ?? "";
  return { words, letters, initial: letters[0] ?? NO_INITIAL, number };
}

function firstChoice({ words, letters, initial, number }: Spelling): string[] {
  const pair = initial + (words[1]?.[0] ?? letters[1] ?? "");
  if (!number) return letters ? [pair] : [];
  return [number.length === 1 && pair.length === 2 ? pair + number : (number + initial).slice(0, LONGEST_LABEL)];
}

/** From the most telling to the least. The last run alone outnumbers the combatants of any fight. */
function* makeshifts({ letters, initial, number }: Spelling): Generator<string> {
  if (number.length === 1) for (const letter of letters.slice(1)) yield initial + letter + number;
  if (number) for (const letter of letters + ALPHABET) yield number.slice(-2) + letter;
  if (letters.length >= LONGEST_LABEL) yield letters.slice(0, LONGEST_LABEL);
  for (const letter of letters.slice(1) + ALPHABET) yield initial + letter;
  for (const second of ALPHABET) for (const third of ALPHABET) yield initial + second + third;
}
