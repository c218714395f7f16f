import { setTimeout as sleep } from "node:timers/promises";
import type { REST } from "@discordjs/rest";
import { WebSocketShardEvents as Events, WebSocketManager } from "@discordjs/ws";
import {
  GatewayCloseCodes as CloseCodes,
  GatewayDispatchEvents as Dispatch,
  type GatewayDispatchPayload,
  GatewayIntentBits,
} from "discord-api-types/v10";
import type { Logger } from "pino";
import { Fault } from "../engine/fault.ts";
import { codeOf } from "./api.ts";

const UNAUTHORIZED = 401;
const TOKEN_REJECTED =
  "Discord rejected DISCORD_TOKEN. Copy a new one from the Bot page at https://discord.com/developers/applications.";
/** After any other code, the library connects again. */
const FATAL: readonly number[] = [
  CloseCodes.AuthenticationFailed,
  CloseCodes.InvalidShard,
  CloseCodes.ShardingRequired,
  CloseCodes.InvalidAPIVersion,
  CloseCodes.InvalidIntents,
  CloseCodes.DisallowedIntents,
];

export interface GatewayOptions {
  readonly rest: REST;
  readonly token: string;
  readonly shards: { readonly count: number; readonly ids: readonly number[] };
  readonly log: Logger;
  onEvent(event: GatewayDispatchPayload): void;
  /** Discord has ended the session for good. */
  onFatal(fault: Fault): void;
}

/** The connection that events come by. Every interaction brings all that is needed, so nothing else is cached. */
export class Gateway {
  private readonly manager: WebSocketManager;
  private readonly connected = new Set<number>();
  private readonly guilds = new Set<string>();
  private application = "";

  constructor(private readonly options: GatewayOptions) {
    const { rest, token, shards, log } = options;
    const intents = GatewayIntentBits.Guilds;
    this.manager = new WebSocketManager({ rest, token, intents, shardCount: shards.count, shardIds: [...shards.ids] });
    this.manager.on(Events.Dispatch, ({ data, shardId }) => this.receive(data, shardId));
    this.manager.on(Events.Error, ({ error, shardId }) =>
      log.warn({ err: error, shard: shardId }, "the gateway failed"),
    );
    this.manager.on(Events.Closed, ({ code, shardId }) => {
      this.connected.delete(shardId);
      if (FATAL.includes(code)) options.onFatal(faultOf(code));
    });
  }

  get isConnected(): boolean {
    return this.options.shards.ids.every((id) => this.connected.has(id));
  }

  /** Resolves once every shard is ready, to the bot's id and its servers. */
  async open(): Promise<{ application: string; guilds: ReadonlySet<string> }> {
    try {
      await this.spareLogins();
      await this.manager.connect();
      return { application: this.application, guilds: this.guilds };
    } catch (error) {
      if (codeOf(error) === UNAUTHORIZED) throw new Fault(TOKEN_REJECTED);
      const cause = error instanceof Error ? error.message : String(error);
      throw new Fault(
        `Cannot log in to Discord (${cause}). Check the network, DISCORD_API_URL and the shard settings.`,
      );
    }
  }

  async close(): Promise<void> {
    this.connected.clear();
    await this.manager.destroy();
  }

  /** Discord resets a token that logs in too often in a day, so a bot that keeps restarting spreads out what is left. */
  private async spareLogins(): Promise<void> {
    const { session_start_limit: logins } = await this.manager.fetchGatewayInformation();
    if (logins.remaining >= logins.total / 2) return;
    const waitMs = Math.ceil(logins.reset_after / Math.max(1, logins.remaining));
    this.options.log.warn({ remaining: logins.remaining, waitMs }, "few logins are left for today, so this one waits");
    await sleep(waitMs);
    await this.manager.fetchGatewayInformation(true);
  }

  private receive(event: GatewayDispatchPayload, shard: number): void {
    if (event.t === Dispatch.Ready || event.t === Dispatch.Resumed) this.connected.add(shard);
    if (event.t === Dispatch.Ready) {
      this.application = event.d.application.id;
      for (const { id } of event.d.guilds) this.guilds.add(id);
    }
    if (event.t === Dispatch.GuildCreate) this.guilds.add(event.d.id);
    if (event.t === Dispatch.GuildDelete && !event.d.unavailable) this.guilds.delete(event.d.id);
    this.options.onEvent(event);
  }
}

function faultOf(code: number): Fault {
  if (code === CloseCodes.AuthenticationFailed) return new Fault(TOKEN_REJECTED);
  return new Fault(`Discord closed the gateway for good (${CloseCodes[code]}). Check SHARD_COUNT and SHARD_IDS.`);
}
