import type { Content, Creature, PackFormat } from "./content.ts";
import type { Dice } from "./dice.ts";
import type { Find, Named } from "./names.ts";
import type { Action, Order, Verb } from "./orders.ts";
import type { Phrase } from "./phrase.ts";
import type { Objection, Refusal } from "./refusal.ts";
import type { Scene } from "./scene.ts";
import type { FieldLabels } from "./stat-block.ts";
import type { Viewer } from "./viewer.ts";

/**
 * One game. Its state and events are plain JSON that nothing else looks into. It does no I/O, reads no
 * clock, and gets its dice handed in.
 */
export interface RuleSet<State = unknown, Event = unknown, C extends Content = Content> {
  readonly name: string;
  readonly format: PackFormat<C>;
  readonly fieldLabels?: FieldLabels;
  /** Each is off unless a server turns it on. The message `house-rule-…` says what it does. */
  readonly houseRules: readonly string[];
  /** Such as `Q7`. `/help` shows the messages `rule-Q7-title` and `rule-Q7`. */
  readonly ruleNumbers: readonly string[];
  /** Whether the GM runs a side of enemies and may act for anyone, or is only a host among rivals. */
  readonly hasGmSide: boolean;

  /** What `/join` and `/spawn` offer, the likeliest choices first. */
  joinable(library: C): readonly Named[];
  spawnable(library: C): readonly Named[];
  /** What `/gm terrain` offers. */
  terrainKinds?(library: C): readonly string[];

  /** A fight in its setup, and the orders that an encounter brings with it. */
  open(opening: Opening, library: C, find: Find): { state: State; orders: Order[] } | Refusal;
  /** The verbs of this game. A handler that refuses has emitted nothing and rolled nothing. */
  readonly orders: Handlers<State, Event, C>;
  /** After every order: plays on until somebody has to decide something, or the fight is over. */
  settle(play: Play<State, Event>): void;
  /** The only way in which a state changes. It never rolls or decides, and keeps no mutable part of the event. */
  apply(state: State, event: Event): void;

  standing(state: State): Standing;
  /** Who may act now, the default first. */
  awaited(state: State): readonly Seat[];
  /** All that an awaited combatant may legally do. Autocomplete, buttons and the autopilot read this. */
  options(state: State, actor: string): Option[];
  /** Whether something must still be done in the aftermath before `/loot` is taken. */
  holdsLoot?(state: State): boolean;
  /** The autopilot's pick among the options of the first awaited combatant, from what that side may see. */
  choose(state: State): Action;

  /** Everyone whom the viewer may know of, and so name. */
  roster(state: State, viewer: Viewer): readonly Seat[];
  /** Whether somebody's place is a secret from their opponents, and so from the channel. */
  isUnseen?(state: State, who: string): boolean;
  /** Tells an event, given the state just before it. Whatever is secret from the viewer is left out. */
  narrate(state: State, event: Event, viewer: Viewer): Phrase[];
  /** Whose decision is awaited, then what they have left to spend. Empty in the setup and once it is over. */
  cue(state: State, viewer: Viewer): Phrase[];
  scene(state: State, viewer: Viewer): Scene;
  /** The stat block of someone on the viewer's roster, with whatever only the viewer may see. */
  sheet(state: State, who: string, viewer: Viewer): Phrase[];
  /** The fight with nothing hidden, for `khumaar play --json`. */
  report(state: State): Report;

  /** What an event, not yet applied, means to a simulation. */
  tally(state: State, event: Event): Tally | undefined;
  /** Deals afresh whatever is secret, so that odds give none of it away. */
  forgetSecrets?(state: State, dice: Dice): void;
  /** The users who must agree before `user` may do this. */
  consenters?(state: State, wish: Wish, user: string, gm: string): string[];

  /** The orders that would bring the same players into another fight. */
  party(state: State): Order<"join">[];
  /** What the fight has gained and cost each saved character so far. */
  takings?(state: State): Takings[];
  /** A combatant's stat block, as a pack would hold it. */
  creatureOf(state: State, who: string): Creature;
  /** The map and the enemies as the entries of a pack, under the given name. */
  encounterOf?(state: State, name: string): Partial<C>;
}

/** A fight in the middle of one command. */
export interface Play<State, Event> {
  readonly state: State;
  readonly dice: Dice;
  readonly find: Find;
  /** Records an event and applies it, so that `state` is current at every step. */
  readonly emit: (event: Event) => void;
}

/** Written as a method so that any game's rule set can stand where only `RuleSet` is asked for. */
type Handler<State, Event, C, V extends Verb> = {
  handle(play: Play<State, Event>, order: Order<V>, library: C): Objection;
}["handle"];

type Handlers<State, Event, C> = { readonly [V in Verb]?: Handler<State, Event, C, V> };

/** The options of `/combat new`. A game refuses those that mean nothing to it. */
export interface Opening {
  readonly map?: string;
  readonly encounter?: string;
  readonly strength?: number;
  readonly gold?: number;
  readonly houseRules: readonly string[];
}

export type Phase = "setup" | "fight" | "aftermath" | "over";

export interface Standing {
  readonly phase: Phase;
  readonly round: number;
  readonly active: string | null;
  readonly waitingFor: string | null;
  readonly winner: string | null;
}

/** A combatant, and the user who decides for them. The GM's own have no owner. */
export interface Seat extends Named {
  readonly owner: string | null;
}

export interface Option {
  readonly action: Action;
  /** The chance, from 0 to 1, that it hits. */
  readonly chance?: number;
  /** A few words on what it costs or does. */
  readonly note?: Phrase;
  /** Takes the place of the label that the action would get. */
  readonly label?: Phrase;
  /** Menus keep these apart: the less usual ways to do a thing, such as an aimed attack, and moves up to somebody. */
  readonly variant?: "special" | "approach";
  /** Showing it to the channel would give something away. */
  readonly secret?: boolean;
}

export interface Report {
  readonly combatants: readonly ReportedCombatant[];
  readonly teams?: readonly { name: string; gold: number; hand: readonly string[] }[];
}

export interface ReportedCombatant extends Named {
  readonly life: number;
  readonly at: string | null;
  readonly down: boolean;
  readonly gold?: number;
  readonly potions?: number;
  readonly mana?: number;
  readonly actions?: number;
}

interface Tally {
  readonly fallen?: string;
  readonly winner?: string;
}

/** An order, or one of the GM's powers that lie outside the rules. */
export type Wish = Order | { readonly verb: "undo" | "auto" | "handover" };

export interface Takings {
  readonly character: number;
  readonly coins: number;
  readonly potions: number;
}
