import { randomUUID } from "node:crypto";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { App } from "../../src/app/app.ts";
import { Changes, type StoredChange } from "../../src/app/changes.ts";
import { Dispatcher } from "../../src/app/dispatcher.ts";
import { LateTurns } from "../../src/app/late-turns.ts";
import { Posts } from "../../src/app/posts.ts";
import { Reminders } from "../../src/app/reminders.ts";
import { standardFights } from "../../src/app/standard-fights.ts";
import type { Environment } from "../../src/commands/core/context.ts";
import type { Reply } from "../../src/commands/core/reply.ts";
import { sha256 } from "../../src/engine/dice/seed.ts";
import type { Caller, RawOptions, Request } from "../../src/engine/game/request.ts";
import type { Fight } from "../../src/fights/fight.ts";
import { RULE_SETS } from "../../src/rules/index.ts";
import { type Database, IN_MEMORY, openDatabase } from "../../src/storage/file/database.ts";
import { type Store, storeIn } from "../../src/storage/store.ts";
import { labelled, Offers } from "../../src/terminal/labels.ts";
import { messageText, noColour } from "../../src/terminal/printing.ts";
import { readCall, readLine } from "../../src/terminal/script.ts";
import { type Choice, choicesOf, type Message } from "../../src/views/message.ts";
import type { Workers } from "../../src/workers/jobs.ts";
import { scratchFolder } from "./bot.ts";
import { asPosted, type Posted } from "./posted.ts";
import { HASTY_WORKERS } from "./workers.ts";

export const GAMES = RULE_SETS.map(({ name }) => name);

/** A reply with all that its user sees as plain text, and the part of that which the channel sees too. */
export type Answer = Omit<Reply, "messages"> & { messages: Posted[]; text: string; heard: string; choices: Choice[] };

/**
 * A server on an in-memory database, played with the lines of a script. Only `admin` has Manage Server.
 * Every reply is held to Discord's room for controls, and an unexpected error fails the test.
 */
export class TestServer {
  now = 0;
  /** Where, and with what rights, the next lines are typed. */
  place: Partial<Caller> = {};
  workers: Workers = HASTY_WORKERS;
  readonly db: Database;
  readonly store: Store;
  private readonly changes = new Changes();
  private readonly published: StoredChange[] = [];
  readonly queue: number[] = [];
  private readonly errors: unknown[] = [];
  private readonly offers = new Offers();
  private seeds = 0;

  constructor(
    private readonly seed: number = 1,
    path = IN_MEMORY,
  ) {
    this.db = openDatabase(path);
    this.store = storeIn(this.db);
    this.changes.follow((change) => this.published.push(change));
    onTestFinished(() => void this.db.$client.close());
  }

  /** A server whose fight is a starter one, about to start. */
  static async gathered(game: string, seed?: number): Promise<TestServer> {
    const server = new TestServer(seed);
    for (const { user, call } of standardFights(game)[0]?.setup ?? []) await server.run(user, call.name, call.options);
    return server;
  }

  /** A server on a copy of a database. */
  static on(file: string): TestServer {
    const path = join(scratchFolder(), "khumaar.db");
    copyFileSync(file, path);
    return new TestServer(1, path);
  }

  static async after(script: string): Promise<TestServer> {
    const server = new TestServer();
    await server.play(script);
    return server;
  }

  /** A new one for every request, so that every test also shows that a restart loses nothing. */
  get dispatcher(): Dispatcher {
    return new Dispatcher(this.environment, this.changes);
  }

  private get environment(): Environment {
    const dice = { newSeed: () => sha256(`${this.seed} ${this.seeds++}`), queue: this.queue };
    const report = (error: unknown) => this.errors.push(error);
    return { workers: this.workers, store: this.store, dice, now: () => this.now, report };
  }

  /** The tracker of the channel's fight, with its map as text. */
  get tracker(): Posted {
    return asPosted(new Posts(this.dispatcher.services).tracker(this.fight.row, true)?.message ?? expect.unreachable());
  }

  get fight(): Fight {
    return this.dispatcher.peek(this.caller("")) ?? expect.unreachable("There is no fight");
  }

  /** The user who has to decide. */
  get awaited(): string {
    const { fight } = this;
    return fight.userOf(fight.awaited[0] ?? expect.unreachable("Nobody is awaited"));
  }

  combatant(name: string) {
    const { rules, state } = this.fight;
    return rules.report(state).combatants.find((each) => each.name === name);
  }

  /** Plays lines that must all be accepted, and gives the last reply. */
  async play(script: string): Promise<Answer> {
    let last: Answer | undefined;
    for (const line of script.split("\n")) {
      const answer = await this.attempt(line);
      if (answer) expect(answer.ok, `${line}: ${answer.text}`).toBe(true);
      last = answer ?? last;
    }
    return last ?? expect.unreachable("The script has no command");
  }

  /** Plays a line that must be refused privately and change nothing, and gives the reason. */
  refusal(line: string): Promise<string> {
    return this.refusalOf(() => this.attempt(line));
  }

