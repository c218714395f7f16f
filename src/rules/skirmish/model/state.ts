import type { Champion } from "../../../engine/combatants/champions.ts";
import type { Deeds } from "../../../engine/combatants/deeds.ts";
import type { Face } from "../../../engine/combatants/faces.ts";
import type { Creature } from "../../../engine/content.ts";
import type { Mark } from "../../../engine/effects/marks.ts";
import type { Belonging } from "../../../engine/game/adventure.ts";
import type { StandIn } from "../../../engine/game/orders.ts";
import type { Phase } from "../../../engine/game/rule-set.ts";
import type { Purse } from "../../../engine/game/rulings.ts";
import type { Takings } from "../../../engine/game/takings.ts";
import type { Difficulty, Level } from "../../../engine/levels.ts";
import type { Named } from "../../../engine/names.ts";
import type { Place } from "../../../geometry/place.ts";
import type { Field } from "./field.ts";
import type { Tactic } from "./tactics.ts";

export type Side = "heroes" | "enemies";

export interface StatBlock extends Creature {
  readonly life: number;
  readonly attack: number;
  readonly move: number;
  readonly tactic?: Tactic;
  /** The names of a boss's phases. */
  readonly phases?: readonly string[];
  readonly potions: number;
  readonly coins: number;
}

export interface Combatant<B extends StatBlock = StatBlock> extends Face<B> {
  readonly id: number;
  name: string;
  readonly side: Side;
  readonly owner: string | null;
  /** The saved character that this is. */
  readonly character?: number;
  /** The fight's own copy, which no later change to a pack reaches. */
  readonly block: B;
  /** A summoned monster fights for a side, but has no share in the coins and joins no later fight. */
  readonly summoned?: boolean;
  /** On the heroes' side, but the GM's to play, and with no share in the coins. */
  readonly ally?: boolean;
  standIn?: StandIn;
  /** When they are to arrive. */
  readonly due?: { readonly round?: number; readonly door?: Place };
  /** What they have bought, learnt or been given here. */
  bought?: readonly Belonging[];
  /** The experience that they have gained here. */
  earned?: number;
  /** These three are as in `Takings`. */
  granted?: number;
  lost?: readonly Belonging[];
  hasTraded?: boolean;
  /** What their saved character has gained or spent outside this adventure since they joined it. */
  elsewhere?: Purse;
  life: number;
  potions: number;
  gold: number;
  at: Place;
  /** Somebody chose this place. In the setup, one that the bot chose gives way to them. */
  pinned: boolean;
  hidden: boolean;
  /** They hide, and the number in their name counts others who hide. They get another when they come into sight. */
  isNumbered?: boolean;
  deeds?: Deeds;
  marks: readonly Mark[];
  /** Q15: the story needs them beaten. */
  readonly essential?: boolean;
  /** Its gains are part of the stat block. */
  readonly champion?: Champion;
  hasBurst?: boolean;
  /** Their encounter's, which takes the place of their stat block's. */
  readonly tactic?: Tactic;
  readonly phases?: readonly BossPhase[];
  /** How many of its phases have begun. */
  phase?: number;
  /** Where a thief who has stolen a chest will leave the map. */
  escape?: Place;
}

/** A phase with the fight's own copy of all that it names. `spells` are those that the boss does not have before it. */
export interface BossPhase<Spell extends Named = Named, Kit = { readonly block: StatBlock }> extends Named {
  readonly percent: number;
  readonly line?: string;
  readonly tactic?: Tactic;
  readonly spells: readonly Spell[];
  readonly helpers: readonly Kit[];
}

/** The id of whom an enemy means to go for. The rules do not know at which level the bot will play them, so there is one for each. */
export interface Targets {
  readonly novice?: number;
  readonly skilled?: number;
}

/** A spell that has been cast at a place, and has yet to strike. */
export interface WindUp {
  readonly who: number;
  readonly spell: string;
  readonly icon?: string;
  readonly at: Place;
  readonly places: readonly Place[];
}

/** Q12, S6: what the heroes fight for. Leaving no enemy standing always wins too. Combatants are given by id. */
export interface FightGoal {
  readonly defeat?: number;
  readonly reach?: Place;
  /** So many whole rounds. */
  readonly hold?: number;
  readonly protect?: number;
}

export interface Pile {
  readonly at: Place;
  readonly coins: number;
}

/** An erasure finds a user under the name `owner`, wherever that stands. */
export type Player = Pick<Combatant, "owner">;

/** A hero as they were on leaving. */
export interface Absence<C extends Combatant = Combatant> {
  readonly hero: C;
  readonly round: number;
}

