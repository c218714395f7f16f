import type { Deeds } from "../../../engine/combatants/deeds.ts";
import type { Face } from "../../../engine/combatants/faces.ts";
import type { Bonus } from "../../../engine/effects/effects.ts";
import type { Marked } from "../../../engine/effects/marks.ts";
import type { StandIn } from "../../../engine/game/orders.ts";
import type { Described, Named } from "../../../engine/names.ts";
import type { Place } from "../../../geometry/place.ts";
import type { Slot } from "./card-format.ts";
import type { Magic, PowerEntry, Spell, StatBlock, Weapon } from "./content.ts";

export interface Gear extends Described {
  readonly slot: Slot;
  readonly hands?: number;
  readonly weapon?: Pick<Weapon, "kind" | "damage">;
  readonly bonus?: Bonus;
}

export type Card = (Gear | Spell) & {
  readonly copies: number;
  /** W12: who may use it. */
  readonly factions?: readonly string[];
  readonly casters?: boolean;
};

/** A deck is a pile with no order, so it is enough to count each card's copies. */
export interface Deck extends Named {
  readonly stock: readonly Stock[];
}

export interface Stock {
  readonly card: Card;
  pile: number;
  discards: number;
}

export type Power = Magic & Pick<PowerEntry, "kind" | "uses">;

/** A stat block, with all that it names. */
export interface Kit {
  readonly block: StatBlock;
  gear: readonly Gear[];
  readonly spells: readonly Spell[];
  readonly powers: readonly Power[];
  readonly passives: readonly (Described & { readonly bonus: Bonus })[];
}

export interface Character extends Named, Kit, Face<StatBlock>, Marked {
  readonly id: number;
  readonly team: string;
  owner: string | null;
  standIn?: StandIn;
  /** The saved character that this is, if any. */
  readonly saved: number | null;
  status: "fielded" | "reserve" | "dead";
  /** It counts only while they are fielded. */
  at: Place;
  /** Where they began the fight, or `null` if in the reserve. */
  start: Place | null;
  life: number;
  mana: number;
  /** W9: `turns` counts the caster's turns up to the one that it opens. */
  incantation: { readonly spell: Spell; readonly target: number; readonly turns: number } | null;
  /** The name of a power that has only so many uses, once for each use. */
  spent: readonly string[];
  deeds?: Deeds;
}

export interface Team extends Named {
  /** Its founder. A team of the host's has none. */
  owner: string | null;
  status: "playing" | "beaten" | "conceded";
  gold: number;
  hand: readonly string[];
  /** W2: the life that each member gained or lost at the start. */
  morale: number;
  /** W15: the strength that it started with. */
  ceiling: number;
}

/** The winner when there is none. No team may have this name. */
export const DRAW = "draw";

export interface Warband {
  phase: "setup" | "fight" | "over";
  round: number;
  winner: string | null;
  /** W1: the most value that a team may field, and the gold that it starts with. */
  readonly mostStrength: number;
  readonly startingGold: number;
  teams: Team[];
  /** In order of entry. */
  characters: Character[];
  nextId: number;
  /** W18: those whose player left after the start, as they were then. A rematch has them again. */
  withdrawn?: readonly Character[];
  readonly decks: readonly Deck[];
  /** W3: this round's order, and those of it who have yet to finish their turn. */
  order: readonly number[];
  pending: readonly number[];
  /** W11: the cards drawn in this turn. W13: the free powers used in it. */
  drawn: readonly string[];
  freeUsed: readonly string[];
}

export function mustExist<T>(found: T | undefined, what: string | number): T {
  if (found === undefined) throw new Error(`The fight has no ${what}`);
  return found;
}

export function byId(state: Warband, id: number): Character {
  const character = state.characters.find((each) => each.id === id);
  return mustExist(character, id);
}

export function named(state: Warband, name: string): Character {
  const character = state.characters.find((each) => each.name === name);
  return mustExist(character, name);
}

export function teamNamed(state: Warband, name: string): Team {
  const team = state.teams.find((each) => each.name === name);
  return mustExist(team, name);
}

export function stands(character: Character): boolean {
  return character.status === "fielded";
}

export function membersOf(state: Warband, team: string): Character[] {
  return state.characters.filter((character) => character.team === team);
}

export function fieldedBy(state: Warband, team: string): Character[] {
  return state.characters.filter((character) => character.team === team && stands(character));
}

export function reserveOf(state: Warband, team: string): Character[] {
  return membersOf(state, team).filter(({ status }) => status === "reserve");
}

export function enemiesOf(state: Warband, { team }: Character): Character[] {
  return state.characters.filter((other) => other.team !== team && stands(other));
}

export function activeOf(state: Warband): Character | undefined {
  const id = state.pending[0];
  return state.phase === "fight" && id !== undefined ? byId(state, id) : undefined;
}
