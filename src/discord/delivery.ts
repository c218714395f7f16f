import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIInteraction,
  type APIMessage,
  InteractionType,
  MessageFlags,
  RESTJSONErrorCodes,
} from "discord-api-types/v10";
import type { Reply } from "../commands/core/reply.ts";
import { say } from "../engine/phrase.ts";
import type { Caller } from "../engine/request.ts";
import type { Choice, Message } from "../views/message.ts";
import { withTextMap } from "../views/message.ts";
import { continued } from "../views/screen.ts";
import { areUploadsLimited, codeOf } from "./api.ts";
import { lacksFiles } from "./incoming.ts";
import type { Parts } from "./interactions.ts";
import type { Payload } from "./payload.ts";
import { payloadOf, withoutUploads } from "./payload.ts";
import type { Responder, Written } from "./responder.ts";
import type { Shown } from "./screens.ts";
import { overwriting } from "./screens.ts";

/** A reply waits no longer than this for its picture, which is then edited in. */
const PICTURE_WAIT_MS = 500;
/** While a lobby is still being changed, a forecast would be out of date before it is made. */
const FORECAST_PAUSE_MS = 400;
const PUT_AWAY: Payload = overwriting({
  body: { content: "✓", embeds: [], allowed_mentions: { parse: [] } },
  files: [],
});

type Write = (payload: Payload) => Promise<Written>;

/** Puts the messages of one reply where they belong: in the message that was tapped, in the channel's screen, or anew. */
export class Delivery {
  private readonly tapped: APIMessage | undefined;

  constructor(
    private readonly parts: Pick<Parts, "dispatcher" | "channels" | "screens" | "pictures">,
    private readonly caller: Caller,
    private readonly interaction: APIInteraction,
    private readonly responder: Responder,
  ) {
    this.tapped = interaction.type === InteractionType.MessageComponent ? interaction.message : undefined;
  }

  async deliver(reply: Reply): Promise<void> {
    if (reply.form) return this.responder.showForm(reply.form);
    if (reply.later) {
      await this.responder.defer();
      return this.send(await reply.later());
    }
    const { tapped } = this;
    if (tapped && isPrivate(tapped)) return this.answerMenu(tapped, reply);
    if (tapped && (await this.continueScreen(tapped, reply))) return;
    const wasScreen = this.parts.screens.shownIn(this.caller.channel)?.id === tapped?.id;
    for (const message of reply.messages) await this.send(message, reply.fight);
    if (tapped) this.afterPublicTap(tapped, reply, wasScreen);
  }

  /** Edits a lobby's forecast in, once it is worked out. A busy bot makes none. */
  async addForecast(fight: number): Promise<void> {
    const { dispatcher, screens, pictures } = this.parts;
    const shown = screens.shownIn(this.caller.channel);
    if (!shown?.message.screen?.wantsForecast) return;
    await sleep(FORECAST_PAUSE_MS, undefined, { ref: false });
    const isWanted = screens.shownIn(this.caller.channel) === shown && pictures.hasTimeToSpare;
    const message = isWanted && (await dispatcher.withForecast(this.caller, shown.message));
    if (message && screens.shownIn(this.caller.channel) === shown) await this.rewriteScreen(shown, message, fight);
  }

  /** As a message of its own. */
  send(message: Message, fight?: number): Promise<void> {
    return this.write(message, fight, (payload) => this.responder.send(payload, message.private));
  }

  /** A private menu shows the private answer in its own place. If there is none, it is put away. */
  private async answerMenu(menu: APIMessage, { messages, fight }: Reply): Promise<void> {
    const { responder, parts } = this;
    const [first, ...others] = messages;
    await parts.screens.edits.now<unknown>(menu.id, () =>
      first?.private
        ? this.write(first, fight, (payload) => responder.rewrite(menu.id, inMenu(menu, first, payload)))
        : responder.rewrite(menu.id, PUT_AWAY),
    );

    const shown = parts.screens.shownIn(this.caller.channel);
    const news = first?.private ? others : messages;
    const whole = shown && news.length === 1 && news[0] && continued(shown.story, news[0]);
    const isRewritten = whole && (await this.rewriteScreen(shown, whole, fight));
    for (const message of isRewritten ? [] : news) await this.send(message, fight);
    if (!first?.private) parts.screens.edits.add(menu.id, () => responder.deleteTapped());
  }

  /** Says whether it worked, which it does not if somebody has deleted the message. */
  private async rewriteScreen(shown: Shown, message: Message, fight: number | undefined): Promise<boolean> {
    const { screens } = this.parts;
    const edit: Write = (payload) => screens.edit(this.caller, shown, payload).then(() => shown);
    return screens.edits
      .now(shown.id, () => this.write(message, fight, edit, shown))
      .then(
        () => true,
        (error) => (codeOf(error) === undefined ? Promise.reject(error) : false),
      );
  }

