import { LRUCache } from "lru-cache";
import { sha256 } from "../engine/seed.ts";
import type { Picture } from "../views/message.ts";
import type { Workers } from "../workers/jobs.ts";

/** So many maps take about a tenth of a second. With more waiting, pictures give way to replies. */
const MOST_WAITING = 16;
/** For how long they then do, unless the overload goes on. */
const BUSY_MS = 1000;
/** A map that took longer than this waited for the thread to start, which says nothing of the next. */
const SLOWEST_MS = 50;
const MOST_KEPT = 40;

/** The queue of maps to be drawn. A state is drawn once, for its turn and its tracker both. */
export class Pictures {
  private readonly drawn = new LRUCache<string, Promise<Buffer>>({ max: MOST_KEPT });
  private waiting = 0;
  private busyUntil = 0;
  private lastDrawnAt = 0;
  private msPerMap = 10;

  constructor(private readonly workers: Workers) {}

  /** The queue has overflowed lately, so replies go without their maps, and all else waits. */
  get isBusy(): boolean {
    return performance.now() < this.busyUntil;
  }

  /** No turn's map is waiting, so a tracker's may be drawn. */
  get hasTimeToSpare(): boolean {
    return this.waiting === 0 && !this.isBusy;
  }

  /** Notes a map that gave way. While twice as many come as could be drawn, trying again would only hold replies up. */
  forgo(): void {
    this.busyUntil = Math.min(this.busyUntil + this.msPerMap / 2, performance.now() + BUSY_MS);
  }

  draw(guild: string, { board, tokens, traces }: Picture): Promise<Buffer> {
    const picture = { board, tokens, traces };
    const key = sha256(JSON.stringify(picture));
    const known = this.drawn.get(key);
    if (known) return known;

    const askedAt = performance.now();
    this.waiting += 1;
    if (this.waiting >= MOST_WAITING) this.busyUntil = askedAt + BUSY_MS;
    const png = this.workers
      .run(guild, "draw", picture)
      .then((bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
    this.drawn.set(key, png);
    png.catch(() => this.drawn.delete(key)).finally(() => this.noteDrawn(askedAt));
    return png;
  }

  private noteDrawn(askedAt: number): void {
    const now = performance.now();
    const ms = Math.min(SLOWEST_MS, now - Math.max(askedAt, this.lastDrawnAt));
    this.msPerMap += (ms - this.msPerMap) / MOST_WAITING;
    this.lastDrawnAt = now;
    this.waiting -= 1;
  }
}
