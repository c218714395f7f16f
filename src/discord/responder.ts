import type { REST } from "@discordjs/rest";
import {
  type APIInteraction,
  type APIMessage,
  MessageFlags,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
  InteractionResponseType as Type,
} from "discord-api-types/v10";
import type { Suggestion } from "../commands/core/options.ts";
import type { Form } from "../views/message.ts";
import { codeOf } from "./api.ts";
import type { Payload } from "./payload.ts";
import { modalOf } from "./payload.ts";
import { shownLabel } from "./suggestions.ts";

/** A token lives for 15 minutes. */
const TOKEN_LIFE_MS = 14 * 60_000;

/** A message that the bot has written. */
export interface Written {
  /** It is unknown only if the answer to the request was lost. */
  readonly id: string | undefined;
  /** Edits it by the token that wrote it, which needs no permission, and counts towards no limit of the channel's. */
  readonly editor?: { readonly until: number; edit(payload: Payload): Promise<unknown> };
}

/** The answers to one interaction. */
export class Responder {
  private stage: "unanswered" | "deferred" | "answered" = "unanswered";
  private readonly application: string;
  private readonly token: string;
  private readonly id: string;
  private readonly until = performance.now() + TOKEN_LIFE_MS;

  constructor(
    private readonly rest: REST,
    interaction: APIInteraction,
  ) {
    ({ application_id: this.application, token: this.token, id: this.id } = interaction);
  }

  /** The user has been shown nothing yet, or only a spinner. */
  get isOwed(): boolean {
    return this.stage !== "answered";
  }

  async suggest(suggestions: readonly Suggestion[]): Promise<void> {
    const choices = suggestions.map(({ label, value }) => ({ name: shownLabel(label), value }));
    await this.callBack(Type.ApplicationCommandAutocompleteResult, { choices });
  }

  async showForm(form: Form): Promise<void> {
    await this.callBack(Type.Modal, modalOf(form));
  }

  /** Buys time for an answer that will be private. */
  async defer(): Promise<void> {
    if (this.stage !== "unanswered") return;
    await this.callBack(Type.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
    this.stage = "deferred";
  }

  /** Answers a tap by rewriting the message that was tapped. */
  async rewrite(id: string, { body, files }: Payload): Promise<Written> {
    await this.callBack(Type.UpdateMessage, body, files);
    this.stage = "answered";
    return this.written(id, "@original");
  }

  /** Deletes the message that `rewrite` has answered in. */
  async deleteTapped(): Promise<void> {
    await this.rest.delete(Routes.webhookMessage(this.application, this.token), { auth: false });
  }

  async send({ body, files }: Payload, isPrivate: boolean): Promise<Written> {
    const flagged = { ...body, flags: isPrivate ? MessageFlags.Ephemeral : undefined };
    const { stage } = this;
    let sent: unknown;
    if (stage === "unanswered") sent = await this.callBack(Type.ChannelMessageWithSource, flagged, files);
    else if (stage === "deferred") sent = await this.edit("@original", { body, files });
    else
      sent = await this.rest.post(Routes.webhook(this.application, this.token), { body: flagged, files, auth: false });
    this.stage = "answered";
    const id = (sent as Pick<APIMessage, "id"> | undefined)?.id;
    return this.written(id, stage === "answered" && id ? id : "@original");
  }

  private written(id: string | undefined, path: string): Written {
    return { id, editor: { until: this.until, edit: (payload) => this.edit(path, payload) } };
  }

  private edit(path: string, { body, files }: Payload): Promise<unknown> {
    return this.rest.patch(Routes.webhookMessage(this.application, this.token, path), { body, files, auth: false });
  }

  private async callBack(type: Type, data: object, files?: Payload["files"]): Promise<APIMessage | undefined> {
    const query = type === Type.ChannelMessageWithSource ? new URLSearchParams({ with_response: "true" }) : undefined;
    try {
      const route = Routes.interactionCallback(this.id, this.token);
      const answer = await this.rest.post(route, { body: { type, data }, files, query, auth: false });
      return query && (answer as RESTPostAPIInteractionCallbackWithResponseResult).resource?.message;
    } catch (error) {
      // A retry after a server's error finds that the first try did arrive.
      if (codeOf(error) !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) throw error;
      return undefined;
    }
  }
}
