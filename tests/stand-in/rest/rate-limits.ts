import type { ServerResponse } from "node:http";
import { ApiError } from "../errors.ts";
import type { Call } from "./route.ts";

/** So many requests in a stretch of time that starts with the first of them. */
class Bucket {
  remaining = 0;
  #resetsAt = 0;

  constructor(
    readonly limit: number,
    private readonly ms: number,
  ) {}

  get secondsLeft(): number {
    return Math.max(this.#resetsAt - Date.now(), 1) / 1000;
  }

  take(): boolean {
    if (Date.now() >= this.#resetsAt) {
      this.#resetsAt = Date.now() + this.ms;
      this.remaining = this.limit;
    }
    if (this.remaining === 0) return false;
    this.remaining--;
    return true;
  }
}

export class RateLimits {
  /** How many requests were answered with a 429. */
  exceeded = 0;
  readonly #global = new Bucket(50, 1000);
  readonly #writes = new Map<string, Bucket>();

  admit({ method, params: { channel_id } }: Call, response: ServerResponse): void {
    if (!this.#global.take()) this.#turnAway(this.#global);
    if (method === "GET" || channel_id === undefined) return;

    const bucket = this.#writes.get(channel_id) ?? new Bucket(5, 5000);
    this.#writes.set(channel_id, bucket);
    const admitted = bucket.take();
    response
      .setHeader("X-RateLimit-Bucket", "channel-writes")
      .setHeader("X-RateLimit-Limit", bucket.limit)
      .setHeader("X-RateLimit-Remaining", bucket.remaining)
      .setHeader("X-RateLimit-Reset", Date.now() / 1000 + bucket.secondsLeft)
      .setHeader("X-RateLimit-Reset-After", bucket.secondsLeft);
    if (!admitted) this.#turnAway(bucket);
  }

  #turnAway(bucket: Bucket): never {
    this.exceeded++;
    throw new ApiError(0, { status: 429, retryAfter: bucket.secondsLeft, global: bucket === this.#global });
  }
}