  /** Rewrites the tapped message, if it is the channel's screen and the reply goes on from it. */
  private async continueScreen(tapped: APIMessage, { messages, fight }: Reply): Promise<boolean> {
    const { screens } = this.parts;
    const shown = screens.shownIn(this.caller.channel);
    const news = messages.find((message) => !message.private);
    if (!news || (shown && shown.id !== tapped.id)) return false;
    // After a restart the story is what Discord has of it: all but the last paragraph.
    const story = shown?.story ?? (tapped.embeds[0]?.description ?? "").split("\n\n").slice(0, -1).join("\n");
    const whole = continued(story, news);
    if (!whole) return false;
    const rewrite: Write = (payload) => this.responder.rewrite(tapped.id, payload);
    await screens.edits.now(tapped.id, () => this.write(whole, fight, rewrite, shown ?? { hasPicture: false }));
    for (const message of messages.filter((each) => each.private)) await this.send(message);
    return true;
  }

  private afterPublicTap(tapped: APIMessage, reply: Reply, wasScreen: boolean): void {
    const { screens, channels, pictures } = this.parts;
    const isPick = this.interaction.type === InteractionType.MessageComponent && "values" in this.interaction.data;
    // Such as a request for consent that is now answered, or an ending from before a restart.
    if (reply.awaitsTelling && !wasScreen) screens.tidy(this.caller, tapped);
    // A client sends nothing for the entry that is picked already, until its message is rewritten.
    if (reply.awaitsTelling !== undefined || !isPick || pictures.isBusy) return;
    if (wasScreen) screens.resetMenus(this.caller, tapped.id);
    else screens.edits.addIfAlone(tapped.id, () => channels.resetMenus(this.caller, tapped));
  }

  /** Writes a message with its picture if that is ready in time. `over` is the screen whose place it takes, if any. */
  private async write(
    given: Message,
    fight: number | undefined,
    write: Write,
    over?: Pick<Shown, "hasPicture">,
  ): Promise<void> {
    const { caller } = this;
    const { screens, pictures } = this.parts;
    const message = this.asSeenHere(given);
    const { picture } = message;
    const drawing = picture && !pictures.isBusy ? screens.draw(caller, picture) : undefined;
    if (picture && !drawing) pictures.forgo();
    const png = drawing && (await Promise.race([drawing, sleep(PICTURE_WAIT_MS, undefined, { ref: false })]));
    const keepsOld = picture !== undefined && !png && (over?.hasPicture ?? false);
    const payloadFor = (shown: Message, image?: Buffer | "kept") =>
      over ? overwriting(payloadOf(shown, image), image === "kept") : payloadOf(shown, image);

    let isAsText = false;
    const written = await write(payloadFor(message, keepsOld ? "kept" : png)).catch((error) => {
      // Discord knows fewer emoji than users do.
      if (codeOf(error) === RESTJSONErrorCodes.InvalidFormBodyOrContentType)
        return write(payloadFor(withoutIcons(message), png));
      if (!areUploadsLimited(error)) throw error;
      isAsText = true;
      return write(payloadFor(withoutUploads(message, this.noteUploadsLimited())));
    });
    screens.replace(caller, fight, written, message, !isAsText && (png !== undefined || keepsOld));
    if (!png && !isAsText) screens.addPicture(caller, written, message, drawing);
  }

  /** Nobody is notified of what they have just done themselves. A map is text where it cannot be a picture. */
  private asSeenHere(message: Message): Message {
    const { ping } = message;
    const { user, lacks } = this.caller;
    const quiet = { ...message, ping: ping && { ...ping, users: ping.users.filter((each) => each !== user.id) } };
    return message.diagram || lacksFiles(lacks) ? { ...withTextMap(quiet), picture: undefined } : quiet;
  }

  private noteUploadsLimited(): string {
    const { channels, dispatcher } = this.parts;
    channels.limitUploads(this.caller.guild);
    return dispatcher.refusal(this.caller, say("file-not-attached")).messages[0]?.text ?? "";
  }
}

function isPrivate({ flags }: APIMessage): boolean {
  return ((flags ?? 0) & MessageFlags.Ephemeral) !== 0;
}

/** A refusal leaves the menu and its map where they are, so that another entry can be picked. */
function inMenu(menu: APIMessage, { tone }: Message, payload: Payload): Payload {
  const { body, files } = payload;
  if (tone !== "refusal") return overwriting(payload);
  return { body: { ...body, components: body.components?.length ? body.components : menu.components }, files };
}

function withoutIcons(message: Message): Message {
  const plain = (choices: readonly Choice[]) => choices.map((choice) => ({ ...choice, icon: undefined }));
  const rows = message.rows?.map((row) =>
    "buttons" in row ? { buttons: plain(row.buttons) } : { ...row, entries: plain(row.entries) },
  );
  return { ...message, rows };
}
