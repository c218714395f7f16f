import type { User } from "../../engine/orders.ts";
import type { Takings } from "../../engine/rule-set.ts";
import type { Call, Permission } from "../core/request.ts";

/** `once` waits for the enemies' next phase, and becomes `finishing` when that has begun. */
type Pilot = { readonly mode: "off" } | { readonly mode: "on" | "once" | "finishing"; readonly lastRound: number };

/** A command that waits for other users to agree. */
export interface Petition {
  readonly id: number;
  readonly asker: User;
  readonly call: Call;
  readonly awaiting: readonly string[];
  /** It lapses when the record grows past this entry. A wish to join a team lapses at the start instead. */
  readonly entry: number | null;
}

/** What is kept about a fight besides its game's own state. */
export interface Ledger {
  /** The number of the record's last entry, and the hash of the record up to it. */
  last: number;
  hash: string;
  /** The entry that the state follows from, and how many that one follows from. An undo goes back by one. */
  head: number;
  depth: number;
  /** Each seed rolls from its entry on. There is a new one whenever the fight is reopened. */
  seeds: { readonly from: number; readonly seed: string }[];
  /** How many dice the newest seed has given. */
  rolled: number;
  pilot: Pilot;
  livesInWords: boolean;
  /** Names that users chose, which are never translated. */
  readonly given: string[];
  /** What closing the fight did to saved characters, so that reopening it can take that back. */
  paid: Takings[];
  /** Moves on whenever older buttons stop being valid. */
  moment: number;
  /** Who has tapped which of the buttons that stay valid through the setup. */
  tapped: string[];
  petitions: Petition[];
  petitionsMade: number;
  /** The missing permissions that the channel has been told of. */
  lacksTold: Permission[];
  waitingSince: number;
  reminded: boolean;
  /** How many times in a row the bot has passed for somebody. */
  passes: number;
}

export function newLedger(seed: string, now: number): Ledger {
  return {
    last: 0,
    hash: "",
    head: 0,
    depth: 0,
    seeds: [{ from: 1, seed }],
    rolled: 0,
    pilot: { mode: "off" },
    livesInWords: false,
    given: [],
    paid: [],
    moment: 0,
    tapped: [],
    petitions: [],
    petitionsMade: 0,
    lacksTold: [],
    waitingSince: now,
    reminded: false,
    passes: 0,
  };
}

export function seedOf({ seeds }: Ledger): string {
  const newest = seeds.at(-1);
  if (!newest) throw new Error("The fight has no seed");
  return newest.seed;
}
