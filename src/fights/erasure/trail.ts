import { setImmediate as pause } from "node:timers/promises";
import { troubleOf } from "../../storage/file/trouble.ts";
import type { Store } from "../../storage/store.ts";
import type { FightKey, FightRow } from "../../storage/tables/fights.ts";
import { detailsOf } from "../details.ts";
import { entryOpener } from "../record/mentions.ts";
import { type ServerWords, UserNames, wordsOf } from "./user-names.ts";

/** A fight that has something of a user's, and those of their names that earlier fights may have passed on to it. */
export interface Lead {
  readonly key: FightKey;
  readonly carried: readonly string[];
}

/** A fight from which a rematch or `party:last` can take names: within its channel, or wherever its GM goes. */
interface Source extends Pick<FightRow, "guild" | "channel" | "gm"> {
  readonly names: Set<string>;
}

/** Finds the fights that a user had a part in, and those to which their names were carried on without them. */
export class Trail {
  private readonly sources: Source[] = [];
  private readonly words = new Map<string, ServerWords>();
  /** For each server, the id of the last fight that has been looked at. */
  private readonly reached = new Map<string, number>();

  constructor(
    private readonly store: Store,
    readonly user: string,
  ) {}

  /** Looks at the fights that it has not seen yet. Each lead comes after those that it may have its names from. */
  async follow(): Promise<Lead[]> {
    const { participants, fights } = this.store;
    const own = participants.fightsOf(this.user).sort((a, b) => a.id - b.id);
    for (const { guild, id } of own) if (!this.reached.has(guild)) this.reached.set(guild, id - 1);
    const ids = new Set(own.map(({ id }) => id));
    const leads: Lead[] = [];
    for (const [guild, id] of this.reached) {
      for (const key of fights.after({ guild, id })) {
        const [row, hadPart] = [fights.get(key), ids.has(key.id)];
        const passOver = (error: unknown) => {
          if (troubleOf(error)) throw error;
          // A damaged fight passes no names on. One of their own is dealt with when it is to be rewritten.
          return hadPart ? { key, carried: [] } : undefined;
        };
        const lead = row && (await this.look(row, hadPart).catch(passOver));
        if (lead) leads.push(lead);
        this.reached.set(guild, key.id);
        await pause();
      }
    }
    return leads;
  }

  /** Reads a whole record, in short steps. */
  async namesIn(row: FightRow, carried: readonly string[]): Promise<UserNames> {
    const words = this.words.get(row.guild) ?? wordsOf(this.store, row.guild);
    this.words.set(row.guild, words);
    const [details, found, open] = [detailsOf(row), new UserNames(this.user, words, carried), entryOpener()];
    for (const run of this.store.entries.runs(row, details.head.last)) {
      for (const entry of run) found.read(open(entry));
      await pause();
    }
    found.readDetails(details);
    return found;
  }

  private async look(row: FightRow, hadPart: boolean): Promise<Lead | undefined> {
    const { guild, id, channel, gm } = row;
    const opener = this.store.entries.get(row, 1).user;
    const sources = this.sources.filter(
      (source) => source.guild === guild && (source.channel === channel || source.gm === opener),
    );
    const carried = [...new Set(sources.flatMap(({ names }) => [...names]))];
    if (!hadPart && carried.length === 0) return undefined;

    const found = await this.namesIn(row, carried);
    // From here on, a name that somebody else has chosen too is carried on as theirs.
    for (const name of found.others) for (const { names } of sources) names.delete(name);
    const names = [...found.names, ...found.texts, ...found.labels];
    if (!hadPart && names.length === 0) return undefined;
    this.sources.push({ guild, channel, gm, names: new Set(names.filter((name) => !found.words.all.has(name))) });
    return { key: { guild, id }, carried };
  }
}
