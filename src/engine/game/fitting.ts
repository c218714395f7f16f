import type { Difficulty, Level, Plan } from "../levels.ts";

/** How a game's encounters are fitted to their party, with the verbs `difficulty` and `fit`. */
export interface Fitting<State> {
  difficultyOf(state: State): Difficulty | undefined;
  /** The level that the enemies were fitted at. */
  levelOf(state: State): Level | undefined;
  /** Given while a fight could start but for being fitted. */
  goalOf(state: State): Goal | undefined;
  /** Whether its start is waiting for that. */
  isDue(state: State): boolean;
  /** All that the enemies may be made into, given while there is a goal. */
  candidates(state: State): Candidate[];
  /** Takes out of a copy of a fight whatever matters only once it is decided, since each simulation copies all the rest again. */
  trim?(state: State): void;
  /** Makes a copy of a fight into that of players who never cast a spell. */
  forgetMagic(state: State): void;
}

export interface Candidate {
  readonly plan: Plan;
  /** How much it counts against the plan that its enemies are not as written, where missing the chance by a point counts 0.01. */
  readonly change: number;
}

/** How a fitted fight is to go for players who always tap the first button, against enemies of this `level`. */
export interface Goal {
  readonly chance: number;
  /** The chance may be exceeded, and is for players of whom some never cast a spell. */
  readonly isGentle?: boolean;
  readonly level: Level;
  /** The most that it should last on average. */
  readonly rounds: number;
  /** The least share of their turns for which heroes are on their feet. */
  readonly onFeet?: number;
  /** The search ends when it knows its plan from so many fights, or has simulated so many commands. */
  readonly fights: number;
  readonly commands: number;
}
