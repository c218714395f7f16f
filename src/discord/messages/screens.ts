import { setTimeout as sleep } from "node:timers/promises";
import { type APIEmbed, RESTJSONErrorCodes as Codes } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Posts } from "../../app/posts.ts";
import type { Tasks } from "../../app/tasks.ts";
import { type Message, withTextMap } from "../../views/message.ts";
import { continued, remainsOf } from "../../views/screens/screen.ts";
import type { Text } from "../../views/words/text.ts";
import { Lanes } from "../../workers/lanes.ts";
import { areUploadsLimited, codeOf } from "../connection/api.ts";
import { lacksFiles } from "../connection/permissions.ts";
import type { Channels, Destination } from "./channels.ts";
import {
  overwriting,
  type Payload,
  payloadOf,
  payloadWithoutUploads,
  plainPayloadOf,
  withoutIcons,
} from "./payload.ts";
import type { Pictures } from "./pictures.ts";
import type { Written } from "./responder.ts";

/** A message waits no longer than this for its picture, which is then edited in. */
const PICTURE_WAIT_MS = 500;
const LATE = Symbol("late");

/** Where a message goes, and for what. */
export interface Occasion extends Destination {
  /** The id of the request that it answers. */
  readonly id: string;
  readonly fight: number | undefined;
  /** When its messages were worded, by `performance.now`. They may reach Discord after those of a later request. */
  readonly at: number;
  /** Tells the user why a file is missing. */
  readonly noFile?: () => Text;
}

/** The one message of a channel that has controls and a map. */
interface Shown {
  readonly id: string;
  /** The id of the request that it answers. */
  readonly request: string;
  readonly at: Occasion["at"];
  readonly message: Message;
  by?: Written["by"];
}

type Write = (payload: Payload) => Promise<Written>;

interface Parts {
  readonly posts: Posts;
  readonly channels: Channels;
  readonly pictures: Pictures;
  readonly tasks: Tasks;
  readonly log: Logger;
}

/** Writes messages with their pictures, and keeps each channel to one that has controls and a map. */
export class Screens {
  /** By message. Every edit writes all that the message is to show, so only the latest is needed. */
  private readonly edits = new Lanes();
  private readonly shown = new LRUCache<string, Shown>({ max: 5000 });

  constructor(private readonly parts: Parts) {}

  /** Nothing is known of the screens from before a restart. */
  shownIn(channel: string): Shown | undefined {
    return this.shown.get(channel);
  }

  /** Writes a new message. A channel has one screen, so of two only that of the later request keeps its controls. */
  async send(occasion: Occasion, message: Message, write: Write): Promise<void> {
    const { written, lacksPicture } = await this.writeInTime(occasion, message, write);
    const { id, by } = written;
    if (!id) return;
    const shown = { id, by, request: occasion.id, at: occasion.at, message };
    if (message.screen && this.isOvertaken(occasion)) return this.retire(occasion, shown);
    this.note(occasion, shown);
    if (lacksPicture) this.editSoon(id, () => this.paint(occasion, { id, by }, message));
  }

  /**
   * Rewrites a message as the first response to a tap on it. That cannot wait for an older edit, which may therefore
   * land after it, and so the message is then written once more.
   */
  async answerIn(occasion: Occasion, id: string, message: Message, write: Write): Promise<void> {
    const isContested = this.edits.isBusy(id);
    const shown: Shown = { id, request: occasion.id, at: occasion.at, message };
    this.note(occasion, shown);
    const answer = this.writeInTime(occasion, message, (payload) => write(overwriting(payload)));
    this.editSoon(id, async () => {
      const { written, lacksPicture } = await answer;
      if (isContested || lacksPicture) await this.paint(occasion, { id, by: written.by }, message);
    });
    shown.by = (await answer).written.by;
  }

  /** Rewrites the channel's screen, if it is still there and the news is one message that goes on from it. Says whether it did. */
  async continueWith(occasion: Occasion, [news, ...more]: readonly Message[]): Promise<boolean> {
    const shown = this.shown.get(occasion.channel);
    const whole = shown && news && more.length === 0 && continued(shown.message, news);
    if (!whole || this.isOvertaken(occasion)) return false;
    return this.rewrite(occasion, shown, whole).then(
      () => true,
      (error) => (codeOf(error) === undefined ? Promise.reject(error) : false),
    );
  }

  /** Changes what the channel's screen shows. */
  rewrite(occasion: Occasion, shown: Shown, message: Message): Promise<void> {
    this.note(occasion, { ...shown, request: occasion.id, at: occasion.at, message });
    return this.edits.replace(shown.id, () => this.paint(occasion, shown, message));
  }

