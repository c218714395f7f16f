import { setTimeout as sleep } from "node:timers/promises";
import type { APIMessage } from "discord.js";
import {
  type APIInteraction,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  Routes,
  InteractionResponseType as Type,
} from "discord.js";
import type { Suggestion } from "../commands/core/options.ts";
import type { Form, Message, Picture } from "../views/message.ts";
import { areUploadsLimited, codeOf } from "./api.ts";
import { modalOf, type Payload, payloadOf, withoutUploads } from "./payload.ts";
import { shownLabel } from "./suggestions.ts";

/** A reply is due within three seconds, with its picture or without. */
const DRAWING_DEADLINE_MS = 1500;
const MOST_DRAWINGS = 40;

let drawings = 0;

type Draw = (picture: Picture) => Promise<Buffer>;

/** What can befall a reply without stopping it. */
interface Mishaps {
  onUndrawn(error: unknown): undefined;
  /** Gives the words that explain a missing file. */
  onUploadsLimited(): string;
}

/** The answers to one interaction. */
export class Responder {
  private stage: "unanswered" | "deferred" | "answered" = "unanswered";

  constructor(
    private readonly rest: REST,
    private readonly interaction: APIInteraction,
    private readonly draw: Draw | undefined,
    private readonly mishaps: Mishaps,
  ) {}

  /** The user has been shown nothing yet, or only a spinner. */
  get isOwed(): boolean {
    return this.stage !== "answered";
  }

  suggest(suggestions: readonly Suggestion[]): Promise<void> {
    const choices = suggestions.map(({ label, value }) => ({ name: shownLabel(label), value }));
    return this.callBack(Type.ApplicationCommandAutocompleteResult, { choices });
  }

  showForm(form: Form): Promise<void> {
    return this.callBack(Type.Modal, modalOf(form));
  }

  /** Buys time for an answer that will be private. */
  async defer(): Promise<void> {
    if (this.stage !== "unanswered") return;
    await this.callBack(Type.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
    this.stage = "deferred";
  }

  /** Answers a pick from a private menu in the menu's own message, since nothing else lets it be picked again. */
  async rewrite(menu: APIMessage, message: Message): Promise<void> {
    await this.withFallback(message, ({ body, files }) => {
      // A refusal has no embed, and so leaves the menu's map where it is.
      const attachments = body.attachments ?? (body.embeds && []);
      const components = body.components?.length ? body.components : menu.components;
      return this.callBack(
        Type.UpdateMessage,
        { ...body, content: body.content ?? "", components, attachments },
        files,
      );
    });
  }

  send(message: Message): Promise<void> {
    return this.withFallback(message, (payload) => this.post(payload, message.private));
  }

  private async withFallback(message: Message, write: (payload: Payload) => Promise<void>): Promise<void> {
    const { picture } = message;
    const png = this.draw && picture ? await drawInTime(this.draw, picture).catch(this.mishaps.onUndrawn) : undefined;
    await write(payloadOf(message, png)).catch((error) => {
      if (!areUploadsLimited(error)) throw error;
      return write(payloadOf(withoutUploads(message, this.mishaps.onUploadsLimited())));
    });
    this.stage = "answered";
  }

  private async post({ body, files }: Payload, isPrivate: boolean): Promise<void> {
    const { application_id: application, token } = this.interaction;
    const flagged = { ...body, flags: isPrivate ? MessageFlags.Ephemeral : undefined };
    const { stage } = this;
    if (stage === "unanswered") await this.callBack(Type.ChannelMessageWithSource, flagged, files);
    else if (stage === "deferred")
      await this.rest.patch(Routes.webhookMessage(application, token), { body, files, auth: false });
    else await this.rest.post(Routes.webhook(application, token), { body: flagged, files, auth: false });
  }

  private async callBack(type: Type, data: object, files?: Payload["files"]): Promise<void> {
    const { id, token } = this.interaction;
    try {
      await this.rest.post(Routes.interactionCallback(id, token), { body: { type, data }, files, auth: false });
    } catch (error) {
      // A retry after a server's error finds that the first try did arrive.
      if (codeOf(error) !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) throw error;
    }
  }
}

async function drawInTime(draw: Draw, picture: Picture): Promise<Buffer | undefined> {
  if (drawings >= MOST_DRAWINGS) return undefined;
  drawings += 1;
  const drawn = draw(picture).finally(() => {
    drawings -= 1;
  });
  return Promise.race([drawn, sleep(DRAWING_DEADLINE_MS, undefined, { ref: false })]);
}
