import type { Args, Key } from "../../engine/phrase.ts";
import { Refusal, refuse } from "../../engine/refusal.ts";

/** Carries a refusal out of a command. Being thrown, it also takes back whatever the command had written. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.phrases[0]?.key);
  }
}

export function refused(key: Key, args?: Args): Refused {
  return new Refused(refuse(key, args));
}

/** The value, unless it is a refusal, which ends the command. */
export function must<T>(value: T | Refusal): T {
  if (value instanceof Refusal) throw new Refused(value);
  return value;
}
