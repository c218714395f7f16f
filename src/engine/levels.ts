/** How well the autopilot plays. A novice does what the first button does. */
export const LEVELS = ["novice", "skilled"] as const;
export type Level = (typeof LEVELS)[number];

/** The level of each side. */
export type Levels = ReadonlyMap<string, Level>;

/** With `off`, fights are played as they were written. */
export const DIFFICULTIES = ["easy", "normal", "hard", "off"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What the enemies are made into, to fit a party. */
export interface Plan {
  readonly count: number;
  /** By how many steps their dice go up or down. */
  readonly dice: number;
  /** Their lives, summed. */
  readonly life: number;
}
