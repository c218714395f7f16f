import type { Locale } from "../engine/language.ts";
import type { Translator } from "../engine/story.ts";
import type { Store } from "../storage/store.ts";
import type { States } from "./states.ts";

/** Where the dice come from. */
export interface DiceSource {
  /** `purpose` lets a reproducible source tell apart the seeds that it makes in different runs. */
  newSeed(purpose: string): string;
  /** Faces to be rolled before the seed's. Only a terminal ever puts any here. */
  readonly queue: number[];
}

/** All that fights need from outside. */
export interface FightServices {
  readonly store: Store;
  readonly states: States;
  readonly dice: DiceSource;

  now(): number;
  translatorFor(locale: Locale): Translator;
}
