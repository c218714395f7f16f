import type { Level } from "./levels.ts";
import { type Phrase, say } from "./phrase.ts";

/** Who is looking. The channel is a viewer with no user, and learns only what everyone may know. */
export interface Viewer {
  readonly user: string | null;
  readonly isGm: boolean;
  /** The autopilot is playing the GM's combatants. */
  readonly piloted: boolean;
  /** It does so until further notice, so the players have nobody to hide from. */
  readonly isAgainstBot?: boolean;
  /** The level at which it does, if the GM has chosen one. */
  readonly level?: Level;
  /** Enemies' lives are to be told as words, not numbers. */
  readonly livesInWords: boolean;
}

export const CHANNEL: Viewer = { user: null, isGm: false, piloted: false, livesInWords: false };

export interface Health {
  readonly life: number | Phrase;
  /** Left out where the life is told in words. */
  readonly most?: number;
  /** From 0 to 1, and no finer than `life` tells it. */
  readonly share: number;
}

const WORDS = [
  { key: "life-down", upTo: 0, share: 0 },
  { key: "life-failing", upTo: 1 / 3, share: 0.25 },
  { key: "life-wounded", upTo: 2 / 3, share: 0.5 },
  { key: "life-scratched", upTo: 0.9999, share: 0.75 },
] as const;

export function healthOf(life: number, most: number, inWords = false): Health {
  if (!inWords) return { life, most, share: Math.min(1, life / most) };
  const word = WORDS.find(({ upTo }) => life / most <= upTo);
  return { life: say(word?.key ?? "life-unhurt"), share: word?.share ?? 1 };
}

export function describeHealth({ life, most }: Health): Phrase {
  return most === undefined ? say("plain", { text: life }) : say("life-of", { life, most });
}
