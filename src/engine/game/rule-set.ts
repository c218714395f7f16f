import type { FieldLabels } from "../combatants/stat-block.ts";
import type { Content, Creature, PackFormat, Reference } from "../content.ts";
import type { Dice } from "../dice/dice.ts";
import type { Vocabulary } from "../effects/effect-format.ts";
import type { QuickLevel } from "../levels.ts";
import type { Described, Find, Named } from "../names.ts";
import type { Arg, Phrase } from "../phrase.ts";
import type { Objection, Refusal } from "../refusal.ts";
import type { Viewer } from "../viewer.ts";
import type { Adventuring, Belonging } from "./adventure.ts";
import type { Fitting } from "./fitting.ts";
import type { Foresight } from "./foresight.ts";
import type { Mapping } from "./mapping.ts";
import type { Mentions } from "./mentions.ts";
import type { Action, OptionOf, Order, StandIn, Verb } from "./orders.ts";
import type { Report } from "./report.ts";
import type { Scene, Spot, Trace } from "./scene.ts";
import type { Shelf } from "./shelves.ts";
import type { Line } from "./story.ts";
import type { Kept, Takings } from "./takings.ts";

/**
 * One game. Its state and events are plain JSON that nothing else looks into. It does no I/O, reads no
 * clock, and gets its dice handed in.
 */
export interface RuleSet<State = unknown, Event = unknown, C extends Content = Content> {
  readonly name: string;
  readonly format: PackFormat<C>;
  readonly fieldLabels?: FieldLabels;
  /** What its spells can do. */
  readonly vocabulary: Vocabulary;
  /** The fields that `/pack add-spell` fills in, so that a spell with no `stats` can be cast anywhere. */
  readonly inventedSpell?: object;
  /** Each is off unless a server turns it on. The message `house-rule-…` says what it does. */
  readonly houseRules: readonly string[];
  /** Such as `Q7`. `/help` shows the messages `rule-Q7-title` and `rule-Q7`. */
  readonly ruleNumbers: readonly string[];
  readonly sides: Sides<State>;
  readonly secrets: Secrets<State>;
  readonly mentions: Mentions<State, Event>;
  readonly fitting?: Fitting<State>;
  /** Given if the editor can paint its maps. */
  readonly mapping?: Mapping<C>;
  readonly foresight: Foresight<State>;

  /** What `/join` and `/spawn` offer, the likeliest choices first. */
  joinable(library: C): readonly Described[];
  spawnable(library: C): readonly Described[];
  /** What `/help` can look up. */
  shelves(library: C): readonly Shelf[];
  /** What `/gm terrain` offers. */
  terrainKinds?(library: C): readonly string[];

  /** The options of `/combat new` that it has a use for. */
  readonly openingOptions: readonly Exclude<keyof Opening, "houseRules">[];
  /** A fight in its setup, and the orders that an encounter brings with it. `used` names the pieces of an expedition. */
  open(
    opening: Opening,
    library: C,
    find: Find,
  ): { state: State; orders: Order[]; used?: readonly Reference[] } | Refusal;
  /** What can be ordered in this game. Any other verb or option is refused. */
  readonly verbs: { readonly [V in Verb]?: VerbRule<State, Event, C, V> };
  /** After every order: plays on until somebody has to decide something, or the fight is over. */
  settle(play: Play<State, Event>): void;
  /** The only way in which a state changes. It never rolls or decides, and keeps no mutable part of the event. */
  apply(state: State, event: Event): void;

  standing(state: State): Standing;
  /** Who may act now, the default first. */
  awaited(state: State): readonly Seat[];
  /** What an awaited combatant may legally do, for buttons and autocomplete. */
  options(state: State, actor: string): Option[];
  /** Whether something must still be done in the aftermath before `/loot` is taken. */
  holdsLoot?(state: State): boolean;
  /** The autopilot's pick for an awaited combatant, from what that side may see. By default it is skilled, and for the first. */
  choose(state: State, level?: QuickLevel, actor?: string): Action;
  /** Why the skilled autopilot's pick is good, in a few words that give nothing away. */
  explain(state: State, action: Action): Phrase;
  /**
   * At most about how many steps it takes to choose and carry out the next action, worked out without doing so.
   * A step is the weighing of one thing against one combatant, which takes in the order of a microsecond.
   */
  effort(state: State): number;

