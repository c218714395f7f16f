import type { Reference } from "../../engine/content.ts";
import { fold } from "../../engine/names.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { excerpt, nearest } from "../model/spelling.ts";
import { suggesting } from "./problems.ts";

/** Gives a starter pack's name in the reader's language. */
export type Translate = (name: string) => string;

/** Hundreds of unknown names on a server with thousands of known ones would otherwise take seconds. */
const MOST_COMPARISONS = 500_000;

/** The names that entries may refer to. */
export class Directory {
  private readonly lists = new Map<string, Map<string, string>>();
  private comparisons = 0;

  /** @param namesIn The names of one list, those that win first. */
  constructor(
    private readonly namesIn: (list: string) => readonly string[],
    private readonly translate: Translate = (name) => name,
  ) {}

  /** The name as its entry spells it. */
  find({ list, name }: Reference): string | undefined {
    return this.indexOf(list).get(fold(name));
  }

  explainMissing({ list, name }: Reference): Phrase {
    const index = this.indexOf(list);
    this.comparisons += index.size;
    const guess = this.comparisons <= MOST_COMPARISONS ? nearest(fold(excerpt(name)), index) : undefined;
    return suggesting(say("pack-unknown-reference", { found: excerpt(name), list }), guess);
  }

  private indexOf(list: string): Map<string, string> {
    const known = this.lists.get(list);
    if (known) return known;
    const index = new Map<string, string>();
    const names = this.namesIn(list);
    for (const spell of [(name: string) => name, this.translate]) {
      for (const name of names) {
        const key = fold(spell(name));
        if (!index.has(key)) index.set(key, name);
      }
    }
    this.lists.set(list, index);
    return index;
  }
}