/** What the party knows under fog. Enemies are given by id, so a new one is unmet, out of sight and asleep. */
export interface Fog {
  /** The ground as they last saw it. */
  map: Field;
  /** Those whose names they have heard. */
  met: readonly number[];
  inSight: readonly number[];
  /** Those who have seen somebody, or been hurt. */
  awake: readonly number[];
  /** The places that are worth another look, such as where an enemy was last seen. */
  leads: readonly Place[];
  /** The side of whoever moved last, and so opens the doors that open next. */
  mover?: Side;
  /** The round for which all who are asleep have passed. */
  restsIn?: number;
  isExploring?: boolean;
}

/** What every game of heroes against the GM's enemies on a map has in its state. */
export interface Skirmish<C extends Combatant = Combatant> {
  phase: Phase;
  round: number;
  winner: Side | null;
  field: Field;
  /** In order of entry. */
  combatants: C[];
  nextId: number;
  /** How many combatants it holds, if not as many as any fight. */
  readonly room?: number;
  /** Whoever acted last, and so has the credit for the wounds and healing that follow. */
  doer?: number;
  difficulty?: Difficulty;
  /** The start that waits for the fitting, and the level that the enemies were then fitted at. */
  asked?: { readonly surprise?: boolean };
  level?: Level;
  /** Its encounter opens with a surprise, unless the GM says otherwise. */
  readonly isAmbush?: true;
  /** It is an adventure's first. */
  readonly isFirstFight?: boolean;
  /** Its author wants it unfitted, whatever the adventure's difficulty. */
  readonly isAsWritten?: boolean;
  goal?: FightGoal;
  fog?: Fog;
  /** By the enemy's id. */
  intents?: Readonly<Record<number, Targets>>;
  windUps?: readonly WindUp[];
  /** The enemies who have yet to arrive. */
  late?: readonly C[];
  /** The places where heroes have looked for traps and secret doors. */
  searched?: readonly Place[];
  piles: readonly Pile[];
  /** Saved characters keep what they gained and drank, even if they leave early. */
  departed: readonly Takings[];
  /** Q10: those who have left, and may join again. */
  absences?: readonly Absence<C>[];
  /** Q1: the players whose hero the GM has removed, and who cannot join again. */
  barred?: readonly Player[];
  /** Q12: the coins of the fallen enemies who have been removed, which appear with the others. */
  unclaimed?: readonly Pile[];
}

export function newSkirmish<C extends Combatant>(field: Field, room?: number): Skirmish<C> {
  const empty = { combatants: [], nextId: 1, piles: [], departed: [] };
  return { phase: "setup", round: 0, winner: null, field, ...empty, ...(room && { room }) };
}

export function byId<C extends Combatant>(state: Skirmish<C>, id: number): C {
  for (const combatant of state.combatants) if (combatant.id === id) return combatant;
  throw new Error(`No combatant has the id ${id}`);
}

/** For exact names, such as an action's `actor`. What a user typed goes through `play.find`. */
export function named<C extends Combatant>(state: Skirmish<C>, name: string): C {
  for (const combatant of state.combatants) if (combatant.name === name) return combatant;
  throw new Error(`No combatant is named ${name}`);
}

export function stands(combatant: Combatant): boolean {
  return combatant.life > 0;
}

export function isHurt(combatant: Combatant): boolean {
  return combatant.life < combatant.block.life;
}

export function onSide<C extends Combatant>(state: Skirmish<C>, side: Side): C[] {
  return state.combatants.filter((combatant) => combatant.side === side);
}

export function anyStands(state: Skirmish, side: Side): boolean {
  return state.combatants.some((combatant) => combatant.side === side && stands(combatant));
}

/** The heroes whom players brought. */
export function partyOf<C extends Combatant>(state: Skirmish<C>): C[] {
  return state.combatants.filter(isOfParty);
}

export function isOfParty({ side, summoned, ally }: Combatant): boolean {
  return side === "heroes" && !summoned && !ally;
}

/** What they came with, and what they have won or lost since. */
export function purseOf({ block, gold, elsewhere }: Combatant): number {
  return block.coins + gold + (elsewhere?.coins ?? 0);
}

/** Q1: a fainted hero keeps their place, and a fallen enemy does not. */
export function takesUpRoom(combatant: Combatant): boolean {
  return stands(combatant) || (combatant.side === "heroes" && !combatant.summoned);
}

export function occupantOf<C extends Combatant>(state: Skirmish<C>, place: Place): C | undefined {
  for (const combatant of state.combatants) if (combatant.at === place && takesUpRoom(combatant)) return combatant;
  return undefined;
}

export function takingsOf(hero: Combatant): Takings[] {
  const { character, gold, potions, block, bought, lost, earned, granted, hasTraded, elsewhere } = hero;
  const brought = block.potions + (elsewhere?.potions ?? 0);
  return character === undefined
    ? []
    : [{ character, coins: gold, potions: potions - brought, bought, lost, experience: earned, granted, hasTraded }];
}

/** As `Figure.side` counts. */
export function sideNumberOf({ side }: Combatant): number {
  return side === "heroes" ? 0 : 1;
}
