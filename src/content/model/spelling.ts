import { distance } from "fastest-levenshtein";
import { cut, fold, UNPRINTABLE } from "../../engine/names.ts";
import { STAND_INS, SYNONYMS } from "./vocabulary.ts";

/** Longer than any field, word or name. */
const LONGEST = 48;

/** Text without stray, doubled, non-breaking or invisible spaces. */
export function tidy(text: string): string {
  return text
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .replace(/[^\S\n]+/g, " ")
    .trim();
}

/** A name that is far too long, cut to one that still is: normalising a long run of accents takes quadratic time. */
export function cutIfHuge(name: string): string {
  return cut(name, LONGEST * 4);
}

/** Enough of what somebody wrote for them to find it again, on one line. */
export function excerpt(text: string): string {
  const start = cut(text, LONGEST).split(UNPRINTABLE).join(" ");
  return text.length > LONGEST ? `${start}…` : start;
}

/** The words that may stand in one place, and all the ways of writing them. */
export class Lexicon {
  private readonly spellings = new Map<string, string>();

  constructor(readonly words: readonly string[]) {
    for (const [standIn, word] of Object.entries(STAND_INS)) {
      if (words.includes(word)) this.learn([standIn, ...synonymsOf(standIn)], word);
    }
    for (const word of words) this.learn(synonymsOf(word), word);
    for (const word of words) this.learn([word], word);
  }

  /** A spelling that is learnt later takes the place of an earlier one. */
  private learn(spellings: readonly string[], word: string): void {
    for (const spelling of spellings) {
      this.spellings.set(keyOf(spelling), word);
      // German without its umlauts: Ruestung.
      this.spellings.set(keyOf(spelling.normalize("NFD").replaceAll("\u0308", "e")), word);
    }
  }

  meant(typed: string): string | undefined {
    if (this.words.includes(typed)) return typed;
    return typed && typed.length <= LONGEST ? this.spellings.get(keyOf(typed)) : undefined;
  }

  nearest(typed: string): string | undefined {
    return nearest(keyOf(cut(typed, LONGEST)), this.spellings);
  }
}

export const YES_OR_NO: Lexicon = new Lexicon(["yes", "no"]);

function synonymsOf(word: string): string[] {
  return SYNONYMS[word]?.split(", ") ?? [];
}

/** What the most similar key stands for, if it is similar enough for a typo. */
export function nearest(typed: string, known: ReadonlyMap<string, string>): string | undefined {
  let best: string | undefined;
  let bound = Math.max(1, Math.floor(typed.length / 3)) + 1;
  for (const [key, meaning] of known) {
    if (Math.abs(key.length - typed.length) >= bound) continue;
    const edits = editsBetween(typed, key);
    if (edits < Math.min(bound, key.length, typed.length)) [best, bound] = [meaning, edits];
  }
  return best;
}

/** Two letters swapped are one typo, not two. */
function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && [...a].sort().join() === [...b].sort().join() ? 1 : edits;
}

/** Also drops a remark in brackets, as in `Attack (dice)`. A sign before a digit stays, or -1 would be yes. */
function keyOf(typed: string): string {
  return fold(typed)
    .replace(/(?<=\S) ?\(.*\)$|[\s_'"*:]|[-./](?!\d)/g, "")
    .replace(/(?<=...)s$/, "");
}
