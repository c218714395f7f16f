import {
  type InteractionWebhook,
  type MessageComponentInteraction,
  MessageFlags,
  RESTJSONErrorCodes,
  type RepliableInteraction,
} from "discord.js";
import type { Form } from "../views/message.ts";
import { codeOf } from "./api.ts";
import type { Payload } from "./payload.ts";
import { modalOf } from "./payload.ts";

const ORIGINAL = "@original";
/** A token lives for 15 minutes. */
const TOKEN_LIFE_MS = 14 * 60_000;

/** A message that the bot has written. */
export interface Written {
  /** It is unknown only if the answer to the request was lost. */
  readonly id: string | undefined;
  /** The token that wrote it, and the message's name under that token. */
  readonly by?: { readonly token: Token; readonly name: string };
}

/** An interaction's right to write, which needs no permission and counts towards no limit of the channel's. */
export class Token {
  private readonly until = performance.now() + TOKEN_LIFE_MS;

  constructor(private readonly webhook: InteractionWebhook) {}

  get isAlive(): boolean {
    return performance.now() < this.until;
  }

  async followUp(payload: Payload, isPrivate = false): Promise<Written> {
    const { id } = await this.webhook.send({ ...optionsOf(payload), flags: flagsOf(isPrivate) });
    return { id, by: { token: this, name: id } };
  }

  async edit(name: string, payload: Payload): Promise<string> {
    return (await this.webhook.editMessage(name, optionsOf(payload))).id;
  }

  deleteOriginal(): Promise<void> {
    return this.webhook.deleteMessage(ORIGINAL);
  }
}

/** The answers to one interaction. */
export class Responder {
  readonly token: Token;
  private stage: "unanswered" | "deferred" | "answered" = "unanswered";

  constructor(private readonly interaction: RepliableInteraction) {
    this.token = new Token(interaction.webhook);
  }

  /** The user has been shown nothing yet, or only a spinner. */
  get isOwed(): boolean {
    return this.stage !== "answered";
  }

  async showForm(form: Form): Promise<void> {
    if (this.interaction.isModalSubmit()) throw new Error("Discord lets no form answer a form");
    await this.respond("answered", this.interaction.showModal(modalOf(form)));
  }

  /** Buys time for an answer that will be private. */
  async defer(): Promise<void> {
    if (this.stage !== "unanswered") return;
    await this.respond("deferred", this.interaction.deferReply({ flags: MessageFlags.Ephemeral }));
  }

  async send(payload: Payload, isPrivate: boolean): Promise<Written> {
    if (this.stage === "answered") return this.token.followUp(payload, isPrivate);
    if (this.stage === "deferred") {
      const id = await this.token.edit(ORIGINAL, payload);
      this.stage = "answered";
      return this.original(id);
    }
    const options = { ...optionsOf(payload), flags: flagsOf(isPrivate), withResponse: true } as const;
    const response = await this.respond("answered", this.interaction.reply(options));
    return this.original(response?.resource?.message?.id);
  }

  /** Answers a tap by rewriting the whole of the message that was tapped. */
  async rewrite(tap: MessageComponentInteraction, payload: Payload): Promise<Written> {
    await this.respond("answered", tap.update(optionsOf(payload)));
    return this.original(tap.message.id);
  }

  /** Answers a tap by changing a part of its message. That takes an edit, since a direct update may drop its files. */
  async amend(tap: MessageComponentInteraction, payload: Payload): Promise<void> {
    await this.respond("answered", tap.deferUpdate());
    await this.token.edit(ORIGINAL, payload);
  }

  private original(id: string | undefined): Written {
    return { id, by: { token: this.token, name: ORIGINAL } };
  }

  private async respond<T>(stage: Responder["stage"], request: Promise<T>): Promise<T | undefined> {
    const response = await request.catch((error) => {
      // A retry after a server's error finds that the first try did arrive.
      if (codeOf(error) !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) throw error;
      return undefined;
    });
    this.stage = stage;
    return response;
  }
}

function flagsOf(isPrivate: boolean): MessageFlags.Ephemeral | undefined {
  return isPrivate ? MessageFlags.Ephemeral : undefined;
}

/** A payload as discord.js takes it. It lists the attachments itself, unless there are no files to list. */
function optionsOf({ body: { content, embeds, components, allowed_mentions, attachments }, files }: Payload) {
  const uploads = files.map(({ name, data, description }) => ({ name, description, attachment: Buffer.from(data) }));
  return {
    content,
    embeds,
    components,
    allowedMentions: allowed_mentions,
    files: attachments && uploads,
  };
}
