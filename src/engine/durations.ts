import { fold } from "./names.ts";
import { type Phrase, say } from "./phrase.ts";
import { UserError } from "./user-error.ts";

const UNITS = { w: 604_800_000, d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000 };
const LONGEST_DAYS = 365;

/** Each unit in English, Slovak, German and French, without case or accents, from the longest to the shortest. */
const UNIT_WORDS: readonly (readonly [RegExp, number])[] = [
  [/^(?:w|wks?|weeks?|tyz|tyzd(?:en|ne|nov|na)|wo|wochen?|sem|semaines?)$/, UNITS.w],
  [/^(?:d|days?|den|dn[aei]|tag(?:e|en)?|j|jours?)$/, UNITS.d],
  [/^(?:h|hrs?|hours?|hod|hodin[auy]?|std|stunden?|heures?)$/, UNITS.h],
  [/^(?:m|mn|mins?|minut(?:[aeuy]|e[ns])?)$/, UNITS.m],
  [/^(?:s|secs?|seconde?s?|sek|sekund(?:[aeuy]|en)?)$/, UNITS.s],
];
const OFF = /^(?:0|off|never|no|none|vypnut[ey]?|nikdy|nie|aus|nein|desactivee?|jamais|non)$/;
const ONE = /\b(?:an?|one|jed(?:en|na|nu)|ein(?:e[mnr]?)?|une?) (?=[a-z])/g;
const AND = /\b(?:and|und|et)\b|\ba(?= \d)|[,.](?!\d)|\+/g;
/** A whole number, with or without its thousands set off; any decimals; a unit. */
const PART = /([1-9]\d{0,2}(?:[ ,.]\d{3})+(?!\d)|\d+)(?:[.,](\d+))? *([a-z]*) */gy;

/** Reads `30m`, `1h30`, `1,5 h` or `2 jours` as milliseconds, and `off` as `null`. */
export function readDuration(typed: string): number | null {
  const text = fold(typed);
  if (OFF.test(text)) return null;
  const duration = Math.round(sumOf(text.replace(AND, " ").replace(ONE, "1").trim()) / UNITS.s) * UNITS.s;
  if (duration > 0 && duration <= LONGEST_DAYS * UNITS.d) return duration;
  throw new UserError(say("duration-unreadable", { typed, days: LONGEST_DAYS }));
}

/** Zero unless the text is all amounts, each of a shorter unit than the one before. */
function sumOf(text: string): number {
  let [sum, read, previous] = [0, 0, Infinity];
  for (const [part, whole = "", decimals = "0", word = ""] of text.matchAll(PART)) {
    // The minutes of `1h30` go without saying.
    const unit = UNIT_WORDS.find(([words]) => words.test(word || (previous === UNITS.h ? "m" : "")))?.[1];
    if (!unit || unit >= previous) return 0;
    sum += Number(`${whole.replace(/\D/g, "")}.${decimals}`) * unit;
    read += part.length;
    previous = unit;
  }
  return read === text.length ? sum : 0;
}

export function describeDuration(duration: number | null): Phrase {
  if (duration === null) return say("choice-off");
  const letter = (["d", "h", "m"] as const).find((each) => duration % UNITS[each] === 0) ?? "s";
  return say(`duration-${letter}`, { count: duration / UNITS[letter] });
}
