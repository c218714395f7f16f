import type { Locale } from "../engine/language.ts";
import type { Line } from "../engine/story.ts";
import type { Store } from "../storage/store.ts";
import type { States } from "./states.ts";

/** Where the dice come from. */
export interface DiceSource {
  /** `purpose` lets a reproducible source tell apart the seeds that it makes in different runs. */
  newSeed(purpose: string): string;
  /** Faces to be rolled before the seed's. Only a terminal ever puts any here. */
  readonly queue: number[];
}

/** As much of a view as a fight needs: it stores its story in words, and finds names in the readers' language. */
export interface Translator {
  story(lines: readonly Line[]): string;
  readonly name: (name: string) => string;
  readonly formsOf: (name: string) => string[];
}

/** All that fights need from outside. */
export interface FightServices {
  readonly store: Store;
  readonly states: States;
  readonly dice: DiceSource;
  /** Other fights wait while this thread works, as they do everywhere but in a terminal. */
  readonly sharesThread: boolean;
  now(): number;
  translatorFor(locale: Locale): Translator;
}
