import type { Order, User } from "../engine/game/orders.ts";
import type { Call, Permission } from "../engine/game/request.ts";
import type { Opening } from "../engine/game/rule-set.ts";
import type { Trace } from "../engine/game/scene.ts";
import type { Kept, Takings } from "../engine/game/takings.ts";
import type { Level } from "../engine/levels.ts";
import type { Phrase } from "../engine/phrase.ts";
import type { FightRow } from "../storage/tables/fights.ts";
import { upgraded } from "../storage/tables/upgrades.ts";

/** What is kept about a fight besides its game's own state. */
export interface Details {
  readonly head: RecordHead;
  readonly dice: Seeds;
  autopilot: Autopilot;
  readonly consent: Consent;
  readonly waiting: Waiting;
  readonly controls: Controls;
  readonly telling: DisplaySettings;
  /** How the fight was set up, each step with the entry that made it. */
  setup: { readonly entry: number; readonly opening?: Omit<Opening, "houseRules">; readonly order?: Order }[];
  /** What the map shows of the last turn, and whether that turn's further actions add to it. */
  traces: { readonly shown: readonly Trace[]; readonly isTurnGoingOn: boolean };
  /** How many fights in ten the party would win, and at which moment of the lobby that was worked out. */
  forecast?: { readonly moment: number; readonly wins: number };
  /** Something in it is a secret of the server's packs. No undo clears this, since the record still holds it. */
  hasSecrets?: boolean;
  /** Whether its GM was a pack keeper at their last command in Discord. A link does not tell a user's roles, so it goes by this. */
  isGmKeeper?: boolean;
  /** What the fight has done to saved characters, so that an undo can take that back. */
  paid: Takings[];
  /** Its heroes take their wounds into the next fight, which then has this set too. */
  carriesWounds?: boolean;
  /** No new player joins. Those who were there when it was locked may leave and come back, as to change their hero. */
  lock?: { readonly players: readonly string[] };
  /** The heroes whose players are ready to leave the shop that the party is in. */
  doneShopping?: readonly string[];
  /** When a user last did something in it that the channel heard of. */
  playedAt?: number;
  /** Its ready-made heroes who have been saved since it closed. */
  kept?: Kept[];
  /** It is from a release that did not note who was `kept`. A player's character with their hero's name is taken for that hero. */
  areKeptByName?: boolean;
}

export interface RecordHead {
  /** The number of the record's last entry, and the hash of the record up to it. */
  last: number;
  hash: string;
  /** The entry that the state follows from. An undo moves it back to that entry's parent. */
  current: number;
  /** How many entries the state follows from. */
  depth: number;
}

interface Seeds {
  /** Each rolls from its entry on. There is a new one whenever the fight is reopened, or restored from a backup. */
  readonly seeds: { readonly from: number; readonly seed: string; readonly isAfterRestore?: boolean }[];
  /** How many dice the newest seed has given. */
  rolled: number;
}

/** `once` waits for the enemies' next phase, and becomes `finishing` when that has begun. */
export interface Autopilot {
  /** Whether it plays the GM's combatants. It stands in for those who are away in any mode. */
  readonly mode: "off" | "on" | "once" | "finishing";
  readonly lastRound?: number;
  /** Set if the GM chose it. */
  readonly level?: Level;
  /** Its answer to the last command is unfinished: the round in which that began, and what it has cost so far. */
  readonly behind?: {
    readonly firstRound: number;
    readonly steps: number;
    readonly events: number;
    readonly searches?: number;
  };
}

interface Consent {
  requests: ConsentRequest[];
  /** How many there have been, which gives the next its id. */
  made: number;
  /** The record has been exported since the fight closed. */
  isExported?: boolean;
}

/** A command that waits for other users to agree. */
export interface ConsentRequest {
  readonly id: number;
  readonly asker: User;
  readonly call: Call;
  readonly awaiting: readonly string[];
  /** It lapses when the record grows past this entry. A request to join a team lapses at the start instead. */
  readonly entry: number | null;
  /** With no `entry`, it outlasts the start too. */
  readonly isLasting?: boolean;
  /** It is enough that one of those asked agrees. */
  readonly needsOne?: boolean;
  /** What is asked, where the command itself would not say it well. */
  readonly question?: Phrase;
  /** When it was made. Silence never grants one that has no time, such as a request to join a team. */
  askedAt?: number;
  /** The asker had Manage Server, which the command may need. */
  readonly managesServer?: boolean;
}

interface Waiting {
  since: number;
  reminded: boolean;
  /** How many times in a row the bot has passed for somebody. */
  passes: number;
}

interface Controls {
  /** Grows whenever older buttons stop being valid. */
  moment: number;
  /** Who has tapped which of the buttons that stay valid through the setup. */
  tapped: string[];
}

interface DisplaySettings {
  livesInWords: boolean;
  /** Names that users chose, which are never translated. */
  readonly givenNames: string[];
  /** The bot's missing permissions that the channel has been told of. */
  readonly lacksTold: Permission[];
}

export function newDetails(seed: string, now: number): Details {
  return {
    head: { last: 0, hash: "", current: 0, depth: 0 },
    dice: { seeds: [{ from: 1, seed }], rolled: 0 },
    autopilot: { mode: "off" },
    consent: { requests: [], made: 0 },
    waiting: { since: now, reminded: false, passes: 0 },
    controls: { moment: 0, tapped: [] },
    telling: { livesInWords: false, givenNames: [], lacksTold: [] },
    setup: [],
    traces: { shown: [], isTurnGoingOn: false },
    paid: [],
  };
}

/** How many of a running fight's seeds are public, because it has closed before. One that a restore replaced stays secret, since it tells the cards in hand. */
export function countRevealed({ seeds }: Seeds): number {
  return seeds.findLastIndex(({ isAfterRestore }) => !isAfterRestore);
}

export function currentSeed({ seeds }: Seeds): string {
  const newest = seeds.at(-1);
  if (!newest) throw new Error("The fight has no seed");
  return newest.seed;
}

export function detailsOf({ details, format }: FightRow): Details {
  return upgraded("details", JSON.parse(details), format);
}
