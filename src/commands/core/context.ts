import type { Content } from "../../engine/content.ts";
import { type Find, finder } from "../../engine/names.ts";
import type { Phrase } from "../../engine/phrase.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import type { FightRow } from "../../storage/fights.ts";
import type { ServerSettings } from "../../storage/settings.ts";
import type { Store } from "../../storage/store.ts";
import type { Card } from "../../views/card.ts";
import { languageOf, Wording } from "../../views/wording.ts";
import { Table } from "../fight/table.ts";
import { libraryFor } from "./library.ts";
import { refused } from "./refused.ts";
import type { Call, Caller, Reply } from "./request.ts";
import type { Services } from "./services.ts";

/** One request's view of its server and channel. It reads each thing once, and only when asked. */
export class Context {
  readonly store: Store;
  readonly settings: ServerSettings;
  /** The channel's latest fight, even a closed one. */
  readonly fight: FightRow | undefined;
  /** The slash command that is running. A tap runs one too. */
  call: Call = { name: "", options: {} };
  /** Everyone whose consent the command needs has given it. */
  agreed = false;
  private laid: Table | undefined;

  constructor(
    readonly services: Services,
    public caller: Caller,
  ) {
    this.store = services.store;
    this.settings = this.store.settings.of(caller.guild);
    this.fight = this.store.fights.latest(caller.guild, caller.channel);
  }

  get table(): Table {
    if (!this.fight) throw refused("no-fight");
    this.laid ??= Table.read(this.fight, this.settings, this.services.states);
    return this.laid;
  }

  /** The server's language if it has set one, or else the running fight's, or else the caller's. */
  get wording(): Wording {
    if (this.laid && !this.laid.row.over) return this.laid.wording;
    const running = this.fight?.over === false ? this.fight.language : undefined;
    return new Wording(languageOf(this.settings.language ?? running ?? this.caller.language));
  }

  get find(): Find {
    return finder(this.wording.name);
  }

  library(rules: RuleSet): Content {
    return libraryFor(this.store, this.caller.guild, rules);
  }

  /** A reply that only the caller sees. */
  confide(phrases: readonly Phrase[], more: Partial<Card> = {}): Reply {
    return { ok: true, cards: [{ private: true, tone: "info", text: this.wording.lines(phrases), ...more }] };
  }
}
