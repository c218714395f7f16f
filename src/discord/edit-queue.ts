import type { Logger } from "pino";
import type { Pictures } from "./pictures.ts";

const TICK_MS = 50;
const MOST_UNDER_WAY = 4;
const MOST_WAITING = 2000;

/** `isWanted` turns false once a newer edit of the same message has come. */
type Edit = (isWanted: () => boolean) => Promise<unknown>;

/** Edits that may wait, such as a late picture or the tidying of an old message. While the bot is busy, they do. */
export class EditQueue {
  /** By the id of their message, oldest first. */
  private readonly waiting = new Map<string, Edit>();
  private readonly underWay = new Map<string, { isWanted: boolean; done: Promise<unknown> }>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly pictures: Pick<Pictures, "isBusy">,
    private readonly log: Logger,
  ) {}

  get isIdle(): boolean {
    return this.waiting.size === 0 && this.underWay.size === 0;
  }

  /** It takes the place of any edit of that message that is still waiting. */
  add(message: string, edit: Edit): void {
    void this.cancel(message);
    this.waiting.set(message, edit);
    const [oldest] = this.waiting.keys();
    if (oldest !== undefined && this.waiting.size > MOST_WAITING) this.waiting.delete(oldest);
    this.startEdits();
  }

  /** Adds an edit that any other would make needless. */
  addIfAlone(message: string, edit: Edit): void {
    if (!this.waiting.has(message)) this.add(message, edit);
  }

  /** Makes an edit that cannot wait. It takes the place of older ones, and newer ones come after it. */
  async now<T>(message: string, edit: () => Promise<T>): Promise<T> {
    await this.cancel(message);
    const done = edit();
    this.start(message, () => done);
    return done;
  }

  /** Resolves once no older edit of a message can land any more. */
  private async cancel(message: string): Promise<void> {
    this.waiting.delete(message);
    const running = this.underWay.get(message);
    if (running) running.isWanted = false;
    await running?.done;
  }

  private startEdits(): void {
    for (const [message, edit] of this.pictures.isBusy ? [] : this.waiting) {
      if (this.underWay.size >= MOST_UNDER_WAY) break;
      if (this.underWay.has(message)) continue;
      this.waiting.delete(message);
      this.start(message, edit);
    }
    clearTimeout(this.timer);
    if (this.waiting.size > 0) this.timer = setTimeout(() => this.startEdits(), TICK_MS);
  }

  private start(message: string, edit: Edit): void {
    const running = { isWanted: true, done: Promise.resolve() as Promise<unknown> };
    this.underWay.set(message, running);
    running.done = edit(() => running.isWanted)
      .catch((err) => this.log.debug({ err }, "could not edit a message"))
      .finally(() => {
        if (this.underWay.get(message) === running) this.underWay.delete(message);
        this.startEdits();
      });
  }
}
