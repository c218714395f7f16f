import { LIMITS } from "./limits.ts";
import { type Arg, allOf, firstOf, type KeysAfter, listOf, type Series, say, someOf } from "./phrase.ts";
import { type Objection, type Refusal, refuse } from "./refusal.ts";

export interface Named {
  readonly name: string;
}

/** Anything that a pack lists, or that a menu offers. */
export interface Described extends Named {
  /** One emoji. */
  readonly icon?: string;
  /** One line. */
  readonly description?: string;
}

/**
 * Finds what somebody typed among the candidates. `kind` completes the message `kind-…`.
 * A refusal lists candidates, so pass only those that the asker may know of.
 */
export type Find = <T extends Named>(typed: string, candidates: readonly T[], kind: KindOfName) => T | Refusal;

type KindOfName = KeysAfter<"kind-">;

const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
};

/** Line breaks, control codes and direction overrides: all that could break a layout. */
export const UNPRINTABLE: RegExp = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

/** ASCII words with single spaces, which most names are. */
const PLAIN_NAME = /^[!-~]+(?: [!-~]+)*$/;

/** What takes no room, or only looks like a space. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/gu;
/** Accents of Latin and Greek letters, and the vowel points that Hebrew and Arabic mostly go without. */
const ACCENTS =
  /(?<![^\p{sc=Latin}\p{sc=Greek}\p{N}\p{P}\p{S}\p{Z}])\p{M}+|[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652]/gu;
const WORD = /\d+|[\p{L}\p{M}]+|\p{So}/gu;

/** Text with a keyboard's quotes, dashes and dots in place of those that a phone or a word processor makes of them. */
export function plainSigns(text: string): string {
  return text
    .replace(/[‘’‚‛ʼ´′‹›]/g, "'")
    .replace(/[“”„‟″«»]/g, '"')
    .replace(/[\p{Pd}−]/gu, "-")
    .replaceAll("…", "...");
}

