import type { MessageKey } from "./message-keys.generated.ts";

/** The keys that end in a name which a game or a command declares. `tests/locales.test.ts` checks those. */
type DeclaredKey =
  `${"game" | "help" | "rule" | "house-rule" | "list" | "field" | "term" | "command" | "option"}-${string}`;

export type Key = MessageKey | DeclaredKey;

/** All that can follow `Start` in a message's key. */
export type KeysAfter<Start extends string, K = MessageKey> = K extends `${Start}${infer Rest}` ? Rest : never;

/** Something to be said, in no language yet. `key` names a message in `locales/`. */
export interface Phrase {
  readonly key: Key;
  readonly args?: Args;
}

export interface Series {
  readonly items: readonly Arg[];
  readonly joinedBy: "and" | "or" | "comma" | "dot";
}

/** By their id. */
type Reference = { readonly user: string } | { readonly role: string };

/** The words that an older release stored, with their emphasis. */
interface Markup {
  readonly markup: string;
}

/** A string is always taken for somebody's text: it is escaped, never read as markup. */
export type Arg = string | number | Phrase | Series | Reference | Markup;
export type Args = Readonly<Record<string, Arg>>;

export function say(key: Key, args?: Args): Phrase {
  return { key, args };
}

export function allOf(items: readonly Arg[]): Series {
  return { items, joinedBy: "and" };
}

export function oneOf(items: readonly Arg[]): Series {
  return { items, joinedBy: "or" };
}

export function listOf(items: readonly Arg[]): Series {
  return { items, joinedBy: "comma" };
}

/** Keeps apart items that have commas of their own. */
export function groupsOf(items: readonly Arg[]): Series {
  return { items, joinedBy: "dot" };
}

/** The first few items, for a hint that must stay short. */
export function someOf(items: readonly Arg[], most = 8): Series {
  return oneOf(firstOf(items, most));
}

/** So many items, and then how many more there are. */
export function firstOf(items: readonly Arg[], most: number): readonly Arg[] {
  return items.length <= most ? items : [...items.slice(0, most), say("and-more", { count: items.length - most })];
}
