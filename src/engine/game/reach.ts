import type { Named } from "../names.ts";
import { someNames } from "../names.ts";
import type { Phrase, Series } from "../phrase.ts";
import { say } from "../phrase.ts";
import type { Option } from "./rule-set.ts";

/** One way to aim a spell that spreads, and those whom its caster can see it reach. */
export interface Reaching {
  readonly option: Option;
  readonly reached: readonly Named[];
}

/** Says whom each aim reaches, the most first. */
export function byReach(spell: string, aims: readonly Reaching[]): Option[] {
  const isOutdone = outdoneTest();
  return aims
    .toSorted((a, b) => b.reached.length - a.reached.length)
    .map(({ option, reached }) => ({
      ...option,
      unlisted: isOutdone(reached),
      label: labelOfReach(spell, someNames(reached)),
    }));
}

export function labelOfReach(spell: string, names: Series): Phrase {
  return say("label-on", { label: say("label-cast", { spell }), target: names });
}

/** A test to be asked of a spell's aims in turn: whether an earlier one reaches all the same, or more. Such an aim is not listed. */
export function outdoneTest(): (reached: readonly Named[]) => boolean {
  // Only the listed aims that reach an aim's first target can reach all of its targets. `undefined` has them all.
  const listedWith = new Map<Named | undefined, Set<Named>[]>();
  return (reached) => {
    for (const rival of listedWith.get(reached[0]) ?? []) if (hasAll(rival, reached)) return true;
    const own = new Set(reached);
    for (const each of [undefined, ...reached]) {
      const rivals = listedWith.get(each);
      if (rivals) rivals.push(own);
      else listedWith.set(each, [own]);
    }
    return false;
  };
}

/** It begins at the end, since the first is known to be there, and the next are likely to stand beside them. */
function hasAll(rival: ReadonlySet<Named | undefined>, reached: readonly Named[]): boolean {
  for (let index = reached.length - 1; index >= 0; index -= 1) if (!rival.has(reached[index])) return false;
  return true;
}
