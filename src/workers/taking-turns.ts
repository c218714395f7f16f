/** Lets each server have one job under way. Its next then joins the back of a pool's queue, behind the other servers'. */
export class TakingTurns {
  private readonly last = new Map<string, Promise<unknown>>();

  run<T>(guild: string, job: () => Promise<T>): Promise<T> {
    const result = (this.last.get(guild) ?? Promise.resolve()).then(job);
    const settled: Promise<unknown> = result
      .catch(() => undefined)
      .then(() => this.last.get(guild) === settled && this.last.delete(guild));
    this.last.set(guild, settled);
    return result;
  }
}