  /** Everyone whom the viewer may know of, and so name. */
  roster(state: State, viewer: Viewer): readonly Seat[];
  /** Whether a combatant is a monster that another has summoned, or one of such a monster's. */
  isSummonedBy?(state: State, who: string, summoner: string): boolean;
  /** Tells an event, given the state just before it. Whatever is secret from the viewer is left out. */
  narrate(state: State, event: Event, viewer: Viewer): Line[];
  /** What an event, not yet applied, leaves on the map that everybody sees. */
  trace(state: State, event: Event): Trace[];
  /** All that has a name and perhaps an icon, among what the channel may know of. On a name, the first wins. */
  faces(state: State): readonly Described[];
  /** Where on the map each of an awaited combatant's options would lead or reach. */
  previews?(state: State, actor: string, options: readonly Option[]): Preview[];
  /** Whose decision is awaited, then what they have left to spend. Empty in the setup and once it is over. */
  cue(state: State, viewer: Viewer): Phrase[];
  /** Where the active combatant can go takes a search, and so is shown only on request. */
  scene(state: State, viewer: Viewer, withReach?: boolean): Scene;
  /** The places that enemies who show no intent could strike next. That takes a search too. */
  threats?(state: State, viewer: Viewer): readonly Spot[];
  /** The stat block of someone on the viewer's roster, with whatever only the viewer may see. */
  sheet(state: State, who: string, viewer: Viewer): Phrase[];
  /** The fight with nothing hidden, for `khumaar play --json`. The viewer only says whom the bot plays. */
  report(state: State, viewer?: Viewer): Report;

  /** What an event, not yet applied, means to a simulation. */
  tally(state: State, event: Event): Tally | undefined;
  /** The users who must agree before `user` may do this. */
  consenters?(state: State, intent: Intent, user: string, gm: string): string[];

