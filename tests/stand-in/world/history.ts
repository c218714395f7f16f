import type { Message } from "./message.ts";

const KEPT_OF_EACH_KIND = 10;

/** A channel's messages, oldest first, ephemeral ones included. */
export class History {
  readonly #messages = new Map<string, Message>();
  // Kept apart from the replies, so that a flood of those cannot push out a tracker that the bot means to edit.
  readonly #recentlyWritten = new Set<Message>();
  readonly #recentReplies = new Set<Message>();

  /** A forgetful history holds only the pinned and the recent, so that its size stays flat. */
  constructor(private readonly forgetful: boolean) {}

  get all(): Message[] {
    return [...this.#messages.values()];
  }

  find(id: string): Message | undefined {
    return this.#messages.get(id);
  }

  add(message: Message): void {
    this.#messages.set(message.id, message);
    this.#note(message, message.invokerId ? this.#recentReplies : this.#recentlyWritten);
  }

  /** Notes that the bot has come back to a message through the channel routes. */
  touch(message: Message): void {
    this.#recentReplies.delete(message);
    this.#note(message, this.#recentlyWritten);
  }

  remove(message: Message): void {
    this.#messages.delete(message.id);
  }

  #note(message: Message, recent: Set<Message>): void {
    if (!this.forgetful) return;
    recent.delete(message);
    recent.add(message);
    const [oldest] = recent;
    if (!oldest || recent.size <= KEPT_OF_EACH_KIND) return;
    recent.delete(oldest);
    if (!oldest.pinned) this.remove(oldest);
  }
}
