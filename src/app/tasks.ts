import PQueue from "p-queue";

/** Work that nobody waits for but a shutdown. Its failure is reported, and stops nothing else. */
export class Tasks {
  private readonly underWay = new PQueue();

  constructor(private readonly report: (error: unknown, about: object) => void) {}

  /** `about` tells the log what has failed. */
  track(work: Promise<unknown>, about: object = {}): void {
    void this.underWay.add(() => work.catch((error) => this.report(error, about)));
  }

  /** Resolves once all work is done, and all that it has led to. */
  idle(): Promise<void> {
    return this.underWay.onIdle();
  }
}
