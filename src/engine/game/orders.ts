import type { Champion } from "../combatants/champions.ts";
import type { Creature } from "../content.ts";
import type { Effect } from "../effects/effects.ts";
import type { Status } from "../effects/marks.ts";
import type { Difficulty, Level, Plan } from "../levels.ts";
import type { Belonging } from "./adventure.ts";
import type { Purse } from "./rulings.ts";

/**
 * What a combatant can do when awaited. The fields are the slash command's options, so an action is also
 * the command that asks for it. Names are as typed; `actor` is always a combatant's exact name.
 */
interface ActionFields {
  attack: { target?: string; weapon?: string; aim?: number } & Passing;
  cast: { spell: string; target?: string } & Passing;
  move: { to: string } & Passing;
  use: { what: string; target?: string; replace?: string };
  pass: unknown;
  concentrate: Passing;
  release: { spell: string; target?: string };
  reload: { weapon?: string } & Passing;
  summon: unknown;
  search: unknown;
  /** Under fog, it plays the whole party's turns until there is something to see. */
  explore: unknown;
  wait: { for?: string };
  react: { choice: "yes" | "no" };
  draw: { deck: string; second?: string };
  recruit: { character: string; at?: string };
}

/** Where a turn has several actions, one of them can also end it. */
interface Passing {
  pass?: boolean;
}

export interface User {
  readonly id: string;
  readonly name: string;
}

/** The numbers that `/gm set` can correct. */
export const CORRECTABLE = ["life", "potions", "initiative", "actions", "mana", "gold"] as const;
type Correctable = (typeof CORRECTABLE)[number];

export const STANDING_ANSWERS = ["ask", "always", "never"] as const;
export type StandingAnswer = (typeof STANDING_ANSWERS)[number];

/** Somebody who is to enter a fight. */
export interface Entrant {
  /** The exact name of one of the rule set's `joinable`, or of the saved character or band. */
  character: string;
  saved?: { id: number; creature: Creature };
  /** The coins that a ready-made hero brings from their last fight. */
  carries?: number;
  /** The experience that they bring likewise. */
  experience?: number;
  name?: string;
  icon?: string;
  at?: string;
  reserve?: boolean;
}

export const WAYS_OUT = ["flees", "surrenders"] as const;

/** Who plays a combatant while their owner is away: a user, or with `null` the bot. */
export interface StandIn {
  readonly owner: string | null;
}

/** What can be ordered out of turn. Whether the user has the right to is settled before the rules see it. */
interface DirectionFields {
  /** With `members` it brings a band that is in no pack. */
  join: Entrant & { user: User; team?: string; members?: readonly Entrant[] };
  /** Before the start, a player's own choice of where `who` (an exact name) stands. */
  arrange: { who: string; at?: string; reserve?: boolean };
  /** Without `who` (an exact name), all that the user has in the fight. */
  leave: { user: User; who?: string };
  spawn: {
    /** The exact name of one of the rule set's `spawnable`, or of the one-off creature. */
    enemy: string;
    oneOff?: Creature;
    members?: readonly Entrant[];
    count?: number;
    name?: string;
    icon?: string;
    at?: string;
    essential?: boolean;
    initiative?: number;
    /** A place that an encounter has them look at. */
    facing?: string;
    hidden?: boolean;
    ally?: boolean;
    champion?: Champion;
    /** An encounter can give its enemies a tactic and phases, in the place of their creature's. */
    tactic?: string;
    phases?: readonly string[];
    /** An encounter's enemies can arrive in a later round, or when the door at a place opens. */
    round?: number;
    door?: string;
    team?: string;
  };
  goal: { defeat?: string; reach?: string; hold?: number; protect?: string };
  /** With `onward`, the party does not stop in a scene that has only one way on. A way's coins are paid by one of `payers`, or by any hero. */
  choose: { option: string; onward?: boolean; payers?: readonly string[] };
  buy: { who: string; item: string };
  /** The bot's own: brings an adventure's copy of a saved hero up to what they have by now. */
  outfit: { who: string; purse: Purse; won: readonly Belonging[]; lost: readonly Belonging[]; class?: string };
  /** A hero gains something for good: a talent, or a gift of the GM's. */
  gain: { who: string; belonging?: Belonging; experience?: number };
  /** One hero gives to another. Both names are exact. */
  hand: { who: string; to: string; purse: Purse; belonging?: Belonging };
  /** Ends an adventure. */
  quit: unknown;
  difficulty: { to: Difficulty };
  /**
   * The bot's own, just before the start. `chance` is how often a novice party won its simulations.
   * There is no plan if the fitting failed, and the enemies then stay as they were written.
   */
  fit: Partial<Plan> & { level: Level; chance?: number };
  start: { surprise?: boolean };
  end: unknown;
  loot: { to?: string; amount?: number };
  /** `who` is an exact name, here and below. */
  set: { who: string; values: Partial<Record<Correctable, number>> };
  /** It has `at`, `facing` or both. Each is a place. */
  place: { who: string; at?: string; facing?: string };
  remove: { who: string; how?: (typeof WAYS_OUT)[number] };
  effect: { targets: readonly string[]; effects: readonly Effect[]; lifted: readonly Status[]; note?: string };
  give: { who: string; coins?: number; potions?: number };
  rename: { who: string; name?: string; icon?: string };
  /** Without a `standIn`, they are their owners' to play again. */
  away: { targets: readonly string[]; standIn?: StandIn };
  reveal: { who: string };
  /** `/gm reveal` with a place. */
  uncover: { at: string };
  reactions: { who: string; block?: StandingAnswer; from?: number; opportunity?: StandingAnswer };
  terrain: { at: string; kind: string; holds?: (Purse & { key?: true }) | readonly Effect[] };
  /** Passes for whoever is awaited, or declines their reaction. */
  skip: unknown;
  khumaar: unknown;
  fog: { mode: "on" | "off" };
}

type Fields = { [V in keyof ActionFields]: ActionFields[V] & { actor: string } } & DirectionFields;

export type Verb = keyof Fields;
export type ActionVerb = keyof ActionFields;
export type Order<V extends Verb = Verb> = { [K in V]: { verb: K } & Fields[K] }[V];
export type Action = Order<ActionVerb>;

/** The fields of an order that are filled in for the user. */
const IMPLIED = [
  "verb",
  "actor",
  "user",
  "who",
  "saved",
  "carries",
  "experience",
  "belonging",
  "purse",
  "won",
  "lost",
  "oneOff",
  "members",
  "values",
  "targets",
  "effects",
  "lifted",
  "standIn",
  "payers",
  "class",
] as const;

/** An option that a user can give with a verb. */
export type OptionOf<V extends Verb> = V extends "set"
  ? Correctable
  : Exclude<keyof Order<V>, (typeof IMPLIED)[number]> & string;

/** The options that were given with an order, by name. */
export function optionsGivenWith(order: Order): string[] {
  return givenIn(order.verb === "set" ? order.values : order, IMPLIED);
}

/** A flag that is off counts as not given. */
export function givenIn(options: object, except: readonly string[]): string[] {
  const given: string[] = [];
  for (const name in options) {
    const value: unknown = Reflect.get(options, name);
    if (value !== undefined && value !== false && !except.includes(name)) given.push(name);
  }
  return given;
}
