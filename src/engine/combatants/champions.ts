/** What makes a champion of an ordinary enemy. Every champion also carries twice the coins. */
interface ChampionRules {
  readonly icon: string;
  /** Added to its stats. */
  readonly attack?: number;
  readonly move?: number;
  /** Its life is so many times as great. */
  readonly lives?: number;
  /** As it falls, its neighbours on both sides lose as much life as a light blow takes, but never their last. */
  readonly bursts?: true;
}

const TABLE = {
  fierce: { icon: "😤", attack: 1 },
  swift: { icon: "⚡", move: 2 },
  giant: { icon: "🗻", lives: 2 },
  explosive: { icon: "💣", bursts: true },
} as const satisfies Record<string, ChampionRules>;

/** Each has the messages `choice-…`, its name, and `champion-…`, its sentence on a sheet. */
export type Champion = keyof typeof TABLE;

export const CHAMPIONS: Readonly<Record<Champion, ChampionRules>> = TABLE;

export const CHAMPION_NAMES: readonly Champion[] = Object.keys(TABLE) as Champion[];
