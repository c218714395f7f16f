import type { Origin, Rewriter } from "../../engine/game/mentions.ts";
import type { Line } from "../../engine/game/story.ts";
import { LIMITS } from "../../engine/limits.ts";
import { baseOf, fold, namesOf, readingsOf } from "../../engine/names.ts";
import { libraryFor } from "../../guilds/library.ts";
import { RULE_SETS } from "../../rules/index.ts";
import type { Store } from "../../storage/store.ts";
import type { Details } from "../details.ts";
import { argsIn, ERASED_USER, type OpenedEntry, usersIn } from "../record/mentions.ts";

const JOINED_AS = /^\/join .*?\bcharacter:(.+?)(?= [a-z]+:|$)/;
/** A name that has been given a number or a plus has at most so many signs fewer of its own. */
const LONGEST_SUFFIX = 5;

/** What a server has besides its fights, which is none of the erased user's. */
export interface ServerWords {
  /** Every text of its packs and of the starter packs. */
  readonly all: ReadonlySet<string>;
  readonly creatures: ReadonlySet<string>;
  /** The ready-made heroes. */
  readonly classes: ReadonlySet<string>;
  /** Other users' saved characters. */
  readonly saved: ReadonlySet<string>;
}

export function wordsOf(store: Store, guild: string): ServerWords {
  const games = RULE_SETS.map((rules) => ({ rules, library: libraryFor(store, guild, rules).whole }));
  const textsIn = (value: unknown): string[] =>
    typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(textsIn);
  return {
    all: new Set(games.flatMap(({ library }) => textsIn(library))),
    creatures: new Set(games.flatMap(({ library }) => namesOf(library.creatures))),
    classes: new Set(games.flatMap(({ rules, library }) => namesOf(rules.joinable(library)))),
    saved: new Set(store.characters.allOf(guild).map(({ creature }) => creature.name)),
  };
}

/** Whether two names differ only as the rules make them, by a number or a plus for which a long one is cut short. */
export function areAlike(one: string, other: string): boolean {
  const [short = "", long = ""] = [stemOf(one), stemOf(other)].sort((a, b) => a.length - b.length);
  return short === long || (short.length >= LIMITS.nameLength - LONGEST_SUFFIX && long.startsWith(short));
}

function stemOf(name: string): string {
  return baseOf(baseOf(name)) || name;
}

/** The effects that a command has as text, with any options that follow them. */
export const EFFECTS: RegExp = /(?<= (?:effect|holds):).*/s;

/** Works out which of a record's names are one user's: those that they gave, and those of their own heroes and teams. */
export class UserNames {
  readonly combatants = new Set<string>();
  readonly teams = new Set<string>();
  /** The stat blocks of saved characters and of one-off enemies. */
  readonly blocks = new Set<string>();
  /** What else they wrote into those stat blocks. */
  readonly texts = new Set<string>();
  /** The names that they gave to marks, without case or accents. */
  readonly labels = new Set<string>();
  /** Those that are in no event, only in a story, a command or the fight's details. */
  private readonly loose = new Set<string>();
  /** The names of everything else, which may be spelt like the user's. */
  readonly others = new Set<string>();
  /** For each other user, the names that they chose for their own heroes. */
  readonly namesakes = new Map<string | null, string[]>();
  /** The other user who appears last. */
  lastOther: string | undefined;

  private readonly origins = new Map<number, Origin>();
  private readonly joinedAs: string[] = [];
  private readonly notes = new Set<string>();
  private hasSavedHero = false;
  /** A purse is told under the name that a saved hero has by then, which need not be the one in the fight. */
  private readonly purses = new Set<string>();
  /** What else the stories of older releases have in bold, which includes the translations of names. */
  private readonly inBold = new Set<string>();

  /** @param carried Their names and texts in the earlier fights from which this one's opening may have brought somebody. */
  constructor(
    readonly user: string,
    readonly words: ServerWords,
    private readonly carried: readonly string[],
  ) {}

  get names(): string[] {
    return [...new Set([...this.combatants, ...this.teams, ...this.blocks, ...this.loose])];
  }

  /** Takes the record's entries in order. */
  read(entry: OpenedEntry): void {
    const { mentions, user, command, story } = entry;
    this.lastOther = usersIn(entry, mentions).find((id) => id !== this.user && id !== ERASED_USER) ?? this.lastOther;
    const reader = this.readerOf(entry);
    for (const event of entry.events) mentions.inEvent(event, reader);
    const told = story.flatMap((line) => this.readLine(line));
    if (entry.number === 1) this.claimUnlessKnown(told.filter((name) => this.isCarried(name)));
    const typed = user === this.user && JOINED_AS.exec(command)?.[1];
    if (typed) this.joinedAs.push(typed);
  }

