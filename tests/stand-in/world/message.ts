import { MessageFlags } from "discord.js";
import { checkDraft } from "../checks/message.ts";
import { refuse } from "../errors.ts";
import type { Draft } from "../payloads.ts";
import type { Channel } from "./channel.ts";
import { type Control, controlsOf, textBlocksOf } from "./components.ts";
import { BLANK, type Contents, revise, textsOf } from "./contents.ts";
import { freshId, timeOf } from "./ids.ts";
import { CHANNEL_DEFAULT, INTERACTION_DEFAULT, pingedBy } from "./mentions.ts";

/** A message of the bot's. The object stays the same through edits. */
export class Message {
  readonly id = freshId();
  /** The ids of the users who were notified. Only a new message notifies, so edits never change this. */
  pinged: string[] = [];
  edits = 0;
  pinned = false;
  deleted = false;
  nonce?: string | number;
  #contents: Contents;
  #editedAt: Date | null = null;
  /** The value that each user's client shows as picked in each menu. */
  readonly #picked = new Map<string, string>();
  readonly #channel: Channel;

  /** `invokerId` is the user whose interaction the message answers, if it answers one. */
  constructor(
    channel: Channel,
    readonly invokerId?: string,
    flags = 0,
  ) {
    this.#channel = channel;
    this.#contents = { ...BLANK, flags };
  }

  get channel() {
    return this.#channel;
  }

  get content() {
    return this.#contents.content;
  }

  get embeds() {
    return this.#contents.embeds;
  }

  get components() {
    return this.#contents.components;
  }

  get files() {
    return this.#contents.files;
  }

  get ephemeral(): boolean {
    return (this.#contents.flags & MessageFlags.Ephemeral) !== 0;
  }

  /** Whether it is still the spinner of a deferred reply. */
  get loading(): boolean {
    return (this.#contents.flags & MessageFlags.Loading) !== 0;
  }

  /** The content and all the text of the embeds. */
  get text(): string {
    return [this.content, ...this.embeds.flatMap(textsOf), ...textBlocksOf(this.components)].filter(Boolean).join("\n");
  }

  get controls(): Control[] {
    return controlsOf(this.components);
  }

  get labels(): string[] {
    return this.controls.map(({ label }) => label);
  }

  isVisibleTo(userId: string): boolean {
    return !this.ephemeral || this.invokerId === userId;
  }

  /** Says whether the client sends the pick, which it does not for the entry that is picked already. */
  pick(userId: string, customId: string, value: string): boolean {
    const menu = `${userId} ${customId}`;
    const isNew = this.#picked.get(menu) !== value;
    this.#picked.set(menu, value);
    return isNew;
  }

  /** Fills a new message and puts it in its channel. */
  post(draft: Draft): this {
    this.#write(draft);
    const allowed = draft.body.allowed_mentions ?? (this.invokerId ? INTERACTION_DEFAULT : CHANNEL_DEFAULT);
    this.pinged = pingedBy(this.#contents, allowed, this.channel.guild).filter((id) => this.isVisibleTo(id));
    this.nonce = draft.body.nonce;
    this.channel.history.add(this);
    return this;
  }

  edit({ body, files }: Draft): this {
    // Who sees a message is settled when it is posted.
    this.#write({ body: { ...body, flags: (body.flags ?? 0) & ~MessageFlags.Ephemeral }, files });
    this.#editedAt = new Date();
    this.edits++;
    this.#picked.clear();
    return this;
  }

  /** The bot is not told: without the intent for messages it learns of this only as a 10008. */
  delete(): void {
    this.deleted = true;
    this.channel.history.remove(this);
  }

  toJSON() {
    const { bot, origin } = this.channel.guild.world;
    return {
      id: this.id,
      type: this.invokerId ? 20 : 0,
      channel_id: this.channel.id,
      author: bot,
      ...(this.invokerId && { webhook_id: bot.id, application_id: bot.id }),
      content: this.content,
      embeds: this.embeds,
      components: this.components,
      attachments: this.files.map(({ id, name, contentType, data, alt }) => {
        const url = `${origin}/attachments/${this.channel.id}/${id}/${encodeURIComponent(name)}`;
        return {
          id,
          filename: name,
          content_type: contentType,
          size: data.length,
          description: alt,
          url,
          proxy_url: url,
        };
      }),
      flags: this.#contents.flags,
      pinned: this.pinned,
      nonce: this.nonce,
      timestamp: timeOf(this.id),
      edited_timestamp: this.#editedAt,
      tts: false,
      mentions: [],
      mention_roles: [],
      mention_everyone: false,
    };
  }

  #write(draft: Draft): void {
    if (draft.files.length > 0 && this.channel.guild.uploadsLimited) refuse(400001);
    if (this.channel.guild.world.checks) checkDraft(draft, this.#contents);
    const contents = revise(this.#contents, draft);
    this.#contents = { ...contents, flags: contents.flags & ~MessageFlags.Loading };
  }
}