  /** A client sends nothing for the entry of a menu that is picked already, until its message is rewritten. */
  resetMenus(occasion: Occasion, id: string, components: Payload["body"]["components"]): void {
    const shown = this.shown.get(occasion.channel);
    // The screen's controls may have changed since they were tapped.
    if (shown?.id === id) this.editSoon(id, () => this.paint(occasion, shown, shown.message));
    else if (!this.edits.isBusy(id))
      this.editSoon(id, () => this.parts.channels.keepControls(occasion, id, components));
  }

  /** Takes the controls and the map off a message that is known only as Discord has it. */
  tidy(place: Destination, id: string, embeds?: readonly APIEmbed[]): void {
    const { channels } = this.parts;
    this.editSoon(id, async () => {
      const [first] = embeds ?? (await channels.read(place, id)).embeds;
      const kept = first ? [{ description: first.description, color: first.color }] : [];
      await channels.edit(
        place,
        id,
        overwriting({ body: { embeds: kept, allowed_mentions: { parse: [] } }, files: [] }),
      );
    });
  }

  /** Makes an edit that nobody waits for, and that can be done without. */
  editSoon(id: string, edit: () => Promise<void>): void {
    const { tasks, log } = this.parts;
    tasks.track(this.edits.replace(id, edit).catch((err) => log.debug({ err }, "could not edit a message")));
  }

  /** Notes a channel's newest screen, and has the one before it tidied. */
  private note(occasion: Occasion, shown: Shown): void {
    const { posts, tasks, log } = this.parts;
    const { guild, channel, fight } = occasion;
    if (!shown.message.screen) return;
    const old = this.shown.get(channel);
    const oldId = old?.id ?? posts.lastScreen(occasion);
    this.shown.set(channel, shown);
    if (oldId === shown.id) return;
    if (old) this.retire(occasion, old);
    else if (oldId) this.tidy(occasion, oldId);
    if (fight === undefined) return;
    const keeping = posts.keepScreen({ guild, id: fight }, shown.id);
    tasks.track(keeping.catch((err) => log.debug({ err }, "could not note a screen")));
  }

  /** Whether the channel already has the screen of a later request. */
  private isOvertaken({ channel, at }: Occasion): boolean {
    return (this.shown.get(channel)?.at ?? at) > at;
  }

  /** Takes the controls and the map off a screen, and leaves its story. */
  private retire(occasion: Occasion, old: Shown): void {
    const remains: Message = { private: false, tone: old.message.tone, text: remainsOf(old.message) };
    this.editSoon(old.id, () => this.paint(occasion, old, remains));
  }

  /** Edits a message to show all of this, however long its picture takes. */
  private async paint(occasion: Occasion, { id, by }: Pick<Shown, "id" | "by">, message: Message): Promise<void> {
    const png = await this.draw(occasion, message);
    if (this.edits.hasWaiting(id)) return;
    await this.writeAsAllowed<unknown>(occasion, png ? message : withTextMap(message), png, (payload) =>
      by?.token.isAlive
        ? by.token.edit(by.name, overwriting(payload))
        : this.parts.channels.edit(occasion, id, overwriting(payload)),
    );
  }

  private async writeInTime(
    occasion: Occasion,
    message: Message,
    write: Write,
  ): Promise<{ written: Written; lacksPicture: boolean }> {
    const png = await Promise.race([this.draw(occasion, message), sleep(PICTURE_WAIT_MS, LATE, { ref: false })]);
    const written = await (png === LATE
      ? this.writeAsAllowed(occasion, message, undefined, write)
      : this.writeAsAllowed(occasion, png ? message : withTextMap(message), png, write));
    return { written, lacksPicture: png === LATE };
  }

  /** Gives nothing if the message has no map, or is to have it as text. */
  private async draw(occasion: Occasion, { picture, diagram }: Message): Promise<Buffer | undefined> {
    return picture && !diagram && !lacksFiles(occasion.lacks) ? this.parts.pictures.draw(occasion, picture) : undefined;
  }

  /** Writes a message, or as much of it as Discord takes in that channel. */
  private async writeAsAllowed<T>(
    { guild, noFile }: Occasion,
    message: Message,
    png: Buffer | undefined,
    write: (payload: Payload) => Promise<T>,
  ): Promise<T> {
    try {
      return await write(payloadOf(message, png));
    } catch (error) {
      // Discord knows fewer emoji than users do.
      if (codeOf(error) === Codes.InvalidFormBodyOrContentType) return write(payloadOf(withoutIcons(message), png));
      if (areUploadsLimited(error)) this.parts.channels.limitUploads(guild);
      else if (codeOf(error) !== Codes.MissingPermissions) throw error;
      // Discord does not say which permission is missing, so files go first, and then embeds.
      return write(payloadWithoutUploads(message, noFile?.() ?? [])).catch((error) => {
        if (codeOf(error) !== Codes.MissingPermissions) throw error;
        return write(plainPayloadOf(message));
      });
    }
  }
}
