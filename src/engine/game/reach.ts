import type { Named } from "../names.ts";
import { someNames } from "../names.ts";
import type { Series } from "../phrase.ts";
import { say } from "../phrase.ts";
import type { Option } from "./rule-set.ts";

/** One way to aim a spell that spreads, and those whom its caster can see it reach. */
export interface Reaching {
  readonly option: Option;
  readonly reached: readonly Named[];
  /** `someNames` of them, where several spells reach the same and so can share it. */
  readonly names?: Series;
}

/** Says whom each aim reaches, the most first. An aim is not listed if an earlier one reaches all the same, or more. */
export function byReach(spell: string, aims: readonly Reaching[]): Option[] {
  const cast = say("label-cast", { spell });
  const listed: Set<Named>[] = [];
  /** Only a listed aim that reaches the first of another's targets can reach them all. */
  const listedWith = new Map<Named, Set<Named>[]>();
  const list = (reached: readonly Named[]) => {
    const all = new Set(reached);
    listed.push(all);
    for (const each of reached) listedWith.set(each, [...(listedWith.get(each) ?? []), all]);
  };
  return aims
    .toSorted((a, b) => b.reached.length - a.reached.length)
    .map(({ option, reached, names = someNames(reached) }) => {
      const rivals = reached[0] ? listedWith.get(reached[0]) : listed;
      const unlisted = rivals?.some((others) => reached.every((each) => others.has(each))) ?? false;
      if (!unlisted) list(reached);
      // Node 20 takes several times as long to add fields to a spread.
      return Object.assign({}, option, { unlisted, label: say("label-on", { label: cast, target: names }) });
    });
}
