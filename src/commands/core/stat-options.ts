import { LIMITS } from "../../engine/limits.ts";
import type { Values } from "./command.ts";
import { lines, number, type OptionSpec } from "./options.ts";

type StatOptions = Record<
  "life" | "attack" | "defence" | "move" | "potions" | "coins",
  OptionSpec<number | undefined>
> & {
  readonly stats: OptionSpec<string | undefined>;
};

/** The commonest fields of a stat block as options of their own, and `stats` for all the others. */
export const STAT_OPTIONS: StatOptions = {
  life: number("stat-life", 1, LIMITS.stat),
  attack: number("stat-attack", 0, LIMITS.stat),
  defence: number("stat-defence", 0, LIMITS.stat),
  move: number("stat-move", 0, LIMITS.stat),
  potions: number("stat-potions", 0, LIMITS.stat),
  coins: number("stat-coins", 0, LIMITS.coins),
  stats: lines("stats"),
};

/** The options that were given, as `field: value` lines. Empty if there were none. */
export function statLines({ life, attack, defence, move, potions, coins, stats }: Values<StatOptions>): string {
  const given = Object.entries({ life, attack, defence, move, potions, coins }).filter(
    ([, value]) => value !== undefined,
  );
  return [...given.map(([field, value]) => `${field}: ${value}`), ...(stats ? [stats] : [])].join("\n");
}
