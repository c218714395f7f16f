import PQueue from "p-queue";

type Job = () => Promise<void>;

/** A queue for each key, such as a server or a message. One key's jobs run in turn, and hold up no other's. */
export class Lanes {
  private readonly queues = new Map<string, PQueue>();
  private readonly latest = new Map<string, { job: Job; readonly done: Promise<void> }>();

  /** Whether a job of that key is running. */
  isBusy(key: string): boolean {
    return this.queues.has(key);
  }

  /** Whether another job of that key waits for the one that is running. */
  hasWaiting(key: string): boolean {
    return (this.queues.get(key)?.size ?? 0) > 0;
  }

  add<T>(key: string, job: () => Promise<T>): Promise<T> {
    const queue = this.queues.get(key) ?? this.open(key);
    return queue.add(job);
  }

  /** The latest job wins: it takes the place of one that has not begun, whose caller then gets its outcome too. */
  replace(key: string, job: Job): Promise<void> {
    if (!this.isBusy(key)) return this.add(key, job);
    const waiting = this.latest.get(key) ?? {
      job,
      done: this.add(key, (): Promise<void> => {
        this.latest.delete(key);
        return waiting.job();
      }),
    };
    waiting.job = job;
    this.latest.set(key, waiting);
    return waiting.done;
  }

  private open(key: string): PQueue {
    const queue = new PQueue({ concurrency: 1 });
    queue.once("idle", () => this.queues.delete(key));
    this.queues.set(key, queue);
    return queue;
  }
}
