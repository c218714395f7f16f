import type { Deeds } from "../combatants/deeds.ts";
import type { Status } from "../effects/marks.ts";
import type { Phrase } from "../phrase.ts";
import type { Health } from "../viewer.ts";

/** A fight as one viewer may see it. It holds no secret of anyone else's, so all of it can be shown. */
export interface Scene {
  /** In the order of play. */
  readonly figures: readonly Figure[];
  readonly board: Board;
  /** What the heroes fight for, where that is more than to be left standing. */
  readonly goal?: Phrase;
  /** Lines about the fight as a whole, such as the coins that lie about. */
  readonly notes: readonly Phrase[];
}

/** Counted from 0, so that A1 is column 0 and row 0. */
export interface Spot {
  readonly column: number;
  readonly row: number;
}

export interface Figure {
  readonly name: string;
  /** On a map, heroes are 0 and enemies 1. In battle lines it is the index of the team. */
  readonly side: number;
  /** One emoji, or empty. */
  readonly icon: string;
  /** The user whose combatant this is. The GM's have none. */
  readonly owner: string | null;
  readonly health: Health;
  /** An emoji for each thing that lies on them: conditions, bonuses, penalties, a running incantation. */
  readonly badges: readonly string[];
  /** What a ruling could lift. */
  readonly statuses?: readonly Status[];
  readonly down: boolean;
  readonly deeds: Deeds;
  /** Their share of this fight's coins, in the games that have them. */
  readonly coins?: number;
  /** Down, and not merely fainted or out. */
  readonly dead?: boolean;
  readonly active: boolean;
  /** `null` for someone who is off the board, or whose place the viewer may not know. */
  readonly at: Spot | null;
  /** Degrees clockwise from east, as drawn. */
  readonly facing?: number;
  readonly intent?: Intention;
  /** In battle lines: nobody stands in front. */
  readonly exposed?: boolean;
  /** A few words each: conditions, mana, gear. */
  readonly details: readonly Phrase[];
}

/** What somebody is about to do. */
export interface Intention {
  /** Up to two emoji for the bubble on their token, which also has their target's face. */
  readonly signs: readonly string[];
  /** The name of whom they will go for. */
  readonly target?: string;
  /** It is among their `details` too. */
  readonly words: Phrase;
}

/** A place on the board. In battle lines, `team` says in whose formation. */
export interface Site extends Spot {
  readonly team?: number;
}

/** A mark that something which has just happened leaves on the map. All of it is public. */
export type Trace =
  /** `side` is that of whoever moved or struck. A blow is an attack, or a spell at somebody else. */
  | {
      readonly kind: "move" | "blow" | "help";
      /** The first two formats noted neither this nor a path. */
      readonly actor?: string;
      readonly side: number;
      readonly from: Site;
      readonly to: Site;
      /** The places that a walk entered. */
      readonly path?: readonly Spot[];
    }
  | { readonly kind: "area"; readonly harmful: boolean; readonly places: readonly Site[] }
  /** Life that was gained, or below zero lost. */
  | { readonly kind: "life"; readonly actor?: string; readonly at: Site; readonly change: number }
  /** Khumaar has come to these places. */
  | { readonly kind: "khumaar"; readonly places: readonly Site[] };

export const THEMES = [
  "meadow",
  "forest",
  "river",
  "cave",
  "crypt",
  "snow",
  "harbour",
  "temple",
  "keep",
  "dungeon",
] as const;
export type Theme = (typeof THEMES)[number];

export type Board = MapBoard | LinesBoard;

export interface MapBoard {
  /** Hexes are pointy-topped, with every second row half a hex to the right. */
  readonly shape: "squares" | "hexes";
  readonly columns: number;
  readonly rows: number;
  readonly theme?: Theme;
  /** Only the places that are more than bare floor, each once. */
  readonly tiles: readonly Tile[];
  /** The viewer is the GM, and so the fogged tiles have all that is on them. */
  readonly seesThroughFog?: boolean;
  /** The rounds that are left to hold out. */
  readonly countdown?: number;
  /** Where the active combatant can go. */
  readonly reach: readonly Spot[];
}

export interface Tile extends Spot {
  /** No hero sees this place now. The party is shown a remembered one as it last saw it, and on an unknown one only a goal. */
  readonly fog?: "unknown" | "remembered";
  readonly wall?: boolean;
  readonly raised?: boolean;
  readonly ladder?: boolean;
  /** In lower case. Besides `fire`, `water`, `earth` and `air`, a pack may bring its own. */
  readonly elements?: readonly string[];
  /** A lasting seal that walls the place up, or slows whoever enters it. */
  readonly seal?: "wall" | "slow";
  readonly coins?: number;
  /** A spell that is being wound up will strike here. */
  readonly marked?: boolean;
  /** An enemy whom a person plays could strike here in their next turn. */
  readonly threatened?: boolean;
  /** The heroes are to get here. */
  readonly goal?: boolean;
  /** A door was opened here, and is no longer in anybody's way. */
  readonly openDoor?: boolean;
  /** Until it is found, only the GM is shown a trap, or the secret door in a `wall`. */
  readonly thing?: (typeof THINGS)[number];
  /** Its chest holds a key. Only the GM is told so. */
  readonly hasKey?: boolean;
  /** The players have yet to find its thing. */
  readonly concealed?: boolean;
}

export const THINGS = ["door", "locked-door", "secret-door", "chest", "trap", "deep-water", "chasm", "lava"] as const;

/** Each team has a formation of its own, in which row 0 is nearest the enemy. */
export interface LinesBoard {
  readonly shape: "lines";
  readonly columns: number;
  readonly rows: number;
  readonly teams: readonly TeamBanner[];
  /** The second team of each pair is drawn below, for a viewer who plays it. */
  readonly isTurned?: boolean;
}

export interface TeamBanner {
  readonly name: string;
  readonly gold: number;
  /** The size of its hand. */
  readonly cards: number;
  readonly out: boolean;
  /** Further words for its heading, such as its strength and reserve. */
  readonly details: readonly Phrase[];
}