  /** Given if the fight is an adventure. */
  adventuring?(state: State): Adventuring | undefined;
  /** What is wrong with a pack's entries that shows only together with all that they name. */
  checkContent?(content: C, library: C): { path: readonly string[]; phrase: Phrase }[];
  /** The orders that would bring the same players into another fight. */
  party(state: State): Order<"join">[];
  /** The limits and the host's teams, as far as the state tells them, for a fight whose setup was not noted. */
  setupOf?(state: State): { opening: Omit<Opening, "houseRules">; orders: Order[] };
  /** What the fight has gained and cost each saved character so far. `kept` are those who were saved only afterwards. */
  takings?(state: State, kept: readonly Kept[]): Takings[];
  /** The gear and spells that a library's shops sell. */
  wares?(library: C): readonly Belonging[];
  /** Whether a stat block lacks something, and could use it. */
  canGain?(block: Creature, belonging: Belonging, library: C): boolean;
  /** Gives a hero, in a copy of a fight, the stats of a ready-made one. They keep their wounds. */
  recast?(state: State, who: string, model: Creature, library: C): void;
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

export interface VerbRule<State, Event, C, V extends Verb> {
  /** The options of its slash command that this game has a use for. */
  readonly options?: readonly OptionOf<V>[];
  /** If it refuses, it has emitted nothing and rolled nothing. */
  run(play: Play<State, Event>, order: Order<V>, library: C): Objection;
}

/** Who fights whom. */
export interface Sides<State> {
  /** Whether the GM may act for the players' combatants, or is only a host among rivals. */
  readonly gmActsForPlayers: boolean;
  /** The sides that could still win, the first player's first. */
  contenders(state: State): readonly string[];
  /** The side of the first awaited combatant. */
  toAct(state: State): string | undefined;
  isGms(state: State, side: string): boolean;
  nameOf(side: string): Arg;
  /** A standing's `winner` in words, such as "heroes win". */
  describeWin(winner: string): Phrase;
}

/** What a game keeps from the channel, besides all that its own views leave out. */
export interface Secrets<State> {
  /** The GM may have the enemies' lives told in words. */
  readonly lives?: boolean;
  /** Players hold cards that the others may not see. */
  readonly hands?: boolean;
  /** Whether the players see only what their heroes see. */
  isFogged?(state: State): boolean;
  /** Whether an order of the GM's may name a place beyond the fog. Its command is then never shown, whatever it names. */
  reachesIntoFog?(state: State, order: Order): boolean;
  /** Whether somebody's place is a secret from their opponents, and so from the channel. */
  isUnseen?(state: State, who: string): boolean;
  /** Whether only the bot plays somebody's opponents, so that neither their place nor their options need be kept secret. */
  isUnopposed?(state: State, who: string, viewer: Viewer): boolean;
  /** Whether the channel learns of somebody's turn only that the fight waits for the GM. */
  hidesTurnOf?(state: State, who: string): boolean;
  /** Whether the channel may learn that there are options like this one, but not which. */
  isVeiled?(state: State, option: Option): boolean;
  /** Whether the command that asks for an action would give something away, though its events do not. */
  revealsSecret?(state: State, action: Action, viewer: Viewer, find: Find): boolean;
  /** Deals afresh whatever is secret, so that odds give none of it away. A `side` keeps what is its own. */
  forget?(state: State, dice: Dice, side?: string): void;
  /** Takes out of a state what the viewer may not know, so that nothing worked out from it gives that away. */
  blur?(state: State, viewer: Viewer): void;
}

/** With a game and its packs, this decides all of a made-up adventure. */
export interface Expedition {
  readonly depth: number;
  readonly seed: number;
}

/** The options of `/combat new`. */
export interface Opening {
  readonly map?: string;
  readonly encounter?: string;
  /** Its exact name. */
  readonly adventure?: string;
  readonly expedition?: Expedition;
  readonly strength?: number;
  readonly gold?: number;
  readonly houseRules: readonly string[];
}

/** `story` is the time between the fights of an adventure. */
export type Phase = "story" | "setup" | "fight" | "aftermath" | "over";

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
  readonly standIn?: StandIn;
}

export interface Option {
  readonly action: Action;
  /** The chance, from 0 to 1, that it hits. */
  readonly chance?: number;
  /** A few words on what it costs or does. */
  readonly note?: Phrase;
  /** Takes the place of the label that the action would get. */
  readonly label?: Phrase;

  /** The combatant whose icon goes with it, where its action names none. */
  readonly about?: string;
  /** It is the novice's choice, and so the first button. In a fight, exactly one option of whoever is awaited is. */
  readonly first?: boolean;
  /** It is seldom wanted, and so is kept out of the way. */
  readonly rare?: boolean;
  /** Another option does the same or better, so no menu shows this one. */
  readonly unlisted?: boolean;
  /** Menus keep these apart: the less usual ways to do a thing, such as an aimed attack, moves up to somebody, and moves to a goal or chest. */
  readonly variant?: "special" | "approach" | "errand";
  /** Showing it to the channel would give something away. */
  readonly secret?: boolean;
}

export interface Preview {
  /** The places that a move enters, and in a game that counts them the steps that it takes. */
  readonly path?: readonly Spot[];
  readonly steps?: number;
  /** Those who may strike whoever takes that path. */
  readonly provokes?: readonly string[];
  /** The places that a spell covers. */
  readonly area?: readonly Spot[];
}

interface Tally {
  readonly fallen?: string;
  readonly winner?: string;
  /** The heroes' turns that come now, and those of them that are spent fainted. */
  readonly turns?: number;
  readonly turnsDown?: number;
}

/** An order, or one of the GM's powers that lie outside the rules. */
export type Intent =
  | Order
  | { readonly verb: "auto" | "handover" }
  /** `isExported`: it would reopen a closed fight whose record, with all its secrets, has been handed out. */
  | { readonly verb: "undo"; readonly isExported?: boolean };
