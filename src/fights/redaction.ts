import { fold, freshNames } from "../engine/names.ts";
import type { EntryRow } from "../storage/archives.ts";
import { FIRST_WITH_PHRASES } from "../storage/upgrades.ts";
import type { UserNames } from "./user-names.ts";
import { ERASED_USER, isFields } from "./user-names.ts";

const ALIAS = "Anon";
/** The options that name a user, a combatant or a team. In a story their colon is escaped. */
const NAMING_OPTION = /\b((name|as|who|target|to|for|team|character|enemy)\\?:)(.+?)(?= [a-z]+\\?:|$)/gm;
/** These name a stat block, which may well be spelt like somebody's combatant. */
const BLOCK_OPTIONS = ["character", "enemy"];
const SHORTEST_ABBREVIATION = 3;

/** Rewrites entries without a user. Their names become aliases, and what they owned becomes the GM's. */
export class Redaction {
  private readonly aliases: ReadonlyMap<string, string>;
  /** Finds any name, the longest first, so that `Goblin` is not found in `Goblin 2`. */
  private readonly anyName: RegExp;

  constructor(private readonly found: UserNames) {
    const { names, others } = found;
    const all = [...names, ...others];
    const fresh = freshNames(
      ALIAS,
      names.length,
      all.map((name) => ({ name })),
    );
    this.aliases = new Map(names.map((name, index) => [name, fresh[index] ?? ALIAS]));
    const patterns = all.sort((a, b) => b.length - a.length).map(patternOf);
    this.anyName = new RegExp(`(?<![\\p{L}\\p{N}])(?:${patterns.join("|")})(?![\\p{L}\\p{N}])`, "gu");
  }

  entry(row: EntryRow): EntryRow {
    const json = (text: string) => JSON.stringify(this.data(JSON.parse(text)));
    return {
      ...row,
      user: row.user === this.found.user ? ERASED_USER : row.user,
      command: this.text(row.command),
      story:
        row.format < FIRST_WITH_PHRASES ? this.text(row.story) : JSON.stringify(this.phrases(JSON.parse(row.story))),
      events: json(row.events),
      snapshot: row.snapshot && json(row.snapshot),
    };
  }

  /** A name is changed only where it is one, so that a hero called `Sword` or `heroes` breaks nothing. */
  private data(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item) => this.data(item));
    if (!isFields(value)) return value;
    const { user, combatants, teams, blocks } = this.found;
    const fields = Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, this.data(inner)]));
    const rename = (holder: Record<string, unknown>, key: string, among: ReadonlySet<string>) => {
      const name = holder[key];
      if (typeof name === "string" && among.has(name)) holder[key] = this.aliases.get(name);
    };
    if ("owner" in fields) rename(fields, "name", "block" in fields ? combatants : teams);
    if ("who" in fields) rename(fields, "name", combatants);
    if (fields.name !== value.name && isFields(fields.block)) rename(fields.block, "name", blocks);
    for (const key of ["team", "winner"]) rename(fields, key, teams);
    if (fields.owner === user) fields.owner = null;
    return fields;
  }

  /** A phrase has each name as a whole string of its own. */
  private phrases(value: unknown, key = ""): unknown {
    if (key === "key" || key === "kind" || key === "joinedBy") return value;
    if (typeof value === "string") return key === "command" ? this.text(value) : (this.aliases.get(value) ?? value);
    if (Array.isArray(value)) return value.map((item) => this.phrases(item));
    if (!isFields(value)) return value;
    if (value.user === this.found.user) return ALIAS;
    return Object.fromEntries(Object.entries(value).map(([field, inner]) => [field, this.phrases(inner, field)]));
  }

  private text(text: string): string {
    return text
      .replaceAll(`<@${this.found.user}>`, ALIAS)
      .replace(this.anyName, (found: string, at: number, whole: string) => {
        const name = this.aliases.has(found) ? found : unescaped(found);
        const isBold = whole.endsWith("**", at) && whole.startsWith("**", at + found.length);
        return (isBold || this.isDistinctive(name) ? this.aliases.get(name) : undefined) ?? found;
      })
      .replace(
        NAMING_OPTION,
        (_, start: string, option: string, typed: string) => start + (this.aliasFor(option, unescaped(typed)) ?? typed),
      );
  }

  /** Any other name may be a word or a number of the story's own, and is changed only where it is in bold. */
  private isDistinctive(name: string): boolean {
    return name.length > 1 && /[^\d\s\p{P}]/u.test(name) && !this.found.others.has(name);
  }

  /** A command has a name as it was typed: in any case, and perhaps only in part. */
  private aliasFor(option: string, typed: string): string | undefined {
    const { user, names, others } = this.found;
    if (typed === user) return ERASED_USER;
    const wanted = fold(typed);
    const isWhole = (name: string) => fold(name) === wanted;
    const isPart = (name: string) => wanted.length >= SHORTEST_ABBREVIATION && ` ${fold(name)}`.includes(` ${wanted}`);
    const isAnothers = [...others].some(isWhole);
    if (isAnothers && BLOCK_OPTIONS.includes(option)) return undefined;
    const name = names.find(isWhole) ?? (isAnothers ? undefined : names.find(isPart));
    return name && this.aliases.get(name);
  }
}

/** Matches a name as it is, and as Markdown escapes it. */
function patternOf(name: string): string {
  return name.replace(/[^\p{L}\p{N} ]/gu, (sign) => `\\\\?\\u{${sign.codePointAt(0)?.toString(16)}}`);
}

function unescaped(markdown: string): string {
  return markdown.replace(/\\(.)/g, "$1");
}
