import type { Phrase } from "./phrase.ts";
import { Refusal } from "./refusal.ts";

/** Ends a request that cannot be carried out, and so takes back whatever it had written. The user is told why. */
export class UserError extends Error {
  readonly phrases: readonly Phrase[];

  constructor(...phrases: Phrase[]) {
    super(phrases[0]?.key);
    this.phrases = phrases;
  }
}

/** The value, unless it is a refusal, which is thrown as a `UserError`. */
export function orThrow<T>(value: T | Refusal): T {
  if (value instanceof Refusal) throw new UserError(...value.phrases);
  return value;
}