  async refusalOf(request: () => Promise<Answer | undefined>): Promise<string> {
    const fight = () => this.store.fights.latest("guild", this.caller("").channel);
    const before = fight();
    const answer = await request();
    expect(answer, answer?.text).toMatchObject({ ok: false, heard: "" });
    expect(fight()).toEqual(before);
    return answer?.text ?? "";
  }

  run(user: string, name: string, options: RawOptions = {}): Promise<Answer> {
    return this.ask(user, { kind: "command", name, options });
  }

  tap(user: string, choice: Choice | undefined): Promise<Answer> {
    return this.ask(user, { kind: "tap", id: choice?.id ?? expect.unreachable("There is no such choice") });
  }

  upload(user: string, command: string, name: string, text: string | Uint8Array, options: RawOptions = {}) {
    return this.run(user, command, { file: { name, bytes: Buffer.from(text) }, ...options });
  }

  /** Has whoever is awaited type what the autopilot would. */
  async move(): Promise<Answer> {
    const { rules, state } = this.fight;
    const { verb, actor, ...values } = rules.choose(state);
    const answer = await this.run(this.awaited, verb, { ...values, as: actor });
    expect(answer.ok, answer.text).toBe(true);
    return answer;
  }

  /** The labels that autocomplete offers for an option. */
  async suggestions(user: string, name: string, option: string, typed: RawOptions = {}): Promise<string[]> {
    const found = await this.dispatcher.suggest(this.caller(user), { name, options: typed }, option);
    expect(this.errors).toEqual([]);
    return found.map(({ label }) => label);
  }

  async ask(user: string, request: Request): Promise<Answer> {
    const first = await this.dispatcher.answer(this.caller(user), request);
    const later = await first.later?.();
    const fitted = first.awaitsAutopilot && this.fight.awaitsFitting ? await this.lateAnswers() : [];
    const messages = later ? [later] : [...first.messages, ...fitted];
    const reply = { ...first, ok: first.ok && later?.tone !== "refusal", messages };
    if (this.errors.length > 0) throw this.errors.splice(0)[0];
    for (const message of messages) this.offers.note(user, message);
    const shown = (messages: Reply["messages"]) =>
      messages
        .map((message) => [messageText(message, noColour), message.picture?.alt ?? []].flat().join("\n"))
        .join("\n");
    const choices = reply.messages.at(-1)?.controls?.flatMap(choicesOf) ?? [];
    return {
      ...reply,
      messages: messages.map(asPosted),
      text: shown(reply.messages),
      heard: shown(reply.messages.filter((message) => !message.private)),
      choices,
    };
  }

  /** The parts of the autopilot's answer that follow a reply. */
  async autopilotAnswers(): Promise<Posted[]> {
    return (await this.lateAnswers()).map(asPosted);
  }

  private async lateAnswers(): Promise<Message[]> {
    const changes = await this.publishedBy(() => new LateTurns(this.dispatcher).catchUp(this.caller(""), "earlier"));
    expect(this.errors).toEqual([]);
    return changes.flatMap(({ answers, messages }) => (answers ? messages : []));
  }

  /** Has the bot look at its clock, and gives what the channels hear of it. */
  async reminders(reminders = new Reminders(this.dispatcher)): Promise<Posted[]> {
    return (await this.publishedBy(() => reminders.sendDue())).flatMap(({ messages }) => messages.map(asPosted));
  }

  /** Does something in a whole app, which also gives the late answers, and gives all that is published. */
  async runInApp(work: (app: App) => Promise<unknown>): Promise<StoredChange[]> {
    const app = new App(this.environment);
    const changes: StoredChange[] = [];
    app.changes.follow((change) => changes.push(change));
    await work(app);
    await app.idle();
    expect(this.errors).toEqual([]);
    return changes;
  }

  async publishedBy(work: () => Promise<unknown>): Promise<StoredChange[]> {
    const from = this.published.length;
    await work();
    return this.published.slice(from);
  }

  private async attempt(written: string): Promise<Answer | undefined> {
    const line = readLine(written);
    if (line?.kind === "dice") this.queue.push(...line.faces);
    if (!line || line.kind === "dice") return undefined;
    if (line.kind === "command") {
      const { name, options } = readCall(line.text, this.dispatcher.services.commands);
      return this.run(line.user, name, options);
    }
    const seen = this.offers.to(line.user);
    return this.tap(
      line.user,
      labelled(line.label, seen)[0] ?? expect.unreachable(`${written}: ${seen[0]?.map(({ label }) => label)}`),
    );
  }

  caller(name: string): Caller {
    const place = { guild: "guild", channel: "channel", lacks: [], readsTextMaps: true, language: "en" } as const;
    const rights = { roles: [], managesServer: name === "admin" };
    return { id: randomUUID(), user: { id: name, name }, ...place, ...rights, ...this.place };
  }
}

/** The text of a reply's attachment. */
export function fileOf({ messages }: Answer): string {
  return Buffer.from(messages[0]?.file?.bytes ?? expect.unreachable("The reply has no file")).toString();
}
