import { once } from "node:events";
import {
  Client,
  GatewayCloseCodes as CloseCodes,
  GatewayDispatchEvents as Dispatch,
  Events,
  GatewayIntentBits,
  type GatewayReadyDispatchData,
  Partials,
  type REST,
} from "discord.js";
import type { Logger } from "pino";
import { Fault } from "../../engine/fault.ts";
import { isUnauthorized } from "./api.ts";
import { SMALL_CACHES } from "./caches.ts";
import { Reconnection } from "./reconnection.ts";

export const TOKEN_REJECTED =
  "Discord rejected DISCORD_TOKEN. Copy a new one from the Bot page at https://discord.com/developers/applications.";

export interface GatewayOptions {
  readonly token: string;
  readonly apiUrl: string;
  readonly shards: { readonly count: number; readonly ids: readonly number[] };
  readonly log: Logger;
  /** Discord has ended the session for good. */
  onFatal(fault: Fault): void;
}

/** discord.js's client, and the state of its connection. */
export class Gateway {
  readonly client: Client;
  private readonly reconnection: Reconnection;
  private readonly connected = new Set<number>();

  /** `onGuilds` gets all of the bot's servers after each login, since any may have come or gone before it. */
  constructor(
    private readonly options: GatewayOptions,
    rest: REST,
    onGuilds: (guilds: ReadonlySet<string>) => void,
  ) {
    const { apiUrl, shards, log, onFatal } = options;
    const reconnection = new Reconnection(rest, log);
    const client = new Client({
      intents: [GatewayIntentBits.Guilds],
      shards: [...shards.ids],
      shardCount: shards.count,
      makeCache: SMALL_CACHES,
      // Discord does not announce a private or an archived thread, which is then known from its interaction alone.
      partials: [Partials.Channel],
      // Interactions are held back until then, so one server's outage must not keep all others waiting.
      waitGuildTimeout: 2000,
      ws: { buildStrategy: reconnection.buildStrategy },
      // This serves interactions, which are exempt from the global limit. Each leaves a handler, by default for an hour.
      rest: { api: apiUrl, globalRequestsPerSecond: Number.POSITIVE_INFINITY, handlerSweepInterval: 60_000 },
    });
    this.client = client;
    this.reconnection = reconnection;

    const noteConnected = (shard: number) => {
      this.connected.add(shard);
      reconnection.noteConnected(shard);
      if (this.isConnected) onGuilds(new Set(client.guilds.cache.keys()));
    };
    client.ws.on(Dispatch.Ready, (ready, shard) => this.forgetGuildsNotIn(ready, shard));
    client.on(Events.ShardReady, noteConnected);
    client.on(Events.ShardResume, noteConnected);
    client.on(Events.ShardError, (error, shard) => reconnection.noteError(shard, error));
    client.on(Events.ShardReconnecting, (shard) => {
      this.connected.delete(shard);
      reconnection.noteClosed(shard);
    });
    client.on(Events.ShardDisconnect, ({ code }) => onFatal(faultOf(code)));
  }

  get isConnected(): boolean {
    return this.options.shards.ids.every((id) => this.connected.has(id));
  }

  /** Resolves to the application's id once every shard is ready. */
  async open(): Promise<string> {
    try {
      await this.reconnection.beforeFirstLogin();
      const [[ready]] = await Promise.all([
        once(this.client, Events.ClientReady),
        this.client.login(this.options.token),
      ]);
      return (ready as Client<true>).application.id;
    } catch (error) {
      if (isUnauthorized(error)) throw new Fault(TOKEN_REJECTED);
      const cause = error instanceof Error ? error.message : String(error);
      throw new Fault(
        `Cannot log in to Discord (${cause}). Check the network, DISCORD_API_URL and the shard settings.`,
      );
    }
  }

  close(): Promise<void> {
    this.connected.clear();
    return this.client.destroy();
  }

  /** discord.js keeps a server that removed the bot between two sessions. */
  private forgetGuildsNotIn({ guilds }: GatewayReadyDispatchData, shard: number): void {
    const present = new Set(guilds.map(({ id }) => id));
    this.client.guilds.cache.sweep(({ id, shardId }) => shardId === shard && !present.has(id));
  }
}

function faultOf(code: number): Fault {
  if (code === CloseCodes.AuthenticationFailed) return new Fault(TOKEN_REJECTED);
  return new Fault(`Discord closed the gateway for good (${CloseCodes[code]}). Check SHARD_COUNT and SHARD_IDS.`);
}
