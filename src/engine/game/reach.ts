import { type Named, someNames } from "../names.ts";
import { type Phrase, type Series, say } from "../phrase.ts";
import type { Option } from "./rule-set.ts";

/** One way to aim a spell that spreads, and those whom its caster can see it reach. */
interface Reaching {
  readonly option: Option;
  readonly reached: readonly Named[];
}

/** Says whom each aim reaches, the most first. */
export function byReach(spell: string, aims: readonly Reaching[]): Option[] {
  const [isOutdone, labelOf] = [outdoneTest(), labellerOf(spell)];
  return aims
    .toSorted((a, b) => b.reached.length - a.reached.length)
    .map(({ option, reached }) => ({
      ...option,
      unlisted: isOutdone(reached),
      label: labelOf(someNames(reached)),
    }));
}

/** Labels the aims of one spell by whom they reach. */
export function labellerOf(spell: string): (names: Series) => Phrase {
  const label = say("label-cast", { spell });
  return (target) => say("label-on", { label, target });
}

/** A test for one spell, to be given each aim in turn. It holds if an earlier aim reaches all the same combatants, or more. */
export function outdoneTest(): (reached: readonly Named[]) => boolean {
  // The aims that were not outdone, under each combatant whom they reach. An aim that reaches nobody looks under `undefined`.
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

/** It begins with the last, who is the likeliest to be missing: the first is known to be there, and the next mostly stand near them. */
function hasAll(rival: ReadonlySet<Named | undefined>, reached: readonly Named[]): boolean {
  for (let index = reached.length - 1; index >= 0; index -= 1) if (!rival.has(reached[index])) return false;
  return true;
}
