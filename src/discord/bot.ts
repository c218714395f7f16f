import { setTimeout as sleep } from "node:timers/promises";
import { type Client, GatewayDispatchEvents as Dispatch, Events, GatewayCloseCodes, Status } from "discord.js";
import type { Logger } from "pino";
import { Background } from "../app/background.ts";
import type { Dispatcher } from "../app/dispatcher.ts";
import { Housekeeper } from "../app/housekeeper.ts";
import { Fault } from "../engine/fault.ts";
import { apiAt } from "./api.ts";
import { Channels } from "./channels.ts";
import { type Answered, handleInteraction, type Parts } from "./interactions.ts";
import { inviteLink, logIn, newClient, register, TOKEN_REJECTED } from "./login.ts";
import { Pictures } from "./pictures.ts";
import { Scheduler } from "./scheduler.ts";
import { Screens } from "./screens.ts";
import { Throttle } from "./throttle.ts";
import { TrackerQueue } from "./tracker-queue.ts";
import { Trackers } from "./trackers.ts";

export interface BotOptions {
  readonly token: string;
  readonly apiUrl: string;
  readonly shards: { readonly count: number; readonly ids: readonly number[] };
  readonly rateLimits: boolean;
  readonly dispatcher: Dispatcher;
  readonly log: Logger;
  onAnswered(answered: Answered): void;
  /** Discord has ended the session for good. */
  onFatal(fault: Fault): void;
}

/** The Discord front end, from login to shutdown. */
export class Bot {
  private readonly client: Client;
  private readonly parts: Parts;
  private readonly underWay = new Set<Promise<unknown>>();
  private readonly scheduler: Scheduler;
  private readonly housekeeper: Housekeeper;
  private isStopping = false;
  private isRegistered = false;

  constructor(private readonly options: BotOptions) {
    const { dispatcher, apiUrl, log, onAnswered } = options;
    const api = apiAt(apiUrl, options.token);
    const background = new Background(dispatcher);
    const channels = new Channels(api.bot, background, log);
    const pictures = new Pictures(dispatcher.services.workers);
    const trackers = new TrackerQueue(new Trackers(background, channels, log, pictures), channels, pictures);
    const throttle = options.rateLimits ? new Throttle() : undefined;
    const screens = new Screens({ background, channels, pictures, log });
    this.parts = {
      screens,
      dispatcher,
      background,
      api,
      apiUrl,
      channels,
      trackers,
      pictures,
      throttle,
      log,
      onAnswered,
    };
    this.housekeeper = new Housekeeper(dispatcher.services);
    this.scheduler = new Scheduler({ ...this.parts, housekeeper: this.housekeeper }, (work) => this.track(work));
    this.client = newClient(apiUrl, options.shards);
    this.listen();
  }

  get isConnected(): boolean {
    return (
      !this.isStopping && this.client.isReady() && this.client.ws.shards.every(({ status }) => status === Status.Ready)
    );
  }

  get hasCommands(): boolean {
    return this.isRegistered;
  }

  start(): Promise<void> {
    return logIn(this.client, this.parts.api.bot, this.options.token, this.options.log);
  }

  /** Takes no more commands, and gives those under way and their trackers a while to finish. */
  async stop(graceMs: number): Promise<void> {
    this.isStopping = true;
    this.scheduler.stop();
    const deadline = performance.now() + graceMs;
    this.track(this.client.destroy());
    do await sleep(50);
    while (
      (this.underWay.size > 0 || !this.parts.trackers.isIdle || !this.parts.screens.edits.isIdle) &&
      performance.now() < deadline
    );
  }

  private listen(): void {
    const { client, parts, options } = this;
    // The raw events are used, since discord.js drops those about channels that it has not cached.
    client.ws.on(Dispatch.InteractionCreate, (data) => {
      const about = { guild: data.guild_id, channel: data.channel?.id, interaction: data.id };
      this.track(handleInteraction(parts, data), about);
    });
    for (const event of [Dispatch.ChannelDelete, Dispatch.ThreadDelete]) {
      client.ws.on(event, (data) => this.track(parts.background.abandon(data.guild_id, data.id)));
    }
    client.ws.on(Dispatch.GuildDelete, ({ id, unavailable }) => {
      if (!unavailable) this.track(Promise.all([parts.background.abandon(id), this.housekeeper.noteDeparture(id)]));
    });
    client.ws.on(Dispatch.GuildCreate, ({ id }) => client.isReady() && this.track(this.housekeeper.noteArrival(id)));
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
    const { api, dispatcher, log } = this.parts;
    if (this.isStopping) return;
    log.info({ invite: inviteLink(application) }, "ready: open the invite link to add the bot to a server");
    this.track(this.housekeeper.takeRoll(new Set(this.client.guilds.cache.keys())));
    this.scheduler.start();
    await register(api.bot, application, [...dispatcher.services.commands.values()], log);
    this.isRegistered = true;
  }

  /** Work that shutdown waits for, and whose failure is logged rather than fatal. */
  private track(work: Promise<unknown>, about: object = {}): void {
    const tracked = work
      .catch((err) => this.options.log.error({ ...about, err }, "a task failed"))
      .finally(() => this.underWay.delete(tracked));
    this.underWay.add(tracked);
  }
}
