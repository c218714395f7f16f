import type { REST } from "@discordjs/rest";
import type { APIInteraction } from "discord-api-types/v10";
import { type APIMessage, RESTJSONErrorCodes as Codes, Routes } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Background } from "../app/background.ts";
import type { Notice } from "../app/notices.ts";
import type { Caller, Permission } from "../engine/request.ts";
import { digest } from "../views/control-id.ts";
import { areUploadsLimited, codeOf } from "./api.ts";
import { hasPins } from "./incoming.ts";
import { type Payload, payloadOf, plainPayloadOf } from "./payload.ts";

export interface Destination extends Pick<Caller, "guild" | "channel"> {
  /** What the bot may not do there, if an interaction has just said so. */
  readonly lacks?: readonly Permission[];
}

const DENIAL_MS = 10 * 60_000;

/** Writes to channels by the bot's own right, and remembers where it may not. */
export class Channels {
  private readonly denied = new LRUCache<string, readonly Permission[]>({ max: 5000, ttl: DENIAL_MS });
  /** The servers whose uploads Discord has limited. */
  private readonly limited = new LRUCache<string, true>({ max: 5000, ttl: DENIAL_MS });
  private readonly pinless = new LRUCache<string, true>({ max: 5000 });

  constructor(
    private readonly rest: REST,
    private readonly background: Background,
    private readonly log: Logger,
  ) {}

  /** Notes what kind of channel an interaction comes from, and gives what Discord has refused there. */
  visit({ guild_id: guild = "", channel }: APIInteraction): readonly Permission[] {
    if (!channel) return [];
    if (!hasPins(channel.type)) this.pinless.set(channel.id, true);
    return [...this.deniedIn(channel.id), ...(this.limited.has(guild) ? (["uploads"] as const) : [])];
  }

  limitUploads(guild: string): void {
    this.limited.set(guild, true);
  }

  /** Posts with the same `key` make one message, even if a retry repeats the request. */
  async post({ channel }: Destination, { body, files }: Payload, key: string): Promise<APIMessage> {
    const request = { body: { ...body, nonce: digest(key), enforce_nonce: true }, files };
    const posted = await this.rest.post(Routes.channelMessages(channel), request);
    // The bot has been let in, as it is to a private thread by a mention.
    if (this.deniedIn(channel).includes("view")) this.denied.delete(channel);
    return posted as APIMessage;
  }

  edit({ channel }: Destination, message: string, { body, files }: Payload): Promise<APIMessage> {
    return this.rest.patch(Routes.channelMessage(channel, message), { body, files }) as Promise<APIMessage>;
  }

  read({ channel }: Destination, message: string): Promise<APIMessage> {
    return this.rest.get(Routes.channelMessage(channel, message)) as Promise<APIMessage>;
  }

  /** Pinning is a nicety, so it only says whether it worked. */
  async setPinned({ guild, channel }: Destination, message: string, pinned: boolean): Promise<boolean> {
    if (this.pinless.has(channel)) return false;
    try {
      await this.rest[pinned ? "put" : "delete"](Routes.channelMessagesPin(channel, message));
      return true;
    } catch (error) {
      const isDenied =
        codeOf(error) === Codes.MissingPermissions || codeOf(error) === Codes.MaximumNumberOfPinsReachedForTheChannel;
      if (isDenied) this.deny(channel, "pin");
      this.log.debug({ guild, channel, err: error }, "could not change a pin");
      return false;
    }
  }

  /** A client sends nothing for the entry of a menu that is picked already, until its message is rewritten. */
  async resetMenus(place: Destination, { id, components }: APIMessage): Promise<void> {
    if (place.lacks?.includes("view") || place.lacks?.includes("membership")) return;
    await this.edit(place, id, { body: { components, allowed_mentions: { parse: [] } }, files: [] }).catch((err) =>
      this.log.debug({ guild: place.guild, channel: place.channel, err }, "could not reset a menu"),
    );
  }

  /** Posts what a channel is owed, and gives its id. It stays owed only if trying again could help. */
  async tell(notice: Notice): Promise<string | undefined> {
    // One receipt may be for a long story and for the screen after it.
    const key = notice.message.screen ? notice.id : `${notice.id} story`;
    let posted: APIMessage | undefined;
    try {
      posted = await this.post(notice, payloadOf(notice.message), key).catch((error) => {
        if (codeOf(error) !== Codes.MissingPermissions && !areUploadsLimited(error)) throw error;
        return this.post(notice, plainPayloadOf(notice.message), key);
      });
    } catch (error) {
      if (!(await this.giveUp(notice, error, notice.changed))) return undefined;
    }
    await this.background.markTold(notice);
    return posted?.id;
  }

  /** Learns from a failed write, and says whether it would be in vain to repeat it. */
  async giveUp({ guild, channel, lacks }: Destination, error: unknown, fight?: number): Promise<boolean> {
    const code = codeOf(error);
    this.log.warn({ guild, channel, fight, err: error }, "could not write to a channel");
    if (code === Codes.UnknownChannel) await this.background.abandon(guild, channel);
    if (code === Codes.UnknownGuild) await this.background.abandon(guild);
    // A refusal is news only against an interaction's word. Otherwise the next one says exactly what is missing.
    if (lacks && code === Codes.MissingAccess) this.deny(channel, "view");
    if (lacks && code === Codes.MissingPermissions) this.deny(channel, "send", "send-in-threads");
    return code !== undefined;
  }

  private deniedIn(channel: string): readonly Permission[] {
    return this.denied.get(channel) ?? [];
  }

  private deny(channel: string, ...permissions: Permission[]): void {
    this.denied.set(channel, [...new Set([...this.deniedIn(channel), ...permissions])]);
  }
}
