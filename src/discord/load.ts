/** Above this many commands a second the bot is busy, and pictures give way to replies. */
const BUSY_PER_SECOND = 40;
const FADING_MS = 250;

/** How fast commands are coming in, as an average that fades within a second. */
export class Load {
  private recent = 0;
  private at = 0;

  /** 1 where the bot begins to be busy, and 2 at twice as many commands. */
  get level(): number {
    return this.faded(performance.now()) / (FADING_MS / 1000) / BUSY_PER_SECOND;
  }

  get isBusy(): boolean {
    return this.level > 1;
  }

  count(): void {
    const now = performance.now();
    this.recent = this.faded(now) + 1;
    this.at = now;
  }

  private faded(now: number): number {
    return this.recent * Math.exp((this.at - now) / FADING_MS);
  }
}
