import { LRUCache } from "lru-cache";
import { sha256 } from "../engine/seed.ts";
import type { Picture } from "../views/message.ts";
import type { Workers } from "../workers/jobs.ts";

/** So many maps take about a tenth of a second. With more waiting, pictures give way to replies. */
const MOST_WAITING = 16;
/** For how long they then do, so that a bot that stays overloaded seldom makes a reply wait in vain. */
const BUSY_MS = 3000;
const MOST_KEPT = 64;

/** The queue of maps to be drawn. A state is drawn once, for its turn and its tracker both. */
export class Pictures {
  private readonly drawn = new LRUCache<string, Promise<Buffer>>({ max: MOST_KEPT });
  private waiting = 0;
  private busyUntil = 0;

  constructor(private readonly workers: Workers) {}

  /** The queue has overflowed lately, so replies go without their maps, and all else waits. */
  get isBusy(): boolean {
    return performance.now() < this.busyUntil;
  }

  /** No turn's map is waiting, so a tracker's may be drawn. */
  get hasTimeToSpare(): boolean {
    return this.waiting === 0 && !this.isBusy;
  }

  draw(guild: string, { board, tokens, traces }: Picture): Promise<Buffer> {
    const picture = { board, tokens, traces };
    const key = sha256(JSON.stringify(picture));
    const known = this.drawn.get(key);
    if (known) return known;

    this.waiting += 1;
    if (this.waiting >= MOST_WAITING) this.busyUntil = performance.now() + BUSY_MS;
    const png = this.workers
      .run(guild, "draw", picture)
      .then((bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
    this.drawn.set(key, png);
    png
      .catch(() => this.drawn.delete(key))
      .finally(() => {
        this.waiting -= 1;
      });
    return png;
  }
}