  /** Comes after the last entry. */
  readDetails({ telling: { givenNames }, setup }: Details): void {
    const readings = this.joinedAs.flatMap(readingsOf);
    // A saved band's name is only in the command that brought it, where it may be cut short.
    const bands = givenNames.filter((name) => !this.notes.has(name) && readings.some((fits) => fits(fold(name))));
    const purses = [...this.purses].filter((name) => !this.inBold.has(name) && !this.words.saved.has(name));
    // An order that was brought along is noted even if it no longer worked.
    const brought = JSON.stringify(setup.filter(({ entry }) => entry === 1).map(({ order }) => order));
    this.claimUnlessKnown([
      ...bands,
      ...(this.hasSavedHero ? purses : []),
      ...this.carried.filter((name) => brought.includes(JSON.stringify(name))),
    ]);
    this.claimUnlessKnown(this.names.map(stemOf));
  }

  private claimUnlessKnown(names: readonly string[]): void {
    const isKnown = (name: string) => this.others.has(name) || this.words.classes.has(stemOf(name));
    for (const name of names) if (!isKnown(name) && !this.texts.has(name)) this.loose.add(name);
  }

  /** Gives all in a line that may be a name. */
  private readLine(line: Line): string[] {
    const args = argsIn(line);
    const names = args.filter((arg) => typeof arg === "string");
    if (line.key === "character-purse") for (const name of names) this.purses.add(name);
    const prose = args.flatMap((arg) => (typeof arg === "object" && "markup" in arg ? arg.markup : [])).join("\n");
    for (const [, purse, bold = ""] of prose.matchAll(/(👛 [^*\n]*)?\*\*((?:\\.|[^*\\\n])+)\*\*/gu)) {
      (purse ? this.purses : this.inBold).add(unescaped(bold));
      names.push(unescaped(bold));
    }
    return names;
  }

  private isCarried(name: string): boolean {
    return this.carried.some((each) => areAlike(each, name));
  }

  private readerOf({ number, user, command }: OpenedEntry): Rewriter {
    const isTheirCommand = user === this.user;
    const isCarried = (name: string) => number === 1 && this.isCarried(name);
    const isTyped = (option: string, name: string) =>
      fold(command)
        .replaceAll(": ", ":")
        .includes(` ${option}:${fold(stemOf(name)).replaceAll(": ", ":")}`);
    const sort = (name: string, isTheirs: boolean, among: Set<string>) => {
      (isTheirs ? among : this.others).add(name);
      return name;
    };
    const isTheirBlock = ({ owner, block, isSaved }: Origin) => {
      if (isSaved) return owner === this.user && !this.words.classes.has(stemOf(block));
      if (owner !== null || this.words.creatures.has(block) || this.words.creatures.has(stemOf(block))) return false;
      if (isTyped("name", block) || isTyped("enemy", block)) return isTheirCommand;
      return isCarried(block) || [...this.blocks].some((each) => areAlike(each, block));
    };
    const isTheirCombatant = (name: string, origin: Origin | undefined) => {
      if (origin && areAlike(name, origin.block)) return isTheirBlock(origin);
      if (origin?.owner === this.user) return true;
      if (isTyped("name", name)) return isTheirCommand;
      // The rules have made it from an earlier name, for a copy or for somebody who comes out of hiding.
      return isCarried(name) || [...this.combatants].some((each) => areAlike(each, name));
    };
    return {
      user: (id) => id,
      note: (text) => {
        this.notes.add(text);
        return text;
      },
      label: (text) => {
        const isTyped = isTheirCommand && fold(EFFECTS.exec(command)?.[0] ?? "").includes(fold(text));
        if (isTyped || (number === 1 && this.carried.includes(fold(text)))) this.labels.add(fold(text));
        return text;
      },
      block: (origin) => sort(origin.block, isTheirBlock(origin), this.blocks),
      combatant: (name, id, origin = this.origins.get(id)) => {
        if (origin) this.origins.set(id, origin);
        this.hasSavedHero ||= origin?.owner === this.user && origin.isSaved;
        if (user && !isTheirCommand && origin?.owner === user && isTyped("name", name))
          this.namesakes.set(user, [...(this.namesakes.get(user) ?? []), name]);
        return sort(name, isTheirCombatant(name, origin), this.combatants);
      },
      team: (name, founder) => {
        if (founder === undefined) return name;
        const isTheirs = founder === this.user || (isTyped("team", name) ? isTheirCommand : isCarried(name));
        return sort(name, isTheirs, this.teams);
      },
      text: (text, { owner, isSaved }) => {
        const isTheirs = isSaved ? owner === this.user : isCarried(text) || (isTheirCommand && / stats:/.test(command));
        if (isTheirs && !this.words.all.has(text)) this.texts.add(text);
        return text;
      },
    };
  }
}

export function unescaped(markdown: string): string {
  return markdown.replace(/\\(.)/g, "$1");
}
