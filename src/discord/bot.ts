import { setTimeout as sleep } from "node:timers/promises";
import { GatewayDispatchEvents as Dispatch, type GatewayDispatchPayload } from "discord-api-types/v10";
import type { Logger } from "pino";
import { Background } from "../app/background.ts";
import type { Dispatcher } from "../app/dispatcher.ts";
import { Housekeeper } from "../app/housekeeper.ts";
import type { Fault } from "../engine/fault.ts";
import { apiAt } from "./api.ts";
import { Channels } from "./channels.ts";
import { Gateway } from "./gateway.ts";
import { type Answered, handleInteraction, type Parts } from "./interactions.ts";
import { Pictures } from "./pictures.ts";
import { inviteLink, register } from "./registration.ts";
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
  private readonly gateway: Gateway;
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
    this.gateway = new Gateway({ ...options, rest: api.bot, onEvent: (event) => this.receive(event) });
  }

  get isConnected(): boolean {
    return this.gateway.isConnected;
  }

  get hasCommands(): boolean {
    return this.isRegistered;
  }

  /** Resolves once it is logged in and has registered its commands. */
  async start(): Promise<void> {
    const { api, dispatcher, log } = this.parts;
    const { application, guilds } = await this.gateway.open();
    if (this.isStopping) return;
    log.info({ invite: inviteLink(application) }, "ready: open the invite link to add the bot to a server");
    this.track(this.housekeeper.compareGuilds(guilds));
    this.scheduler.start();
    await register(api.bot, application, [...dispatcher.services.commands.values()], log);
    this.isRegistered = true;
  }

  /** Takes no more commands, and gives those under way and their trackers a while to finish. */
  async stop(graceMs: number): Promise<void> {
    this.isStopping = true;
    this.scheduler.stop();
    const deadline = performance.now() + graceMs;
    this.track(this.gateway.close());
    do await sleep(50);
    while (
      (this.underWay.size > 0 || !this.parts.trackers.isIdle || !this.parts.screens.edits.isIdle) &&
      performance.now() < deadline
    );
  }

  private receive({ t: kind, d: data }: GatewayDispatchPayload): void {
    const { parts, housekeeper } = this;
    if (kind === Dispatch.InteractionCreate) {
      const about = { guild: data.guild_id, channel: data.channel?.id, interaction: data.id };
      this.track(handleInteraction(parts, data), about);
    } else if ((kind === Dispatch.ChannelDelete || kind === Dispatch.ThreadDelete) && data.guild_id) {
      this.track(parts.background.abandon(data.guild_id, data.id));
    } else if (kind === Dispatch.GuildDelete && !data.unavailable) {
      this.track(Promise.all([parts.background.abandon(data.id), housekeeper.noteDeparture(data.id)]));
    } else if (kind === Dispatch.GuildCreate) {
      this.track(housekeeper.noteArrival(data.id));
    }
  }

  /** Work that shutdown waits for, and whose failure is logged rather than fatal. */
  private track(work: Promise<unknown>, about: object = {}): void {
    const tracked = work
      .catch((err) => this.options.log.error({ ...about, err }, "a task failed"))
      .finally(() => this.underWay.delete(tracked));
    this.underWay.add(tracked);
  }
}
