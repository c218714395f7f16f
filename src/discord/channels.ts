import { type APIMessage, RESTJSONErrorCodes as Codes, type REST, Routes } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Background } from "../app/background.ts";
import type { Notice } from "../app/notices.ts";
import type { Caller, Permission } from "../engine/request.ts";
import { digest } from "../views/control-id.ts";
import { codeOf } from "./api.ts";
import { type Payload, payloadOf, plainPayloadOf } from "./payload.ts";

export interface Destination extends Pick<Caller, "guild" | "channel"> {
  /** What the bot may not do there, if an interaction has just said so. */
  readonly lacks?: readonly Permission[];
}

const DENIAL_MS = 10 * 60_000;

/** Writes to channels by the bot's own right, and remembers where it may not. */
export class Channels {
  private readonly denied = new LRUCache<string, readonly Permission[]>({ max: 5000, ttl: DENIAL_MS });

  constructor(
    private readonly rest: REST,
    private readonly background: Background,
    private readonly log: Logger,
  ) {}

  deniedIn(channel: string): readonly Permission[] {
    return this.denied.get(channel) ?? [];
  }

  /** Posts with the same `key` make one message, even if a retry repeats the request. */
  post({ channel }: Destination, { body, files }: Payload, key: string): Promise<APIMessage> {
    const request = { body: { ...body, nonce: digest(key), enforce_nonce: true }, files };
    return this.rest.post(Routes.channelMessages(channel), request) as Promise<APIMessage>;
  }

  edit({ channel }: Destination, message: string, { body, files }: Payload): Promise<APIMessage> {
    return this.rest.patch(Routes.channelMessage(channel, message), { body, files }) as Promise<APIMessage>;
  }

  /** Pinning is a nicety, so it only says whether it worked. */
  async setPinned({ guild, channel }: Destination, message: string, pinned: boolean): Promise<boolean> {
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

  /** Posts what a channel is owed. It stays owed only if trying again could help. */
  async tell(notice: Notice): Promise<void> {
    try {
      await this.post(notice, payloadOf(notice.message), notice.id).catch((error) => {
        if (codeOf(error) !== Codes.MissingPermissions) throw error;
        return this.post(notice, plainPayloadOf(notice.message), notice.id);
      });
    } catch (error) {
      if (!(await this.giveUp(notice, error, notice.changed))) return;
    }
    await this.background.markTold(notice);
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

  private deny(channel: string, ...permissions: Permission[]): void {
    this.denied.set(channel, [...new Set([...this.deniedIn(channel), ...permissions])]);
  }
}
