import type { Content } from "../../engine/content.ts";
import type { Call, Caller } from "../../engine/game/request.ts";
import type { RuleSet } from "../../engine/game/rule-set.ts";
import { languageOf } from "../../engine/language.ts";
import { type Find, finder } from "../../engine/names.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { Fight, type FightContext } from "../../fights/fight.ts";
import type { FightServices } from "../../fights/services.ts";
import { unlessSetAside } from "../../fights/set-aside.ts";
import { isPackKeeper, libraryFor } from "../../guilds/library.ts";
import type { Store } from "../../storage/store.ts";
import type { FightRow } from "../../storage/tables/fights.ts";
import type { ServerSettings } from "../../storage/tables/settings.ts";
import type { Message } from "../../views/message.ts";
import { Wording, wordingOf } from "../../views/words/wording.ts";
import type { Workers } from "../../workers/jobs.ts";

/** What the front end's process provides. */
export interface Environment extends Pick<FightServices, "store" | "dice" | "boardUrl" | "now"> {
  readonly workers: Workers;
  /** The operator's own policy, and after how many days closed fights and departed servers are erased. */
  readonly privacy?: { readonly url: string | undefined; readonly keepDays: number | undefined };
  /** Logs an error that no command expected. The user is given the caller's `id` as a reference to it. */
  report(error: unknown, caller: Pick<Caller, "id" | "guild" | "channel">, fight: number | undefined): void;
}

export interface Services extends Environment, FightServices {
  readonly commands: ReadonlyMap<string, CommandOutline>;
}

/** As much of a command as `/help` tells. */
interface CommandOutline {
  readonly name: string;
  readonly options: Readonly<Record<string, { readonly about: string }>>;
}

/** What a request has read of its channel. The fight is read once, and only when asked for. */
interface Reads {
  readonly settings: ServerSettings;
  readonly latest: FightRow | undefined;
  fight?: Fight;
}

/** One request: who asks for what, and their server and channel. */
export class Context implements FightContext {
  private constructor(
    readonly services: Services,
    readonly caller: Caller,
    readonly call: Call,
    readonly agreed: boolean,
    private readonly reads: Reads,
  ) {}

  static of(services: Services, caller: Caller): Context {
    const { settings, fights } = services.store;
    const reads = { settings: settings.of(caller.guild), latest: fights.latest(caller.guild, caller.channel) };
    return new Context(services, caller, { name: "", options: {} }, false, reads);
  }

  /** The same request, once it is known which command it runs. */
  running(call: Call, agreed: boolean): Context {
    return new Context(this.services, this.caller, call, agreed, this.reads);
  }

  get store(): Store {
    return this.services.store;
  }

  get settings(): ServerSettings {
    return this.reads.settings;
  }

  /** The row of the channel's latest fight, even a closed one. */
  get latest(): FightRow | undefined {
    return this.reads.latest;
  }

  get hasOpenFight(): boolean {
    return this.latest?.over === false;
  }

  get fight(): Fight {
    if (!this.latest) throw new UserError(say("no-fight"));
    this.reads.fight ??= Fight.read(this.services, this.latest, this.settings, this.caller);
    return this.reads.fight;
  }

  /** For what can do without a fight. There is none if the channel has had none, or if its last is closed and cannot be read. */
  get fightIfAny(): Fight | undefined {
    return this.latest && unlessSetAside(this.services, this.latest, () => this.fight);
  }

  /** In the server's language if it has set one, or else the running fight's, or else the caller's. */
  get wording(): Wording {
    const { fight, latest } = this.reads;
    if (fight && !fight.row.over) return wordingOf(fight.locale);
    const running = this.hasOpenFight ? latest : undefined;
    const wording = new Wording(languageOf(this.settings.language ?? running?.language ?? this.caller.language));
    return running ? wording.inGame(running.rules) : wording;
  }

  get find(): Find {
    const { name, formsOf } = this.wording;
    return finder(name, formsOf);
  }

  get isPackKeeper(): boolean {
    return isPackKeeper(this.caller, this.settings);
  }

  /** As much of the server's library as the caller may know. */
  library(rules: RuleSet): Content {
    return libraryFor(this.store, this.caller.guild, rules)[this.isPackKeeper ? "whole" : "open"];
  }

  /** The exact name of the combatant that the caller means. */
  combatantNamed(typed: string): string {
    return this.fight.seat(typed, this.caller.user.id).name;
  }

  tellPrivately(phrases: readonly Phrase[], more: Partial<Message> = {}): { ok: true; messages: Message[] } {
    return { ok: true, messages: [{ private: true, tone: "info", text: this.wording.lines(phrases), ...more }] };
  }
}
