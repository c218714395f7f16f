import type { Housekeeper } from "../app/housekeeper.ts";
import type { Notice } from "../app/notices.ts";
import type { Destination } from "./channels.ts";
import type { Parts } from "./interactions.ts";
import { tell } from "./interactions.ts";

const SWEEP_MS = 1000;
/** By now a reply has arrived, or its own handler has given up on it. */
const REPLY_OVERDUE_MS = 30_000;
const PRUNE_MS = 3600_000;

/** What the bot does by the clock: reminders, replies that went astray, and tidying up. */
export class Scheduler {
  private readonly startedAt = performance.now();
  private readonly timers: NodeJS.Timeout[] = [];
  /** The ids of the notices that are being posted, or that failed a moment ago. */
  private readonly telling = new Set<string>();

  constructor(
    private readonly parts: Pick<Parts, "dispatcher" | "background" | "channels" | "screens" | "trackers"> & {
      readonly housekeeper: Housekeeper;
    },
    private readonly track: (work: Promise<unknown>) => void,
  ) {}

  start(): void {
    this.timers.push(
      setInterval(() => this.track(this.sweep()), SWEEP_MS),
      setInterval(() => this.track(this.parts.housekeeper.tidy()), SWEEP_MS),
      setInterval(() => this.track(this.parts.background.forgetOldReceipts()), PRUNE_MS),
    );
    this.track(this.catchUp());
  }

  stop(): void {
    for (const timer of this.timers) clearInterval(timer);
  }

  /** A crash takes the waiting tracker edits with it. */
  private async catchUp(): Promise<void> {
    for (const fight of this.parts.background.lastChanged()) this.parts.trackers.markOld(fight);
    await this.sweep();
  }

  private async sweep(): Promise<void> {
    const { background } = this.parts;
    const overdue = Date.now() - Math.min(performance.now() - this.startedAt, REPLY_OVERDUE_MS);
    for (const notice of background.untold(overdue, this.telling)) this.track(this.tell(notice));
    const { notices, behind } = await background.nudges();
    for (const notice of notices) this.track(this.tell(notice));
    for (const channel of behind) this.track(this.tellAutopilot(channel));
  }

  private async tellAutopilot(channel: Destination): Promise<void> {
    for await (const notice of this.parts.dispatcher.autopilot.answers(channel)) await this.tell(notice);
  }

  private async tell(notice: Notice): Promise<void> {
    const { trackers } = this.parts;
    const { id, guild, channel, changed } = notice;
    this.telling.add(id);
    await tell(this.parts, notice).finally(() => setTimeout(() => this.telling.delete(id), REPLY_OVERDUE_MS).unref());
    if (changed !== undefined) trackers.markOld({ guild, channel, id: changed });
  }
}
