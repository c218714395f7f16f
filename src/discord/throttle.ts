import { LRUCache } from "lru-cache";
import type { Caller } from "../commands/core/request.ts";
import { LIMITS } from "../engine/limits.ts";

/** Holds each user and each server to a rate, so that none can starve the others. */
export class Throttle {
  /** For each, the time by which what it has sent so far would have been sent at its rate. */
  private readonly paidUntil = new LRUCache<string, number>({ max: 10_000 });

  /** `lane` keeps typing apart from commands, so that autocomplete cannot use up a user's turn. */
  allows({ user, guild }: Caller, lane: string, now: number = performance.now()): boolean {
    return (
      this.charge(`${lane} user ${user.id}`, LIMITS.commandsPerUserPerSecond, now) &&
      this.charge(`${lane} server ${guild}`, LIMITS.commandsPerServerPerSecond, now)
    );
  }

  private charge(key: string, perSecond: number, now: number): boolean {
    const until = Math.max(now, this.paidUntil.get(key) ?? 0) + 1000 / perSecond;
    if (until > now + LIMITS.burstSeconds * 1000) return false;
    this.paidUntil.set(key, until);
    return true;
  }
}
