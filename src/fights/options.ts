import { LRUCache } from "lru-cache";
import { namesOf } from "../engine/names.ts";
import type { Option, Seat } from "../engine/rule-set.ts";
import type { Fight } from "./fight.ts";

/** The options last worked out for each fight in play, since its screen, its tracker and the next tap all need them. */
const latest = new LRUCache<number, { state: unknown; key: string; options: readonly Option[] }>({ max: 256 });

export function optionsOf({ row, rules, state, details }: Fight, seats: readonly Seat[]): readonly Option[] {
  const actors = namesOf(seats);
  const key = `${details.head.hash} ${actors.join("\n")}`;
  const last = latest.get(row.id);
  if (last?.key === key && last.state === state) return last.options;
  const options = actors.flatMap((actor) => rules.options(state, actor));
  latest.set(row.id, { state, key, options });
  return options;
}
