import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { Dispatcher } from "../../src/app/dispatcher.ts";
import type { Reply } from "../../src/commands/core/reply.ts";
import type { Caller, RawOptions, Request } from "../../src/engine/request.ts";
import { sha256 } from "../../src/engine/seed.ts";
import type { Fight } from "../../src/fights/fight.ts";
import type { Database } from "../../src/storage/database.ts";
import { storeIn } from "../../src/storage/store.ts";
import { choicesOf } from "../../src/views/message.ts";
import { IN_THIS_THREAD } from "../../src/workers/jobs.ts";

const MOST_ACTIONS = 5000;

/** The one server of the fixtures, with a channel for each fight. Every refusal is an error. */
export class FixtureServer {
  private readonly dispatcher: Dispatcher;

  constructor(db: Database) {
    const dice = { newSeed: sha256, queue: [] };
    this.dispatcher = new Dispatcher({
      workers: IN_THIS_THREAD,
      store: storeIn(db),
      dice,
      now: Date.now,
      report: (error) => console.error(error),
    });
  }

  fight(channel: string): Fight {
    return this.dispatcher.peek(callerIn(channel, "gm")) ?? assert.fail(`There is no fight in ${channel}`);
  }

  /** The fight as `khumaar play --json` reports it. */
  state(channel: string): object {
    const { standing, rules, state } = this.fight(channel);
    return { ...standing, ...rules.report(state) };
  }

  run(channel: string, user: string, name: string, options: RawOptions = {}): Promise<Reply> {
    return this.ask(channel, user, { kind: "command", name, options });
  }

  tap(channel: string, user: string, id: string): Promise<Reply> {
    return this.ask(channel, user, { kind: "tap", id });
  }

  /** A command of the GM's, to which rivals agree if they are asked. */
  async runAgreed(channel: string, name: string): Promise<void> {
    const { messages } = await this.run(channel, "gm", name);
    const [agree] = messages.flatMap(({ rows = [] }) => rows.flatMap(choicesOf));
    for (const user of this.fight(channel).details.consent.requests.at(-1)?.awaiting ?? []) {
      await this.tap(channel, user, agree?.id ?? "");
    }
  }

  /** Has each user type what the autopilot would. */
  async playUntil(channel: string, isFarEnough: (fight: Fight) => boolean): Promise<void> {
    for (let actions = 0; actions < MOST_ACTIONS; actions += 1) {
      const fight = this.fight(channel);
      if (isFarEnough(fight)) return;
      assert.equal(fight.standing.phase, "fight", `The fight in ${channel} ended too soon`);
      const { verb, actor, ...values } = fight.rules.choose(fight.state);
      await this.run(channel, fight.userOf(fight.seat(actor, "gm")), verb, { ...values, as: actor });
    }
    assert.fail(`The fight in ${channel} does not end`);
  }

  /** Plays a fight to its end, and gives its record. */
  async finish(channel: string): Promise<string> {
    await this.playUntil(channel, ({ standing }) => standing.phase !== "fight");
    if (!this.fight(channel).row.over) await this.runAgreed(channel, "combat end");
    const { messages } = await this.run(channel, "gm", "combat export");
    return String(messages[0]?.file?.bytes);
  }

  private async ask(channel: string, user: string, request: Request): Promise<Reply> {
    const first = await this.dispatcher.answer(callerIn(channel, user), request);
    const later = await first.later?.();
    const reply = later ? { ok: later.tone !== "refusal", messages: [later] } : first;
    assert.ok(reply.ok, `${user} in ${channel}: ${reply.messages[0]?.text}`);
    return reply;
  }
}

function callerIn(channel: string, name: string): Caller {
  const rights = { roles: [], managesServer: true, lacks: [], readsTextMaps: false };
  return { id: randomUUID(), guild: "club", channel, user: { id: name, name }, language: "en", ...rights };
}
