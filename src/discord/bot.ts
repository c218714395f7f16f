import { setTimeout as sleep } from "node:timers/promises";
import { type Client, GatewayDispatchEvents as Dispatch, Events, GatewayCloseCodes, Routes, Status } from "discord.js";
import type { Logger } from "pino";
import type { Desk } from "../commands/desk.ts";
import { type Notice, Upkeep } from "../commands/upkeep.ts";
import { Fault } from "../engine/fault.ts";
import { apiAt } from "./api.ts";
import { Channels } from "./channels.ts";
import { definitionsOf } from "./definitions.ts";
import { type Answered, handleInteraction, type Parts } from "./interactions.ts";
import { inviteLink, logIn, newClient, TOKEN_REJECTED } from "./login.ts";
import { Throttle } from "./throttle.ts";
import { TrackerQueue } from "./tracker-queue.ts";
import { Trackers } from "./trackers.ts";

export interface BotOptions {
  readonly token: string;
  readonly apiUrl: string;
  readonly shards: { readonly count: number; readonly ids: readonly number[] };
  readonly rateLimits: boolean;
  readonly desk: Desk;
  readonly log: Logger;
  onAnswered(answered: Answered): void;
  /** Discord has ended the session for good. */
  onFatal(fault: Fault): void;
}

const SWEEP_MS = 1000;
/** By now a reply has arrived, or its own handler has given up on it. */
const REPLY_OVERDUE_MS = 30_000;
const PRUNE_MS = 3600_000;

/** The Discord front end, from login to shutdown. */
export class Bot {
  private readonly client: Client;
  private readonly parts: Parts;
  private readonly underWay = new Set<Promise<unknown>>();
  private readonly startedAt = Date.now();
  private readonly timers: NodeJS.Timeout[] = [];
  /** The ids of the notices that are being posted, or that failed a moment ago. */
  private readonly telling = new Set<string>();
  private isStopping = false;

  constructor(private readonly options: BotOptions) {
    const { desk, apiUrl, log, onAnswered } = options;
    const api = apiAt(apiUrl, options.token);
    const upkeep = new Upkeep(desk);
    const channels = new Channels(api.bot, upkeep, log);
    const trackers = new TrackerQueue(new Trackers(upkeep, channels), channels);
    const throttle = options.rateLimits ? new Throttle() : undefined;
    this.parts = { desk, upkeep, api, apiUrl, channels, trackers, throttle, log, onAnswered };
    this.client = newClient(apiUrl, options.shards);
    this.listen();
  }

  get isConnected(): boolean {
    return (
      !this.isStopping && this.client.isReady() && this.client.ws.shards.every(({ status }) => status === Status.Ready)
    );
  }

  start(): Promise<void> {
    return logIn(this.client, this.parts.api.bot, this.options.token, this.options.log);
  }

  /** Takes no more commands, and gives those under way and their trackers a while to finish. */
  async stop(graceMs: number): Promise<void> {
    this.isStopping = true;
    for (const timer of this.timers) clearInterval(timer);
    const deadline = performance.now() + graceMs;
    this.track(this.client.destroy());
    do await sleep(50);
    while ((this.underWay.size > 0 || !this.parts.trackers.isIdle) && performance.now() < deadline);
  }

  private listen(): void {
    const { client, parts, options } = this;
    // The raw events are used, since discord.js drops those about channels that it has not cached.
    client.ws.on(Dispatch.InteractionCreate, (data) => {
      this.track(handleInteraction(parts, data), { guild: data.guild_id, interaction: data.id });
    });
    for (const event of [Dispatch.ChannelDelete, Dispatch.ThreadDelete]) {
      client.ws.on(event, (data) => this.track(parts.upkeep.abandon(data.guild_id, data.id)));
    }
    client.ws.on(Dispatch.GuildDelete, (data) => data.unavailable || this.track(parts.upkeep.abandon(data.id)));
    client.on(Events.Error, (err) => options.log.error({ err }, "the client failed"));
    client.on(Events.ShardError, (err, shard) => options.log.warn({ err, shard }, "the gateway failed"));
    client.on(Events.ShardDisconnect, ({ code }) => {
      const other = `Discord closed the gateway for good (${GatewayCloseCodes[code] ?? code}). Check SHARD_COUNT and SHARD_IDS.`;
      if (!this.isStopping)
        options.onFatal(new Fault(code === GatewayCloseCodes.AuthenticationFailed ? TOKEN_REJECTED : other));
    });
    client.once(Events.ClientReady, ({ application }) => this.track(this.becomeReady(application.id)));
  }

  private async becomeReady(application: string): Promise<void> {
    const { api, desk, upkeep, log } = this.parts;
    this.timers.push(
      setInterval(() => this.track(this.sweep()), SWEEP_MS),
      setInterval(() => this.track(upkeep.forgetOldReceipts()), PRUNE_MS),
    );
    log.info({ invite: inviteLink(application) }, "ready: open the invite link to add the bot to a server");
    await api.bot.put(Routes.applicationCommands(application), {
      body: definitionsOf([...desk.services.commands.values()]),
    });
    log.info("commands registered");
  }

  private async sweep(): Promise<void> {
    const { upkeep } = this.parts;
    const overdue = Math.max(this.startedAt, Date.now() - REPLY_OVERDUE_MS);
    for (const notice of upkeep.untold(overdue, this.telling)) this.track(this.tell(notice));
    for (const notice of await upkeep.nudges()) this.track(this.tell(notice));
  }

  private async tell(notice: Notice): Promise<void> {
    const { channels, trackers } = this.parts;
    const { id, guild, channel, changed } = notice;
    this.telling.add(id);
    await channels.tell(notice).finally(() => setTimeout(() => this.telling.delete(id), REPLY_OVERDUE_MS).unref());
    if (changed !== undefined) trackers.markOld({ guild, channel, id: changed, lacks: channels.deniedIn(channel) });
  }

  /** Work that shutdown waits for, and whose failure is logged rather than fatal. */
  private track(work: Promise<unknown>, about: object = {}): void {
    const tracked = work
      .catch((err) => this.options.log.error({ ...about, err }, "a task failed"))
      .finally(() => this.underWay.delete(tracked));
    this.underWay.add(tracked);
  }
}
