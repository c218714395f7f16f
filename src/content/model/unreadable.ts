import { type Args, type Key, type Phrase, say } from "../../engine/phrase.ts";

/** A fault after which nothing more of a file can be read. It never gets past `readPack`. */
export class Unreadable extends Error {
  constructor(
    readonly phrase: Phrase,
    readonly line?: number,
  ) {
    super(phrase.key);
  }
}

export function unreadable(key: Key, args?: Args, line?: number): Unreadable {
  return new Unreadable(say(key, args), line);
}
