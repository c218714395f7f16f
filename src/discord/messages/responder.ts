import {
  type RESTPostAPIInteractionCallbackWithResponseResult as Answer,
  type APIMessage,
  InteractionResponseType as Kind,
  type MessageComponentInteraction,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  type RepliableInteraction,
  type RequestData,
  Routes,
} from "discord.js";
import type { Form } from "../../views/message.ts";
import { codeOf } from "../connection/api.ts";
import { modalOf, type Payload } from "./payload.ts";
import { withFiles } from "./upload.ts";

const ORIGINAL = "@original";
/** A token lives for 15 minutes. */
const TOKEN_LIFE_MS = 14 * 60_000;

type Query = Record<string, string>;

/** A message that the bot has written. */
export interface Written {
  /** It is unknown only if the answer to the request was lost. */
  readonly id: string | undefined;
  /** The token that wrote it, and the message's name under that token. */
  readonly by?: { readonly token: InteractionToken; readonly name: string };
}

/** An interaction's right to write, which needs no permission and counts towards no limit of the channel's. */
export class InteractionToken {
  private readonly until = performance.now() + TOKEN_LIFE_MS;

  constructor(
    private readonly rest: REST,
    private readonly application: string,
    private readonly secret: string,
  ) {}

  get isAlive(): boolean {
    return performance.now() < this.until;
  }

  async followUp({ body, files }: Payload, isPrivate = false): Promise<Written> {
    const request = byToken(withFiles({ ...body, flags: flagsOf(isPrivate) }, files), { wait: "true" });
    const { id } = (await this.rest.post(Routes.webhook(this.application, this.secret), request)) as APIMessage;
    return { id, by: { token: this, name: id } };
  }

  async edit(name: string, { body, files }: Payload): Promise<string> {
    return ((await this.rest.patch(this.routeTo(name), byToken(withFiles(body, files)))) as APIMessage).id;
  }

  async deleteOriginal(): Promise<void> {
    await this.rest.delete(this.routeTo(ORIGINAL), byToken({}));
  }

  private routeTo(name: string): `/${string}` {
    return Routes.webhookMessage(this.application, this.secret, name);
  }
}

/** The answers to one interaction. */
export class Responder {
  readonly token: InteractionToken;
  private stage: "unanswered" | "deferred" | "answered" = "unanswered";

  constructor(private readonly interaction: RepliableInteraction) {
    this.token = new InteractionToken(interaction.client.rest, interaction.applicationId, interaction.token);
  }

  /** The user has been shown nothing yet, or only a spinner. */
  get isOwed(): boolean {
    return this.stage !== "answered";
  }

  async showForm(form: Form): Promise<void> {
    if (this.interaction.isModalSubmit()) throw new Error("Discord lets no form answer a form");
    await this.respond("answered", { body: { type: Kind.Modal, data: modalOf(form) } });
  }

  /** Buys time for an answer that will be private. */
  async defer(): Promise<void> {
    if (this.stage !== "unanswered") return;
    await this.respond("deferred", {
      body: { type: Kind.DeferredChannelMessageWithSource, data: { flags: MessageFlags.Ephemeral } },
    });
  }

  async send(payload: Payload, isPrivate: boolean): Promise<Written> {
    if (this.stage === "answered") return this.token.followUp(payload, isPrivate);
    if (this.stage === "deferred") {
      const id = await this.token.edit(ORIGINAL, payload);
      this.stage = "answered";
      return this.original(id);
    }
    const data = { ...payload.body, flags: flagsOf(isPrivate) };
    const request = withFiles({ type: Kind.ChannelMessageWithSource, data }, payload.files);
    const answer = await this.respond("answered", request, { with_response: "true" });
    return this.original(answer?.resource?.message?.id);
  }

  /** Answers a tap by rewriting the whole of the message that was tapped. */
  async rewrite(tap: MessageComponentInteraction, { body, files }: Payload): Promise<Written> {
    await this.respond("answered", withFiles({ type: Kind.UpdateMessage, data: body }, files));
    return this.original(tap.message.id);
  }

  /** Answers a tap by changing a part of its message. That takes an edit, since a direct update may drop its files. */
  async amend(payload: Payload): Promise<void> {
    await this.respond("answered", { body: { type: Kind.DeferredMessageUpdate } });
    await this.token.edit(ORIGINAL, payload);
  }

  private original(id: string | undefined): Written {
    return { id, by: { token: this.token, name: ORIGINAL } };
  }

  private async respond(stage: Responder["stage"], request: RequestData, query?: Query): Promise<Answer | undefined> {
    const { client, id, token } = this.interaction;
    const response = await client.rest
      .post(Routes.interactionCallback(id, token), byToken(request, query))
      .catch((error) => {
        // A retry after a server's error finds that the first try did arrive.
        if (codeOf(error) !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) throw error;
        return undefined;
      });
    this.stage = stage;
    return response as Answer | undefined;
  }
}

function flagsOf(isPrivate: boolean): MessageFlags.Ephemeral | undefined {
  return isPrivate ? MessageFlags.Ephemeral : undefined;
}

/** The route holds the interaction's token, so the bot's own is not sent. */
function byToken(request: RequestData, query?: Query): RequestData {
  return { ...request, auth: false, query: new URLSearchParams(query) };
}
