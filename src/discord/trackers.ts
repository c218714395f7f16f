import { type APIMessage, RESTJSONErrorCodes as Codes } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Background, TrackerView } from "../app/background.ts";
import type { Message } from "../views/message.ts";
import { areUploadsLimited, codeOf } from "./api.ts";
import type { Channels, Destination } from "./channels.ts";
import { lacksFiles } from "./incoming.ts";
import { payloadOf } from "./payload.ts";
import type { Pictures } from "./pictures.ts";

/** A fight, by its id, in its channel. */
export interface Tracked extends Destination {
  readonly id: number;
}

/** What a tracker is to show. Without a `png`, its message keeps the picture that it has. */
export interface Edition extends TrackerView {
  readonly png?: Buffer;
}

const NEEDS_A_NEW_MESSAGE: readonly (number | undefined)[] = [
  Codes.UnknownMessage,
  Codes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  // Only a new message reopens an archived thread.
  Codes.InvalidActionOnArchivedThread,
];

/** Brings one fight's tracker message up to date. */
export class Trackers {
  /** Those known to have a picture, which an edit of the text alone can keep. */
  private readonly pictured = new LRUCache<string, true>({ max: 10_000 });
  /** Those known to have been pinned, so that one which a moderator unpins stays so. */
  private readonly oncePinned = new LRUCache<string, true>({ max: 10_000 });

  constructor(
    private readonly background: Background,
    private readonly channels: Channels,
    private readonly log: Logger,
    private readonly pictures: Pictures,
  ) {}

  /** A closed fight gets its map as text, so that it leaves no picture to catch up on. */
  withoutPicture(fight: Tracked): Edition | undefined {
    const view = this.background.tracker(fight, lacksFiles(fight.lacks));
    return view?.isOver ? this.background.tracker(fight, true) : view;
  }

  async withPicture(fight: Tracked): Promise<Edition | undefined> {
    const view = this.background.tracker(fight, lacksFiles(fight.lacks));
    if (!view?.message?.picture || lacksFiles(fight.lacks)) return view;
    try {
      return { ...view, png: await this.pictures.draw(fight.guild, view.message.picture) };
    } catch (err) {
      this.log.error({ guild: fight.guild, channel: fight.channel, fight: fight.id, err }, "could not draw a map");
      return this.background.tracker(fight, true);
    }
  }

  async publish(fight: Tracked, edition: Edition): Promise<void> {
    try {
      await this.write(fight, edition);
    } catch (error) {
      if (areUploadsLimited(error)) this.channels.limitUploads(fight.guild);
      // Discord does not say which permission is missing, and the one for files can be done without.
      const mayBeFiles = areUploadsLimited(error) || codeOf(error) === Codes.MissingPermissions;
      const asText = edition.png && mayBeFiles && this.background.tracker(fight, true);
      if (!asText) throw error;
      await this.write(fight, asText);
    }
  }

  private async write(fight: Tracked, { message, messageId: old, isOver, png }: Edition): Promise<void> {
    const edited = message && old ? await this.edit(fight, old, message, png) : undefined;
    // A closed fight gets no new tracker, since its last reply has said all.
    const posted = edited ?? (message && !isOver ? await this.post(fight, old, message, png) : undefined);
    if (posted && png) this.pictured.set(posted.id, true);
    if (fight.lacks?.includes("pin")) return;
    // This comes after the post, which reopens an archived thread.
    if (old && !edited) await this.channels.setPinned(fight, old, false);
    if (posted) await this.pin(fight, posted, !isOver);
  }

  private async pin(fight: Tracked, { id, pinned }: APIMessage, wanted: boolean): Promise<void> {
    if (wanted && this.oncePinned.has(id)) return;
    const isAsWanted = pinned === wanted || (await this.channels.setPinned(fight, id, wanted));
    if (wanted && isAsWanted) this.oncePinned.set(id, true);
    else this.oncePinned.delete(id);
  }

  private async edit(fight: Tracked, id: string, message: Message, png?: Buffer): Promise<APIMessage | undefined> {
    const keeps = !png && message.picture !== undefined && !message.diagram && this.pictured.has(id);
    const { body, files } = payloadOf(message, keeps ? "kept" : png);
    try {
      const attachments = body.attachments ?? (keeps ? undefined : []);
      const edited = await this.channels.edit(fight, id, {
        body: { ...body, content: body.content ?? "", attachments },
        files,
      });
      if (!keeps) this.pictured.delete(id);
      return edited;
    } catch (error) {
      if (NEEDS_A_NEW_MESSAGE.includes(codeOf(error))) return undefined;
      throw error;
    }
  }

  private async post(fight: Tracked, old: string | null, message: Message, png?: Buffer): Promise<APIMessage> {
    // If noting the message fails, the next try has the same key, and so gets the same message.
    const key = [fight.channel, fight.id, old, message.text].join();
    const posted = await this.channels.post(fight, payloadOf(message, png), key);
    await this.background.keepTracker(fight, posted.id);
    return posted;
  }
}
