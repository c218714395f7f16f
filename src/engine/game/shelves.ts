import { CONDITIONS, type Condition } from "../effects/conditions.ts";
import { byName, type Described } from "../names.ts";
import { type KeysAfter, listOf, type Phrase, type Series, say } from "../phrase.ts";
import type { Viewer } from "../viewer.ts";

/** All of one kind that `/help` can tell of. A server may have thousands, so only those asked for are described. */
export interface Shelf<T extends Described = Described> {
  readonly kind: KeysAfter<"shelf-">;
  readonly entries: readonly T[];
  /** An entry's name, where that is a message and not somebody's text. */
  titleOf?(entry: T): Phrase;
  /** What an entry does. It comes from the packs alone, never from a fight. */
  describe(entry: T, viewer: Viewer): Phrase[];
}

export function shelf<T extends Described>(
  kind: Shelf["kind"],
  entries: readonly T[],
  describe: Shelf<T>["describe"],
): Shelf {
  return { kind, entries, describe };
}

export function conditionShelf(conditions: readonly Condition[]): Shelf<Described & { name: Condition }> {
  return {
    kind: "condition",
    entries: conditions.map((name) => ({ name, icon: CONDITIONS[name].icon })),
    titleOf: ({ name }) => say(`condition-${name}`),
    describe: ({ name }) => [say(`article-${name}`)],
  };
}

export function withIcon(icon: string | undefined, text: Phrase): Phrase {
  return icon ? say("article-with-icon", { icon, text }) : text;
}

/** One line on something that an entry has or holds, such as a creature's spell. */
export function itemLine({ name, icon }: Described, text: Phrase): Phrase {
  return withIcon(icon, say("article-item", { name, text }));
}

/** A line for each that is named, leaving out any that went with a removed pack. */
export function itemLines<T extends Described>(
  names: readonly string[],
  entries: readonly T[],
  describe: (entry: T) => Phrase,
): Phrase[] {
  const named = [...new Set(names)].flatMap((name) => byName(name, entries) ?? []);
  return named.map((entry) => itemLine(entry, describe(entry)));
}

/** Creatures by their icons, with how many there are of each. */
export function headcount(names: readonly string[], creatures: readonly Described[]): Series {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return listOf(
    [...counts].map(([name, count]) => withIcon(byName(name, creatures)?.icon, say("article-count", { name, count }))),
  );
}