/** A name without letter case, accents or stray spaces. Marks that make another letter, as in й or バ, stay. */
export function fold(name: string): string {
  if (PLAIN_NAME.test(name)) return name.toLowerCase();
  return plainSigns(name)
    .normalize("NFKD")
    .toLowerCase()
    .replace(INVISIBLE, "")
    .replace(ACCENTS, "")
    .replace(/[ßæœøłđıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/\s+/g, " ")
    .trim()
    .normalize();
}

export function byName<T extends Named>(name: string, candidates: readonly T[]): T | undefined {
  const exact = candidates.find((candidate) => candidate.name === name);
  if (exact) return exact;
  const folded = fold(name);
  return candidates.find((candidate) => fold(candidate.name) === folded);
}

/**
 * A finder that also knows each name in the readers' language, and failing that as their sentences show it.
 * A whole name wins over a part of one.
 */
export function finder(translate: (name: string) => string, formsOf: (name: string) => string[] = () => []): Find {
  return (typed, candidates, kind) => {
    const exact = byName(typed, candidates);
    if (exact) return exact;
    const closest = closestTo(typed, candidates, translate);
    const isForm = (form: string) => fold(form) === fold(typed);
    const found = closest.length > 0 ? closest : candidates.filter(({ name }) => formsOf(name).some(isForm));
    if (found[0] && found.length === 1) return found[0];
    if (found.length > 1) return refuse("ambiguous-name", { typed, names: someOf(namesOf(found)) });
    const hint = candidates.length > 0 ? say("try-names", { names: someOf(namesOf(candidates)) }) : undefined;
    return refuse("unknown-name", { typed, kind: say(`kind-${kind}`) }).hint(hint);
  };
}

function closestTo<T extends Named>(typed: string, candidates: readonly T[], translate: (name: string) => string): T[] {
  const spelt = candidates.map((candidate) => ({
    candidate,
    names: [candidate.name, translate(candidate.name)].map(fold),
  }));
  for (const fits of readingsOf(typed)) {
    const found = spelt.filter(({ names }) => names.some(fits));
    if (found.length > 0) return found.map(({ candidate }) => candidate);
  }
  return [];
}

/** Tests of whether a folded name is what was typed, from the strictest to the loosest. A number is never shortened. */
export function readingsOf(typed: string): ((name: string) => boolean)[] {
  const wanted = fold(typed);
  const words = wordsOf(wanted);
  const isWhole = (name: string) => name === wanted;
  if (!wanted) return [isWhole];
  const startsAWord = (name: string) =>
    ` ${name}`
      .split(` ${wanted}`)
      .slice(1)
      .some((rest) => !(/\d$/.test(wanted) && /^\d/.test(rest)));
  // What is spelt like a place or a mention is not short for anything.
  if (words.length === 0 || /^[a-z]\d+$|^<?@/.test(wanted)) return [isWhole, startsAWord];
  const hasSameLetters = (name: string) => wordsOf(name).join("") === words.join("");
  return [isWhole, startsAWord, hasSameLetters, (name) => isShortFor(words, wordsOf(name))];
}

function wordsOf(name: string): string[] {
  return name.match(WORD) ?? [];
}

/** Each word starts one of the name's, in their order: `g rat 2` for Giant Rat 2. */
function isShortFor(words: readonly string[], name: readonly string[]): boolean {
  let matched = 0;
  for (const part of name) {
    const word = words[matched];
    if (word && (/\d/.test(word) ? part === word : part.startsWith(word))) matched += 1;
  }
  return matched === words.length;
}

export const findByName: Find = finder((name) => name);

export function namesOf(named: readonly Named[]): string[] {
  return named.map(({ name }) => name);
}

export function checkName(name: string): Objection {
  if (UNPRINTABLE.test(name) || !/[\p{L}\p{N}\p{P}\p{S}]/u.test(name.replace(INVISIBLE, "")))
    return refuse("name-unprintable");
  if (name.length > LIMITS.nameLength) return refuse("name-too-long", { most: LIMITS.nameLength });
  return undefined;
}

/** Cuts text to a length without splitting a surrogate pair. */
export function cut(text: string, length: number): string {
  return text.length <= length ? text : text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
}

/** Names for newcomers that nobody has yet. Several are numbered, and so is one whose name is taken. */
export function freshNames(base: string, count: number, taken: readonly Named[]): string[] {
  const used = new Set(taken.map(({ name }) => fold(name)));
  if (count === 1 && !used.has(fold(base)) && !used.has(fold(numbered(base, 1)))) return [base];
  const names: string[] = [];
  for (let number = used.has(fold(base)) ? 2 : 1; names.length < count; number += 1) {
    if (!used.has(fold(numbered(base, number)))) names.push(numbered(base, number));
  }
  return names;
}

/** `Goblin` for `Goblin 2`. */
export function withoutNumber(name: string): string {
  return name.replace(/ \d+$/, "");
}

/** `Goblin` for `Goblin 2`, and for the `Goblin+` that a one-off's stat block is called. */
export function baseOf(name: string): string {
  return name.replace(/ \d+$|\+$/, "");
}

/** Copies that follow each other share their name: `Goblin 1, 2, 4`. */
export function withSharedNames(names: readonly Arg[]): Arg[] {
  const parts = names.map((name) => (typeof name === "string" ? /^(.+) ([1-9]\d?)$/.exec(name) : null));
  return names.map((name, index) => {
    const own = parts[index];
    return own && own[1] === parts[index - 1]?.[1] ? Number(own[2]) : name;
  });
}

const MOST_ON_A_BUTTON = { names: 4, withCopies: 9 };

/** As many as a button has room for. A copy takes little, since it is told by its number. */
export function someNames(all: readonly Named[]): Series {
  const shared = withSharedNames(namesOf(all));
  const starts = shared.flatMap((name, index) => (typeof name === "string" ? index : []));
  const most = Math.min(MOST_ON_A_BUTTON.withCopies, starts[MOST_ON_A_BUTTON.names] ?? shared.length);
  return most < shared.length ? allOf(firstOf(shared, most)) : listOf(shared);
}

function numbered(base: string, number: number): string {
  const suffix = ` ${number}`;
  return cut(base, LIMITS.nameLength - suffix.length).trimEnd() + suffix;
}
