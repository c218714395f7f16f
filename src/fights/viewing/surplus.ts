import type { Option } from "../../engine/game/rule-set.ts";

/** Enough for one spell to be aimed at every place of the largest map. */
const MOST_PLACED = 750;

/** The casts and special attacks that get no place or preview on a map, because there are too many. Menus list them as ever. */
export function surplusOf(options: readonly Option[]): Set<Option> {
  return new Set([
    ...beyondShares(options, ({ action }) => (action.verb === "cast" ? action.spell : undefined)),
    ...beyondShares(options, ({ action, variant }) =>
      action.verb === "attack" && variant === "special" ? action.target : undefined,
    ),
  ]);
}

/** Each subject keeps an equal share of its first options. Those that another outdoes are the first to go. */
function beyondShares(options: readonly Option[], subjectOf: (option: Option) => string | undefined): Option[] {
  const counts = new Map<string, number>();
  const ranked = options.flatMap((option) => {
    const subject = subjectOf(option);
    if (subject === undefined || option.first) return [];
    const rank = (counts.get(subject) ?? 0) + 1;
    counts.set(subject, rank);
    return { option, rank: option.unlisted ? options.length + rank : rank };
  });
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(MOST_PLACED)
    .map(({ option }) => option);
}
