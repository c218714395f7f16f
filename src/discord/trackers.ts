import { randomUUID } from "node:crypto";
import { RESTJSONErrorCodes as Codes } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Permission } from "../commands/core/request.ts";
import type { TrackerView, Upkeep } from "../commands/upkeep.ts";
import { draw } from "../views/card.ts";
import { codeOf } from "./api.ts";
import type { Channels, Place } from "./channels.ts";
import { payloadOf } from "./payload.ts";

/** A fight, and what the bot may not do in its channel. */
export interface Tracked extends Place {
  readonly id: number;
  readonly lacks: readonly Permission[];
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
  /** Those of closed fights, to be pinned again if an undo reopens them. */
  private readonly unpinned = new LRUCache<string, true>({ max: 1000 });

  constructor(
    private readonly upkeep: Upkeep,
    private readonly channels: Channels,
  ) {}

  /** Without `withPicture`, the message keeps the picture that it has. */
  async refresh(fight: Tracked, withPicture: boolean): Promise<void> {
    const asText = fight.lacks.includes("attach");
    const view = this.upkeep.tracker(fight, asText);
    if (!view) return;
    const png = withPicture && !asText && view.card.picture ? await draw(view.card.picture) : undefined;
    const message = (await this.edit(fight, view, png)) ?? (await this.post(fight, view, png));
    if (message && png) this.pictured.set(message, true);
    if (!message || fight.lacks.includes("pin")) return;

    const wasPinned = message === view.message && !this.unpinned.has(message);
    if (wasPinned === view.isOver) await this.channels.setPinned(fight, message, !view.isOver);
    if (view.isOver) this.unpinned.set(message, true);
    else this.unpinned.delete(message);
  }

  private async edit(
    fight: Tracked,
    { card, message }: TrackerView,
    png: Buffer | undefined,
  ): Promise<string | undefined> {
    if (!message) return undefined;
    const keeps = !png && !card.diagram && this.pictured.has(message);
    const { body, files } = payloadOf(card, keeps ? "kept" : png);
    try {
      await this.channels.edit(fight, message, {
        body: keeps ? body : { ...body, attachments: body.attachments ?? [] },
        files,
      });
      if (!keeps) this.pictured.delete(message);
      return message;
    } catch (error) {
      if (!NEEDS_A_NEW_MESSAGE.includes(codeOf(error))) throw error;
      if (codeOf(error) !== Codes.UnknownMessage && !fight.lacks.includes("pin"))
        await this.channels.setPinned(fight, message, false);
      return undefined;
    }
  }

  /** A closed fight gets no new tracker, since its last reply has said all. */
  private async post(
    fight: Tracked,
    { card, isOver }: TrackerView,
    png: Buffer | undefined,
  ): Promise<string | undefined> {
    if (isOver) return undefined;
    const message = await this.channels.post(fight, payloadOf(card, png), randomUUID());
    await this.upkeep.keepTracker(fight, message);
    return message;
  }
}
