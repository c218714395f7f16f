import type { Effect } from "../../../engine/effects/effects.ts";
import type { StandingAnswer } from "../../../engine/game/orders.ts";
import type { Place } from "../../../geometry/place.ts";
import type { Origins } from "../../skirmish/model/origins.ts";
import { type BossPhase, byId, type Combatant, type Skirmish } from "../../skirmish/model/state.ts";
import type { Seal, SealsCreature, Weapon } from "./content.ts";

/** A stat block with the fight's own copy of all that it names. */
export interface Kit {
  readonly block: SealsCreature;
  /** As they are wielded (S23, S24), with the fists last. */
  readonly weapons: readonly Weapon[];
  readonly spells: readonly Seal[];
}

/** S19: a kit with every monster that could come of its deck. */
export interface FullKit extends Kit {
  readonly bestiary: readonly Kit[];
}

export interface Fighter extends Combatant<SealsCreature>, Kit {
  readonly phases?: readonly BossPhase<Seal, FullKit>[];
  /** S19: every monster that could come of their deck, and the cards that are still in it. */
  readonly bestiary: readonly Kit[];
  deck: readonly string[];
  initiative: number | null;
  /** S3: what breaks a tie, compared number by number. A monster's begins with its summoner's. */
  readonly precedence: readonly number[];
  /** Degrees clockwise from east. */
  facing: number;
  /** The place that the GM or their encounter has them look at as they enter the fight. */
  turnedTo?: Place;
  spent: Spent;
  /** S22: the empty pistols by their index in `weapons`, with the actions that each still needs. */
  unloaded: readonly { readonly slot: number; readonly owed: number }[];
  /** The standing answers that have been set. `answersOf` fills in the others. */
  answers: Partial<Answers>;
}

/** S12: all that a new round refreshes. */
interface Spent {
  actions: number;
  steps: number;
  shots: number;
  blocks: number;
  opportunity: boolean;
  wait: boolean;
}

export interface Answers {
  /** A number blocks from that damage up. `wisely` keeps a block for a much harder hit that may still come. */
  readonly block: StandingAnswer | "wisely" | number;
  readonly opportunity: StandingAnswer;
}

interface Turn {
  readonly who: number;
  begun: boolean;
  /**
   * Set by an action with `pass`. The turn ends once that action is over and they stand here, so a move that is cut
   * short keeps the turn.
   */
  passesAt?: Place;
  /** S14: what is left, or `null` before concentrating. */
  concentration: number | null;
  /** S9: whether the ambush is used up, and who has lost their invisibility. */
  ambushed: boolean;
  unveiled: readonly number[];
  /** S9: whose invisibility has ended in this turn without their giving themselves away. */
  uncovered?: readonly number[];
  /** The free casts and attacks that were made after anybody's life last changed. The autopilot repeats none of them. */
  triedFree: readonly { readonly means: string; readonly target: number | null }[];
}

/** The parts of one hit's damage. */
export interface Damage {
  readonly base: number;
  readonly ambush: number;
  readonly armour: number;
  readonly piercing: number;
}

/** Where an effect comes from. */
export interface Source extends Origins {
  readonly name: string;
  readonly power: number;
}

/** A hit that has yet to land. It holds all that it needs, since its attacker may be removed meanwhile. */
export interface Hit {
  readonly attacker: number;
  readonly source: Source;
  readonly damage: Damage;
  readonly effects: readonly Effect[];
}

export type Question =
  | { readonly kind: "block"; readonly who: number; readonly hit: Hit }
  | { readonly kind: "opportunity"; readonly who: number };

export interface Move {
  readonly who: number;
  /** The hexes still to enter. */
  readonly path: readonly Place[];
  /** S10: who has let the next step go. */
  readonly declined: readonly number[];
}

/** S18 */
export interface ActiveSeal {
  readonly id: number;
  readonly caster: number;
  readonly seal: Seal;
  /** It follows its target. With none, it stays at its place. */
  readonly target: number | null;
  readonly at: Place;
  readonly walls: readonly Place[];
  readonly slowed: readonly { readonly at: Place; readonly steps: number }[];
  /** Those whom it affected when it was last cast or kept up. */
  readonly bearers: readonly number[];
}

export interface Seals extends Skirmish<Fighter> {
  /** Those whose turn is still to come this round, in order. */
  pending: readonly number[];
  /** The turn under way is the last. Before it are those of summoners, which resume (S19). */
  turns: Turn[];
  move: Move | null;
  question: Question | null;
  seals: readonly ActiveSeal[];
}

export function nothingSpent(): Spent {
  return { actions: 0, steps: 0, shots: 0, blocks: 0, opportunity: false, wait: false };
}

/** The GM's combatants always strike, and block wisely. A player is asked, except on easy. */
export function answersOf({ difficulty }: Seals, { owner, answers }: Pick<Fighter, "owner" | "answers">): Answers {
  const isAsked = owner !== null && difficulty !== "easy";
  const { block = isAsked ? "ask" : "wisely", opportunity = isAsked ? "ask" : "always" } = answers;
  return { block, opportunity };
}

export function activeOf(state: Seals): Fighter | undefined {
  const turn = state.turns.at(-1);
  return turn && byId(state, turn.who);
}

export function turnOf(state: Seals): Turn {
  const turn = state.turns.at(-1);
  if (!turn) throw new Error("It is nobody's turn");
  return turn;
}

export function hasTriedFree(state: Seals, means: string, target: Fighter | undefined): boolean {
  return turnOf(state).triedFree.some((tried) => tried.means === means && tried.target === (target?.id ?? null));
}
