import type { Belonging } from "../game/adventure.ts";
import type { Named } from "../names.ts";

/** A ready-made hero of a fight, and the saved character that they have become. */
export interface Kept extends Named {
  readonly character: number;
}

export interface Takings {
  readonly character: number;
  readonly coins: number;
  readonly potions: number;
  readonly bought?: readonly Belonging[];
  /** What they have given away. */
  readonly lost?: readonly Belonging[];
  readonly experience?: number;
  /** The part of that experience which the GM gave. */
  readonly granted?: number;
  /** They have given or been given something, so their purse is due at once. Otherwise two fights could give the same coins. */
  readonly hasTraded?: boolean;
}
