import { type Phrase, say } from "./phrase.ts";
import { UserError } from "./user-error.ts";

const UNITS = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000 };
const LONGEST_DAYS = 365;

/** Reads `30m`, `12h` or `2d` as milliseconds, and `off` as `null`. */
export function readDuration(typed: string): number | null {
  if (/^(off|never|0)$/i.test(typed)) return null;
  const [, amount, letter] = /^(\d+) ?(d|h|m|s)(?:ays?|ours?|in|inutes?|ec|econds?)?$/i.exec(typed) ?? [];
  const unit = Object.entries(UNITS).find(([name]) => name === letter?.toLowerCase())?.[1] ?? 0;
  const duration = Number(amount) * unit;
  if (!(duration > 0 && duration <= LONGEST_DAYS * UNITS.d))
    throw new UserError(say("duration-unreadable", { typed, days: LONGEST_DAYS }));
  return duration;
}

export function describeDuration(duration: number | null): Phrase {
  if (duration === null) return say("choice-off");
  const letter = (["d", "h", "m"] as const).find((each) => duration % UNITS[each] === 0) ?? "s";
  return say(`duration-${letter}`, { count: duration / UNITS[letter] });
}
