import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { Caller, RawOptions, Reply, Request } from "../../src/commands/core/request.ts";
import { Desk } from "../../src/commands/desk.ts";
import type { Table } from "../../src/commands/fight/table.ts";
import { sha256 } from "../../src/engine/seed.ts";
import type { Database } from "../../src/storage/database.ts";
import { storeIn } from "../../src/storage/store.ts";
import { choicesOf } from "../../src/views/card.ts";

const MOST_ACTIONS = 5000;

/** The one server of the fixtures, with a channel for each fight. Every refusal is an error. */
export class FixtureServer {
  private readonly desk: Desk;

  constructor(db: Database) {
    const luck = { newSeed: sha256, queue: [] };
    this.desk = new Desk({ store: storeIn(db), luck, now: Date.now, report: (error) => console.error(error) });
  }

  table(channel: string): Table {
    return this.desk.peek(callerIn(channel, "gm")) ?? assert.fail(`There is no fight in ${channel}`);
  }

  /** The fight as `khumaar play --json` reports it. */
  state(channel: string): object {
    const { standing, rules, state } = this.table(channel);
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
    const { cards } = await this.run(channel, "gm", name);
    const [agree] = cards.flatMap(({ rows = [] }) => rows.flatMap(choicesOf));
    for (const user of this.table(channel).ledger.petitions.at(-1)?.awaiting ?? []) {
      await this.tap(channel, user, agree?.id ?? "");
    }
  }

  /** Has each user type what the autopilot would. */
  async playUntil(channel: string, isFarEnough: (table: Table) => boolean): Promise<void> {
    for (let actions = 0; actions < MOST_ACTIONS; actions += 1) {
      const table = this.table(channel);
      if (isFarEnough(table)) return;
      assert.equal(table.standing.phase, "fight", `The fight in ${channel} ended too soon`);
      const { verb, actor, ...values } = table.rules.choose(table.state);
      await this.run(channel, table.userOf(table.seat(actor, "gm")), verb, { ...values, as: actor });
    }
    assert.fail(`The fight in ${channel} does not end`);
  }

  /** Plays a fight to its end, and gives its record. */
  async finish(channel: string): Promise<string> {
    await this.playUntil(channel, ({ standing }) => standing.phase !== "fight");
    if (!this.table(channel).row.over) await this.runAgreed(channel, "combat end");
    const { cards } = await this.run(channel, "gm", "combat export");
    return String(cards[0]?.file?.bytes);
  }

  private async ask(channel: string, user: string, request: Request): Promise<Reply> {
    const reply = await this.desk.answer(callerIn(channel, user), request);
    assert.ok(reply.ok, `${user} in ${channel}: ${reply.cards[0]?.text}`);
    return reply;
  }
}

function callerIn(channel: string, name: string): Caller {
  const rights = { roles: [], managesServer: true, lacks: [], readsTextMaps: false };
  return { id: randomUUID(), guild: "club", channel, user: { id: name, name }, language: "en", ...rights };
}
