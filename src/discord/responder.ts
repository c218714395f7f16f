import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIInteraction,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  Routes,
  InteractionResponseType as Type,
} from "discord.js";
import type { Suggestion } from "../commands/core/options.ts";
import type { Form, Message } from "../views/message.ts";
import { draw } from "../workers/drawing.ts";
import { codeOf } from "./api.ts";
import { modalOf, type Payload, payloadOf, shorten } from "./payload.ts";

/** A reply is due within three seconds, with its picture or without. */
const DRAWING_DEADLINE_MS = 1500;
const MOST_DRAWINGS = 40;
const LONGEST_SUGGESTION = 100;

let drawings = 0;

/** The answers to one interaction. */
export class Responder {
  private stage: "unanswered" | "deferred" | "answered" = "unanswered";

  constructor(
    private readonly rest: REST,
    private readonly interaction: Pick<APIInteraction, "id" | "token" | "application_id">,
    private readonly withPictures: boolean,
    private readonly onUndrawn: (error: unknown) => undefined,
  ) {}

  /** The user has been shown nothing yet, or only a spinner. */
  get isOwed(): boolean {
    return this.stage !== "answered";
  }

  suggest(suggestions: readonly Suggestion[]): Promise<void> {
    const choices = suggestions.map(({ label, value }) => ({ name: shorten(label, LONGEST_SUGGESTION), value }));
    return this.callBack(Type.ApplicationCommandAutocompleteResult, { choices });
  }

  showForm(form: Form): Promise<void> {
    return this.callBack(Type.Modal, modalOf(form));
  }

  /** Buys time for an answer that will be private. */
  async defer(): Promise<void> {
    await this.callBack(Type.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
    this.stage = "deferred";
  }

  async send(message: Message): Promise<void> {
    const { application_id: application, token } = this.interaction;
    const { body, files } = payloadOf(
      message,
      this.withPictures && message.picture ? await drawInTime(message.picture).catch(this.onUndrawn) : undefined,
    );
    const flagged = { ...body, flags: message.private ? MessageFlags.Ephemeral : undefined };
    const { stage } = this;
    if (stage === "unanswered") await this.callBack(Type.ChannelMessageWithSource, flagged, files);
    else if (stage === "deferred")
      await this.rest.patch(Routes.webhookMessage(application, token), { body, files, auth: false });
    else await this.rest.post(Routes.webhook(application, token), { body: flagged, files, auth: false });
    this.stage = "answered";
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

async function drawInTime(picture: NonNullable<Message["picture"]>): Promise<Buffer | undefined> {
  if (drawings >= MOST_DRAWINGS) return undefined;
  drawings += 1;
  const drawn = draw(picture).finally(() => {
    drawings -= 1;
  });
  return Promise.race([drawn, sleep(DRAWING_DEADLINE_MS, undefined, { ref: false })]);
}
