/** How well the autopilot plays. A novice does what the first button does, and a master searches ahead. */
export const LEVELS = ["novice", "skilled", "master"] as const;
export type Level = (typeof LEVELS)[number];

/** The levels that choose without a search, as each game does by itself. */
export type QuickLevel = Exclude<Level, "master">;

/** Where many fights are simulated while somebody waits, the skilled autopilot stands in for the master. */
export function quickLevel(level: Level): QuickLevel {
  return level === "master" ? "skilled" : level;
}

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
