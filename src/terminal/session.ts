import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import { App } from "../app/app.ts";
import type { StoredChange } from "../app/changes.ts";
import type { Dispatcher } from "../app/dispatcher.ts";
import type { Environment } from "../commands/core/context.ts";
import type { Suggestion } from "../commands/core/options.ts";
import { NO_REPLY, type Reply } from "../commands/core/reply.ts";
import { Fault } from "../engine/fault.ts";
import type { Call, Caller, RawOptions } from "../engine/game/request.ts";
import type { Language } from "../engine/language.ts";
import { say, someOf } from "../engine/phrase.ts";
import { Fight } from "../fights/fight.ts";
import { diceFrom } from "../fights/services.ts";
import { viewOf } from "../fights/viewing/view.ts";
import { readControlId } from "../views/control-id.ts";
import { screenMessages, withLine } from "../views/screens/screen.ts";
import { IN_THIS_THREAD } from "../workers/jobs.ts";
import { readUserFile } from "./files.ts";
import { labelled, Offers } from "./labels.ts";
import { type Line, readCall, type TypedCall } from "./script.ts";

interface SessionOptions {
  readonly store: Environment["store"];
  readonly language: Language;
  /** Makes every die reproducible. */
  readonly seed?: string;
  /** Where `file:` paths start from. */
  readonly folder: string;
}

/** One pretend server with one channel, in which everyone is an admin. */
export class Session {
  readonly dispatcher: Dispatcher;
  readonly queue: number[] = [];
  readonly offers: Offers = new Offers();
  private readonly app: App;
  /** The late answers that have not been shown yet. */
  private readonly late: StoredChange[] = [];
  private hasPlayed = false;

  constructor(private readonly options: SessionOptions) {
    const { store, seed } = options;
    const report = (error: unknown, { id }: Pick<Caller, "id">) => console.error(`${id}:`, error);
    this.app = new App({
      store,
      dice: { ...diceFrom(seed), queue: this.queue },
      now: Date.now,
      report,
      workers: IN_THIS_THREAD,
    });
    this.dispatcher = this.app.dispatcher;
    this.app.changes.follow((change) => change.answers && this.late.push(change));
  }

  /** The latest fight, with nothing hidden. */
  get fight(): Fight | undefined {
    return this.dispatcher.peek(this.caller(""));
  }

  /** The channel's latest adventure, even if a plain fight has come since. */
  get adventure(): { name: string; scene: string; over: boolean } | null {
    const { services } = this.dispatcher;
    const { guild, channel } = this.caller("");
    for (let row = services.store.fights.latest(guild, channel); row; row = services.store.fights.previous(row)) {
      const found = Fight.read(services, row, services.store.settings.of(guild)).adventuring;
      if (found) return { name: found.adventure.name, scene: found.scene, over: row.over };
    }
    return null;
  }

  /** A `dice` line has no reply. */
  async play(line: Line): Promise<Reply | undefined> {
    if (line.kind === "dice") {
      for (const face of line.faces) this.queue.push(face);
      return undefined;
    }
    if (!this.hasPlayed) await this.catchUp(line.user);
    this.hasPlayed = true;
    if (line.kind === "tap") return this.tap(line.user, line.label);
    const call = readCall(line.text, this.dispatcher.services.commands);
    try {
      return await this.run(line.user, { name: call.name, options: this.withFiles(call) });
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      return this.dispatcher.refusal(this.caller(line.user), say("plain", { text: error.message }));
    }
  }

  async run(user: string, call: Call): Promise<Reply> {
    return this.heard(user, await this.dispatcher.answer(this.caller(user), { kind: "command", ...call }));
  }

  suggest(user: string, call: Call, focused: string): Promise<Suggestion[]> {
    return this.dispatcher.suggest(this.caller(user), call, focused);
  }

  private async tap(user: string, typed: string): Promise<Reply> {
    const matches = labelled(typed, this.offers.to(user));
    // A player who taps a hero's name means to join, since only the GM can add one as an enemy.
    const own = matches.filter(({ id }) => readControlId(id)?.kind !== "spawn" || user === this.fight?.row.gm);
    const [found, ...others] = own.length > 0 ? own : matches;
    const caller = this.caller(user);
    if (!found) return this.dispatcher.refusal(caller, say("tap-unknown", { typed }));
    if (others.length > 0) {
      return this.dispatcher.refusal(
        caller,
        say("ambiguous-name", { typed, names: someOf([found, ...others].map(({ label }) => label)) }),
      );
    }
    return this.heard(user, await this.dispatcher.answer(caller, { kind: "tap", id: found.id }));
  }

  private async heard(user: string, reply: Reply): Promise<Reply> {
    const messages = reply.later ? [await reply.later()] : [...reply.messages];
    await this.app.idle();
    for (const change of this.late.splice(0)) {
      const lobby = messages.findLast((message) => message.screen);
      if (lobby && change.forecast) messages[messages.indexOf(lobby)] = withLine(lobby, change.forecast);
      else messages.push(...change.messages);
    }
    for (const message of messages) this.offers.note(user, message);
    return { ...reply, messages, ok: reply.ok && messages[0]?.tone !== "refusal" };
  }

  /** An earlier run on the same database may have been stopped while a fight was waiting for the autopilot. */
  private async catchUp(user: string): Promise<void> {
    const caller = this.caller(user);
    await this.app.lateTurns.catchUp(caller, caller.id);
    await this.heard(user, NO_REPLY);
    // What an earlier run left on the screen is still on offer.
    const { fight } = this;
    for (const message of fight ? screenMessages(viewOf(fight, null)) : []) this.offers.note(user, message);
  }

  private withFiles({ name, options }: TypedCall): RawOptions {
    const specs = this.dispatcher.services.commands.get(name)?.options ?? {};
    const read = ([option, value]: [string, string]) => {
      const isFile = specs[option]?.type === "file" && value !== "";
      return [option, isFile ? readUserFile(resolve(this.options.folder, value)) : value];
    };
    return Object.fromEntries(Object.entries(options).map(read));
  }

  private caller(name: string): Caller {
    const place = { guild: "terminal", channel: "terminal", lacks: [], readsTextMaps: true };
    const { language } = this.options;
    return { id: randomUUID(), ...place, user: { id: name, name }, roles: [], managesServer: true, language };
  }
}
