import type { Permission } from "../engine/request.ts";
import type { Channels } from "./channels.ts";
import type { Pictures } from "./pictures.ts";
import type { Tracked, Trackers } from "./trackers.ts";

interface Job {
  fight: Tracked;
  textIsOld: boolean;
  pictureIsOld: boolean;
  /** Until then old text waits for its picture, so that one edit brings both. */
  waitsUntil: number;
  /** Infinite while an edit is under way. */
  readyAt: number;
  failures: number;
}

/** Membership of a private thread is not among these, since only trying shows that the bot has been added. */
const INDISPENSABLE: readonly Permission[] = ["view", "send", "send-in-threads", "embed"];

const TICK_MS = 50;
/** A channel takes about five writes in five seconds. */
const SPACING_MS = 1000;
const MOST_UNDER_WAY = 16;
/** With the wait doubling each time, this outlasts an outage of a quarter of an hour. */
const MOST_FAILURES = 10;
const PICTURE_WAIT_MS = 3000;

/** Merges a fight's changes into as few edits as Discord allows, off the path of any reply. */
export class TrackerQueue {
  /** Whoever has waited longest comes first. */
  private readonly jobs = new Map<number, Job>();
  private timer: NodeJS.Timeout | undefined;
  private underWay = 0;

  constructor(
    private readonly trackers: Trackers,
    private readonly channels: Channels,
    private readonly pictures: Pick<Pictures, "isBusy" | "hasTimeToSpare">,
  ) {}

  get isIdle(): boolean {
    const isDue = (job: Job) => (job.textIsOld || job.pictureIsOld) && job.failures === 0;
    return this.underWay === 0 && ![...this.jobs.values()].some(isDue);
  }

  markOld(fight: Tracked): void {
    if (fight.lacks?.some((permission) => INDISPENSABLE.includes(permission))) return;
    const known = this.jobs.get(fight.id);
    const waitsUntil = known?.textIsOld ? known.waitsUntil : performance.now() + PICTURE_WAIT_MS;
    const changes = { fight, textIsOld: true, pictureIsOld: true, waitsUntil };
    const job = Object.assign(known ?? { readyAt: 0, failures: 0 }, changes);
    this.jobs.set(fight.id, job);
    // A fight that goes on is a sign that the outage is over.
    if (job.failures > 1 && Number.isFinite(job.readyAt)) job.readyAt = 0;
    this.timer ??= setInterval(() => this.startEdits(), TICK_MS);
  }

  private startEdits(): void {
    const now = performance.now();
    const { isBusy } = this.pictures;
    for (const [id, job] of this.jobs) {
      if (this.underWay >= MOST_UNDER_WAY) return;
      if (job.readyAt > now) continue;
      if (job.pictureIsOld && this.pictures.hasTimeToSpare) void this.edit(job, true);
      else if (job.textIsOld && (isBusy || now > job.waitsUntil)) void this.edit(job, false);
      else if (!job.textIsOld && !job.pictureIsOld) this.jobs.delete(id);
    }
    if (this.jobs.size > 0) return;
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private async edit(job: Job, withPicture: boolean): Promise<void> {
    const { fight } = job;
    Object.assign(job, {
      textIsOld: false,
      pictureIsOld: job.pictureIsOld && !withPicture,
      readyAt: Number.POSITIVE_INFINITY,
    });
    this.underWay += 1;
    try {
      const edition = await (withPicture ? this.trackers.withPicture(fight) : this.trackers.withoutPicture(fight));
      // The next tracker need not wait for a tick, nor for Discord's answer to this one.
      if (withPicture) setImmediate(() => this.startEdits());
      if (edition?.isOver && !job.textIsOld) job.pictureIsOld = false;
      if (edition) await this.trackers.publish(fight, edition);
      job.failures = 0;
    } catch (error) {
      job.failures += 1;
      const isInVain = await this.channels.giveUp(fight, error, fight.id).catch(() => true);
      const triesAgain = !isInVain && job.failures < MOST_FAILURES;
      if (!triesAgain) job.failures = 0;
      Object.assign(job, { textIsOld: triesAgain, pictureIsOld: triesAgain });
    }
    this.underWay -= 1;
    job.readyAt = performance.now() + SPACING_MS * 2 ** job.failures;
    this.jobs.delete(fight.id);
    this.jobs.set(fight.id, job);
  }
}
