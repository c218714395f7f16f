import { randomUUID } from "node:crypto";
import { type InteractionType, MessageFlags, InteractionResponseType as Response } from "discord.js";
import { MAX_FILE_BYTES } from "../checks/files.ts";
import { ApiError, refuse } from "../errors.ts";
import type { Callback, Choice, Draft, FilePart } from "../payloads.ts";
import type { Exchange, FirstResponse, Modal } from "../user/exchange.ts";
import type { Member } from "../user/member.ts";
import type { Channel } from "./channel.ts";
import { freshId } from "./ids.ts";
import { Message } from "./message.ts";

const TOKEN_LIFE = 15 * 60_000;
/** Discord would spin for the token's whole life, which is longer than any test. */
const SPINNER_PATIENCE = 20_000;

export interface Occasion {
  type: InteractionType;
  member: Member;
  channel: Channel;
  data: object;
  /** The message that was tapped. */
  message?: Message;
}

/** An interaction's life: delivered, answered once, then open to edits and follow-ups until its token expires. */
export class Interaction implements Exchange {
  readonly id = freshId();
  readonly token = randomUUID();
  readonly messages: Message[] = [];
  choices: Choice[] = [];
  modal?: Modal;
  /** The latest error that the bot was given, to explain an answer that never came. */
  lastError?: string;
  readonly #occasion: Occasion;
  readonly #startedAt = performance.now();
  #first?: FirstResponse;
  #original?: Message;
  #expired = false;
  #excused = false;
  #timer?: NodeJS.Timeout;
  #waiter?: { resolve(exchange: Exchange): void; reject(error: Error): void };

  constructor(occasion: Occasion) {
    this.#occasion = occasion;
  }

  get occasion(): Occasion {
    return this.#occasion;
  }

  get first(): FirstResponse {
    if (!this.#first) throw new Error("The interaction has not been answered.");
    return this.#first;
  }

  get text(): string {
    return this.messages.map(({ text }) => text).join("\n");
  }

  deliver(): Promise<Exchange> {
    const { world } = this.#occasion.channel.guild;
    world.remember(this);
    return new Promise((resolve, reject) => {
      this.#waiter = { resolve, reject };
      this.#wait(world.deadline, () => {
        this.#expired = true;
        this.abandon(`No first response within ${world.deadline} ms.`);
      });
      this.#dispatch();
    });
  }

  redeliver(): void {
    this.#excused = true;
    this.#dispatch();
  }

  /** The test has interfered, so a late or second answer is no longer the bot's fault. */
  excuse(): void {
    this.#excused = true;
  }

  /** A dropped connection may hold up the delivery, and so the answer. */
  excuseIfUnanswered(): void {
    if (!this.#first) this.excuse();
  }

  expire(): void {
    this.#expired = true;
    this.#excused = true;
  }

  abandon(why: string): void {
    clearTimeout(this.#timer);
    this.#waiter?.reject(new Error(this.lastError ? `${why} The bot was told: ${this.lastError}` : why));
    this.#waiter = undefined;
  }

  /** Takes the first response, and returns the message that it made or changed. */
  answer(callback: Callback, files: FilePart[]): Message | undefined {
    if (this.#first) throw this.#untimely(40060, "a second first response");
    if (this.#expired) throw this.#untimely(10062, "a first response after the deadline");
    const ms = performance.now() - this.#startedAt;
    const shown = this.#carryOut(callback, files);
    this.#original = shown ?? this.#occasion.message;
    this.#first = { type: callback.type, ephemeral: shown?.ephemeral ?? false, ms };

    if (callback.type === Response.DeferredChannelMessageWithSource) {
      this.#wait(SPINNER_PATIENCE, () => this.abandon("The reply was deferred and never finished."));
    } else if (callback.type === Response.DeferredMessageUpdate) {
      // A silent defer may rightly be all that the bot has to say.
      this.#wait(this.#occasion.channel.guild.world.deadline, () => this.#finish());
    } else {
      this.#finish();
    }
    return shown;
  }

  followUp(draft: Draft): Message {
    this.#useToken();
    if (this.#original?.loading && !this.#original.deleted) return this.edit("@original", draft);
    const { channel, member } = this.#occasion;
    const message = this.#show(new Message(channel, member.id).post(draft));
    this.#finish();
    return message;
  }

  find(messageId: string): Message {
    this.#useToken();
    const message = messageId === "@original" ? this.#original : this.messages.find(({ id }) => id === messageId);
    return message && !message.deleted ? message : refuse(10008);
  }

  edit(messageId: string, draft: Draft): Message {
    const message = this.find(messageId);
    if (message.channel.archived) refuse(50083);
    this.#show(message.edit(draft));
    this.#finish();
    return message;
  }

  delete(messageId: string): void {
    this.find(messageId).delete();
    this.#finish();
  }

  toJSON() {
    const { type, member, channel, data, message } = this.#occasion;
    const { guild } = channel;
    return {
      id: this.id,
      token: this.token,
      application_id: guild.world.bot.id,
      version: 1,
      type,
      data,
      message,
      member,
      locale: member.locale,
      channel,
      channel_id: channel.id,
      guild: { id: guild.id, locale: guild.locale, features: [] },
      guild_id: guild.id,
      guild_locale: guild.locale,
      app_permissions: String(channel.botPermissions),
      attachment_size_limit: MAX_FILE_BYTES,
      authorizing_integration_owners: { 0: guild.id },
      context: 0,
      entitlements: [],
    };
  }

  #carryOut(callback: Callback, files: FilePart[]): Message | undefined {
    const { channel, member, message } = this.#occasion;
    if (channel.deleted) refuse(10003);
    switch (callback.type) {
      case Response.ChannelMessageWithSource:
        return this.#show(new Message(channel, member.id).post({ body: callback.data ?? {}, files }));
      case Response.DeferredChannelMessageWithSource: {
        const spinner = new Message(channel, member.id, (callback.data?.flags ?? 0) | MessageFlags.Loading);
        channel.history.add(spinner);
        return this.#show(spinner);
      }
      case Response.UpdateMessage: {
        if (!message || message.deleted) refuse(10008);
        const unlisted = channel.guild.world.options.updatesDropFiles ? { attachments: [] } : {};
        return this.#show(message.edit({ body: { ...unlisted, ...callback.data }, files }));
      }
      case Response.ApplicationCommandAutocompleteResult:
        this.choices = callback.data.choices;
        return undefined;
      case Response.Modal:
        this.modal = { ...callback.data, channel, message };
        return undefined;
      case Response.DeferredMessageUpdate:
        return undefined;
    }
  }

  #show(message: Message): Message {
    if (!this.messages.includes(message)) this.messages.push(message);
    return message;
  }

  #useToken(): void {
    if (!this.#first) throw this.#untimely(10015, "a token used without a first response");
    if (this.#expired || performance.now() - this.#startedAt > TOKEN_LIFE) {
      throw this.#untimely(50027, "a token used after 15 minutes");
    }
    if (this.#occasion.channel.deleted) refuse(10003);
  }

  #untimely(code: number, breach: string): ApiError {
    return new ApiError(code, this.#excused ? {} : { breach });
  }

  #dispatch(): void {
    const heard = this.#occasion.channel.guild.dispatch("INTERACTION_CREATE", this);
    if (!heard) this.excuse();
  }

  #wait(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }

  #finish(): void {
    clearTimeout(this.#timer);
    this.#waiter?.resolve(this);
    this.#waiter = undefined;
  }
}
