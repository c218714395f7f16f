import { baseOf, fold } from "../engine/names.ts";
import type { EntryRow } from "../storage/archives.ts";
import { usersIn } from "../storage/participants.ts";

/** Stands in a record for the id of a user who has been erased. */
export const ERASED_USER = "erased";

const JOINED_AS = /^\/join .*?\bcharacter:(.+?)(?= [a-z]+:|$)/;

export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

/**
 * The names in a record that are one user's. No game's events are known here, only what all have in common:
 * a combatant has an `owner`, a `name` and a `block`, and a team's event an `owner` and a `team`.
 */
export class UserNames {
  readonly combatants = new Set<string>();
  readonly teams = new Set<string>();
  /** The stat blocks of saved characters and of one-off enemies. */
  readonly blocks = new Set<string>();
  /** The names of everything else, which may be spelt like the user's. */
  readonly others = new Set<string>();
  /** The other user who appears last. */
  lastOther: string | undefined;
  /** Of the combatants, since an event that renames one gives no owner. */
  private readonly ids = new Set<unknown>();
  private readonly joinedAs: string[] = [];

  /** @param givenNames All the names that anybody in the fight has chosen. */
  constructor(
    readonly user: string,
    private readonly givenNames: readonly string[],
  ) {}

  get names(): string[] {
    return [...new Set([...this.combatants, ...this.teams, ...this.blocks, ...this.bands])];
  }

  /** A saved band's name is in no event, only in the command that brought it, where it may be cut short. */
  private get bands(): string[] {
    const isTyped = (name: string) => this.joinedAs.some((typed) => fold(name).includes(typed));
    return this.givenNames.filter((name) => !this.others.has(name) && isTyped(name));
  }

  /** Takes the record's entries in order. */
  read(row: EntryRow): void {
    this.lastOther = [...usersIn(row)].find((user) => user !== this.user && user !== ERASED_USER) ?? this.lastOther;
    this.visit(JSON.parse(row.events), row.user === this.user);
    const typed = row.user === this.user && JOINED_AS.exec(row.command)?.[1];
    if (typed) this.joinedAs.push(fold(typed));
  }

  private visit(value: unknown, isTheirCommand: boolean): void {
    if (!isFields(value)) return;
    const { owner, name, team, who, block, ...rest } = value;
    // The GM's own combatants and teams have no owner, but the GM may have named them.
    const isChosen = (text: string) =>
      owner === null && isTheirCommand && [text, baseOf(text)].some((each) => this.givenNames.includes(each));
    if (typeof name === "string" && "owner" in value && isFields(block)) {
      const blockName = String(block.name);
      const isSaved = owner === this.user && typeof (value.character ?? value.saved) === "number";
      const isRenamed = owner === this.user && baseOf(name) !== baseOf(blockName);
      const isTheirBlock = isSaved || isChosen(blockName);
      const isTheirs = isTheirBlock || isRenamed || isChosen(name);
      (isTheirBlock ? this.blocks : this.others).add(blockName);
      (isTheirs ? this.combatants : this.others).add(name);
      this.ids[isTheirs ? "add" : "delete"](value.id);
    } else if (typeof name === "string") {
      (this.ids.has(who) ? this.combatants : this.others).add(name);
    } else if (typeof team === "string" && "owner" in value) {
      (owner === this.user || isChosen(team) ? this.teams : this.others).add(team);
    }
    for (const inner of Object.values(rest)) this.visit(inner, isTheirCommand);
  }
}
