import type { APIMessage } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import type { Message, Picture } from "../views/message.ts";
import { withTextMap } from "../views/message.ts";
import { remainsOf } from "../views/screen.ts";
import { areUploadsLimited } from "./api.ts";
import type { Destination } from "./channels.ts";
import { EditQueue } from "./edit-queue.ts";
import type { Parts } from "./interactions.ts";
import type { Payload } from "./payload.ts";
import { payloadOf } from "./payload.ts";
import type { Written } from "./responder.ts";

/** The one message of a channel that has controls and a map. */
export interface Shown extends Written {
  readonly id: string;
  readonly story: string;
  readonly message: Message;
  /** What is to be left of it once a newer one has come. */
  readonly remains: Message;
  hasPicture: boolean;
}

/** Keeps each channel to one message with controls and a map, and brings the pictures that were not ready in time. */
export class Screens {
  readonly edits: EditQueue;
  private readonly shown = new LRUCache<string, Shown>({ max: 5000 });

  constructor(private readonly parts: Pick<Parts, "background" | "channels" | "pictures" | "log">) {
    this.edits = new EditQueue(parts.pictures, parts.log);
  }

  /** Nothing is known of the screens from before a restart. */
  shownIn(channel: string): Shown | undefined {
    return this.shown.get(channel);
  }

  /** Notes a channel's newest screen, and has the one before it tidied. */
  replace(
    place: Destination,
    fight: number | undefined,
    written: Written,
    message: Message,
    hasPicture: boolean,
  ): void {
    const { background, log } = this.parts;
    const { id } = written;
    if (!id || !message.screen) return;
    const old = this.shown.get(place.channel);
    const oldId = old?.id ?? background.lastScreen(place);
    const remains: Message = { private: false, tone: message.tone, text: remainsOf(message) };
    this.shown.set(place.channel, { ...written, id, story: message.screen.story, message, remains, hasPicture });
    if (oldId === id) return;
    if (old) this.leaveRemains(place, old);
    else if (oldId) this.edits.add(oldId, async () => this.strip(place, await this.parts.channels.read(place, oldId)));
    if (fight === undefined) return;
    background
      .keepScreen({ guild: place.guild, id: fight }, id)
      .catch((err) => log.debug({ err }, "could not note a screen"));
  }

  /** The edit may wait for long, so it holds on to no more of the screen than it needs. */
  private leaveRemains(place: Destination, { id, editor, remains }: Shown): void {
    this.edits.add(id, () => this.edit(place, { id, editor }, overwriting(payloadOf(remains))));
  }

  /** Writes a screen's controls again as they are by then, since somebody else's tap may be changing them. */
  resetMenus(place: Destination, id: string): void {
    this.edits.addIfAlone(id, async () => {
      const shown = this.shown.get(place.channel);
      if (shown?.id !== id) return;
      const { components, allowed_mentions } = payloadOf(shown.message).body;
      await this.edit(place, shown, { body: { components, allowed_mentions }, files: [] });
    });
  }

  /** Takes the controls and the map off a message that is known only as Discord has it. */
  tidy(place: Destination, message: APIMessage): void {
    this.edits.add(message.id, () => this.strip(place, message));
  }

  /** Edits a message's picture in, once it is drawn. `drawing` is one that was begun and not finished in time. */
  addPicture(place: Destination, written: Written, message: Message, drawing?: Promise<Buffer | undefined>): void {
    const { id } = written;
    const { picture } = message;
    if (!id || !picture) return;
    this.edits.add(id, async (isWanted) => {
      const png = await (drawing ?? this.draw(place, picture));
      if (!isWanted()) return;
      const asText = () => this.edit(place, written, overwriting(payloadOf(withTextMap(message))));
      if (!png) return asText();
      await this.edit(place, written, overwriting(payloadOf(message, png))).catch((error) => {
        if (!areUploadsLimited(error)) throw error;
        this.parts.channels.limitUploads(place.guild);
        return asText();
      });
      const shown = this.shown.get(place.channel);
      if (shown?.id === id) shown.hasPicture = true;
      return undefined;
    });
  }

  /** A failure is logged, and gives no picture. */
  draw({ guild, channel }: Destination, picture: Picture): Promise<Buffer | undefined> {
    const { pictures, log } = this.parts;
    return pictures.draw(guild, picture).catch((err) => {
      log.error({ guild, channel, err }, "could not draw a map");
      return undefined;
    });
  }

  edit(place: Destination, { id = "", editor }: Written, payload: Payload): Promise<unknown> {
    return editor && performance.now() < editor.until
      ? editor.edit(payload)
      : this.parts.channels.edit(place, id, payload);
  }

  private strip(place: Destination, { id, embeds }: APIMessage): Promise<unknown> {
    const kept = embeds.slice(0, 1).map(({ description, color }) => ({ description, color }));
    return this.parts.channels.edit(
      place,
      id,
      overwriting({ body: { embeds: kept, allowed_mentions: { parse: [] } }, files: [] }),
    );
  }
}

/** An edit keeps whatever it leaves out. */
export function overwriting({ body, files }: Payload, keepsPicture = false): Payload {
  const attachments = body.attachments ?? (keepsPicture ? undefined : []);
  return { body: { ...body, content: body.content ?? "", components: body.components ?? [], attachments }, files };
}
