import { type Args, type Key, type Phrase, say } from "./phrase.ts";

/** Why a command cannot be carried out, and what would work. A refused command changes nothing. */
export class Refusal {
  constructor(readonly phrases: readonly Phrase[]) {}

  /** Adds a way out, where there is one. */
  hint(phrase: Phrase | undefined): Refusal {
    return phrase ? new Refusal([...this.phrases, phrase]) : this;
  }
}

/** `undefined` means that nothing stands in the way. */
export type Objection = Refusal | undefined;

export function refuse(key: Key, args?: Args): Refusal {
  return new Refusal([say(key, args)]);
}
