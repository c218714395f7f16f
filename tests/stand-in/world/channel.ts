import { ChannelType, OverwriteType } from "discord.js";
import type { Guild } from "./guild.ts";
import { History } from "./history.ts";
import { timeOf } from "./ids.ts";
import type { Message } from "./message.ts";
import { bitsOf, INVITED_BOT, type Permission } from "./permissions.ts";

/** A text channel, a voice channel's chat, a forum, or a thread. */
export class Channel {
  readonly history: History;
  archived = false;
  locked = false;
  deleted = false;
  #denied = 0n;
  #hasBot = false;

  constructor(
    readonly guild: Guild,
    readonly id: string,
    readonly name: string,
    readonly type: ChannelType,
    readonly parent?: Channel,
  ) {
    this.history = new History(!guild.world.checks);
  }

  /** What everyone sees, oldest first: no ephemeral or deleted messages. */
  get messages(): Message[] {
    return this.history.all.filter((message) => !message.ephemeral);
  }

  get pins(): Message[] {
    return this.messages.filter((message) => message.pinned);
  }

  get botPermissions(): bigint {
    return this.parent?.botPermissions ?? INVITED_BOT & ~this.#denied;
  }

  botMay(permission: Permission): boolean {
    return (this.botPermissions & bitsOf(permission)) !== 0n;
  }

  /** Takes permissions from the bot. A thread has its parent's, so there it is the parent that changes. */
  deny(...permissions: Permission[]): this {
    const owner = this.parent ?? this;
    owner.#denied |= bitsOf(...permissions);
    owner.announce("UPDATE");
    return this;
  }

  allow(...permissions: Permission[]): this {
    const owner = this.parent ?? this;
    owner.#denied &= ~bitsOf(...permissions);
    owner.announce("UPDATE");
    return this;
  }

  /** The thread of that name, made if need be. In a forum it is a post. */
  thread(name: string): Channel {
    return this.guild.openChannel(name, ChannelType.PublicThread, { parent: this });
  }

  privateThread(name: string): Channel {
    return this.guild.openChannel(name, ChannelType.PrivateThread, { parent: this });
  }

  /** Commands arrive from a private thread, but the bot can do nothing there by its own right until it is added. */
  get admitsBot(): boolean {
    return this.botMay("ViewChannel") && (this.type !== ChannelType.PrivateThread || this.#hasBot);
  }

  /** Somebody writes a message that mentions the bot, which adds it to a private thread. */
  mentionBot(): void {
    this.#hasBot = true;
  }

  archive({ locked = false } = {}): void {
    if (!this.parent) throw new Error(`#${this.name} is not a thread.`);
    this.archived = true;
    this.locked = locked;
    this.announce("UPDATE");
  }

  lock(): void {
    this.archive({ locked: true });
  }

  reopen(): void {
    if (!this.archived) return;
    this.archived = false;
    this.locked = false;
    this.announce("UPDATE");
  }

  delete(): void {
    for (const channel of this.guild.channels) {
      if (channel === this || channel.parent === this) this.guild.removeChannel(channel);
    }
    this.announce("DELETE");
  }

  announce(change: "CREATE" | "UPDATE" | "DELETE"): void {
    this.guild.dispatch(`${this.parent ? "THREAD" : "CHANNEL"}_${change}`, this);
  }

  toJSON() {
    const common = { id: this.id, type: this.type, guild_id: this.guild.id, name: this.name, flags: 0 };
    if (this.parent) {
      const { archived, locked } = this;
      const thread_metadata = { archived, locked, auto_archive_duration: 1440, archive_timestamp: timeOf(this.id) };
      return { ...common, parent_id: this.parent.id, thread_metadata };
    }
    const overwrite = {
      id: this.guild.world.bot.id,
      type: OverwriteType.Member,
      allow: "0",
      deny: String(this.#denied),
    };
    return { ...common, parent_id: null, position: 0, permission_overwrites: this.#denied ? [overwrite] : [] };
  }
}
