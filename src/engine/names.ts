import { LIMITS } from "./limits.ts";
import type { KeysAfter } from "./phrase.ts";
import { say, someOf } from "./phrase.ts";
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

const LIGATURES: Readonly<Record<string, string>> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", "’": "'" };

/** Line breaks, control codes and direction overrides: all that could break a layout. */
export const UNPRINTABLE: RegExp = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

/** ASCII words with single spaces, which most names are. */
const PLAIN_NAME = /^[!-~]+(?: [!-~]+)*$/;

/** A name without letter case, accents or stray spaces. */
export function fold(name: string): string {
  if (PLAIN_NAME.test(name)) return name.toLowerCase();
  const lower = name.toLowerCase().trim().replace(/\s+/g, " ");
  if (!/[^ -~]/.test(lower)) return lower;
  return lower
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[ßæœøłđ’]/g, (letter) => LIGATURES[letter] ?? letter);
}

export function byName<T extends Named>(name: string, candidates: readonly T[]): T | undefined {
  const exact = candidates.find((candidate) => candidate.name === name);
  if (exact) return exact;
  const folded = fold(name);
  return candidates.find((candidate) => fold(candidate.name) === folded);
}

/** A finder that also knows each name in the readers' language. A whole name wins over a part of one. */
export function finder(translate: (name: string) => string): Find {
  return (typed, candidates, kind) => {
    const exact = byName(typed, candidates);
    if (exact) return exact;
    const wanted = fold(typed);
    const matching = (test: (name: string) => boolean) =>
      candidates.filter(({ name }) => test(fold(name)) || test(fold(translate(name))));
    const whole = matching((name) => name === wanted);
    const found = whole.length > 0 || !wanted ? whole : matching((name) => ` ${name}`.includes(` ${wanted}`));
    if (found[0] && found.length === 1) return found[0];
    if (found.length > 1) return refuse("ambiguous-name", { typed, names: someOf(namesOf(found)) });
    const hint = candidates.length > 0 ? say("try-names", { names: someOf(namesOf(candidates)) }) : undefined;
    return refuse("unknown-name", { typed, kind: say(`kind-${kind}`) }).hint(hint);
  };
}

export const findByName: Find = finder((name) => name);

export function namesOf(named: readonly Named[]): string[] {
  return named.map(({ name }) => name);
}

export function checkName(name: string): Objection {
  if (UNPRINTABLE.test(name) || !/[\p{L}\p{N}\p{P}\p{S}]/u.test(name)) return refuse("name-unprintable");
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

function numbered(base: string, number: number): string {
  const suffix = ` ${number}`;
  return cut(base, LIMITS.nameLength - suffix.length).trimEnd() + suffix;
}
