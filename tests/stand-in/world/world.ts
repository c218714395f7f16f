import { randomBytes } from "node:crypto";
import { Gateway } from "../gateway/gateway.ts";
import type { Channel } from "./channel.ts";
import { CommandList } from "./commands.ts";
import { Guild, type GuildOptions } from "./guild.ts";
import { fixedIds } from "./ids.ts";
import type { Interaction } from "./interaction.ts";

export interface Options {
  /** `false` checks no payloads and keeps no history, so that a long benchmark is cheap and flat in memory. */
  checks?: boolean;
  /** `true` allows 5 writes in 5 s to a channel, and 50 requests a second in all. */
  rateLimits?: boolean;
  /** The number of shards that `GET /gateway/bot` recommends. */
  shards?: number;
  /** The milliseconds allowed for a first response. */
  deadline?: number;
  /** `true` has a direct update of a tapped message drop the files that it does not list, as Discord is said to. */
  updatesDropFiles?: boolean;
  /** What its owner has set in the developer portal. */
  application?: { bot_public?: boolean; bot_require_code_grant?: boolean; interactions_endpoint_url?: string };
}

/** Tokens are counted by channel, so that a flood elsewhere cannot push out one that the bot is about to use. */
const TOKENS_KEPT_WITHOUT_CHECKS = 20;

/** Everything that this Discord knows. */
export class World {
  readonly nextId = fixedIds(0);
  readonly nextGuildId = fixedIds(1);
  readonly bot = { id: this.nextId(), username: "Khumaar", discriminator: "0", avatar: null, bot: true };
  readonly token = `${btoa(this.bot.id).replaceAll("=", "")}.standin.${randomBytes(20).toString("hex")}`;
  readonly gateway: Gateway = new Gateway(this);
  readonly checks: boolean;
  readonly deadline: number;
  /** By name. */
  readonly guilds = new Map<string, Guild>();
  /** By id. */
  readonly channels = new Map<string, Channel>();
  /** By token. */
  readonly interactions = new Map<string, Interaction>();
  /** What users have attached to commands, by id. */
  readonly uploads = new Map<string, Buffer>();
  readonly #commandLists = new Map<string | undefined, CommandList>();
  readonly #userIds = new Map<string, string>();
  readonly #recentTokens = new Map<Channel, string[]>();

  constructor(
    readonly origin: string,
    readonly options: Options,
  ) {
    this.checks = options.checks ?? true;
    this.deadline = options.deadline ?? 3000;
  }

  guild(name = "Tavern", options: GuildOptions = {}): Guild {
    const known = this.guilds.get(name);
    if (known) return known;
    const guild = new Guild(this, name, options);
    this.guilds.set(name, guild);
    guild.dispatch("GUILD_CREATE", guild);
    guild.channel();
    return guild;
  }

  /** One name is one user, in whichever guild. */
  userId(name: string): string {
    const id = this.#userIds.get(name) ?? this.nextId();
    this.#userIds.set(name, id);
    return id;
  }

  commandList(guildId?: string): CommandList {
    const list = this.#commandLists.get(guildId) ?? new CommandList(this.bot.id, guildId);
    this.#commandLists.set(guildId, list);
    return list;
  }

  remember(interaction: Interaction): void {
    this.interactions.set(interaction.token, interaction);
    if (this.checks) return;
    const { channel } = interaction.occasion;
    const tokens = [...(this.#recentTokens.get(channel) ?? []), interaction.token];
    this.#recentTokens.set(channel, tokens.slice(-TOKENS_KEPT_WITHOUT_CHECKS));
    for (const old of tokens.slice(0, -TOKENS_KEPT_WITHOUT_CHECKS)) this.interactions.delete(old);
  }
}
