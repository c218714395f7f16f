import type { Option } from "../../engine/game/rule-set.ts";
import { chunks } from "../../engine/lists.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { MOST_CHOICES } from "../message.ts";
import { labelOf } from "../words/labels.ts";

/** Options that belong together: one verb's, and where those are many, one spell's. */
export interface Group {
  readonly key: string;
  readonly title: Phrase;
  readonly options: readonly Option[];
}

function groupBy<K>(options: readonly Option[], keyOf: (option: Option) => K): Map<K, Option[]> {
  const groups = new Map<K, Option[]>();
  for (const option of options) {
    const key = keyOf(option);
    const group = groups.get(key) ?? [];
    if (group.push(option) === 1) groups.set(key, group);
  }
  return groups;
}

export function byVerb(options: readonly Option[]): Group[] {
  const groups = groupBy(options, ({ action, variant }) => variant ?? action.verb);
  return [...groups].map(([key, members]) => ({
    key,
    title: say(`verb-${key === "errand" ? "move" : key}`),
    options: members,
  }));
}

/** The spell, item, recruit, deck or target that an option is about. */
export function subjectOf({ action, about }: Option): string {
  if ("spell" in action) return action.spell;
  if ("what" in action) return action.what;
  if ("character" in action) return action.character;
  if ("deck" in action) return action.deck;
  return action.verb === "attack" ? (action.target ?? "") : (about ?? "");
}

export function bySubject({ key, options }: Group): Group[] {
  return [...groupBy(options, subjectOf)].map(([name, part]) => ({
    key: `${key}/${name}`,
    title: say("plain", { text: name }),
    options: part,
  }));
}

/** The parts of a group that is too long to list. Plain attacks and moves are listed as long as a page holds them. */
export function partsOf(group: Group): Group[] {
  const { key, options } = group;
  const isLong = options.length > MOST_CHOICES.menu && key !== "attack" && key !== "approach";
  const subjects = isLong ? bySubject(group) : [];
  if (subjects.length > 1 && subjects.length <= MOST_CHOICES.message) return subjects;
  if (options.length <= MOST_CHOICES.message) return [];
  return chunks(options, Math.max(MOST_CHOICES.message, Math.ceil(options.length / MOST_CHOICES.message))).map(
    (part, index) => {
      const [first = "", last = ""] = [part[0], part.at(-1)].map((option) => option && labelOf(option));
      return { key: `${key}/${index}`, title: say("label-range", { first, last }), options: part };
    },
  );
}

export function isRare({ key, options }: Group): boolean {
  return key === "special" || options.every(({ rare }) => rare);
}

export function targetOf({ action }: Option): string | undefined {
  return "target" in action ? action.target : undefined;
}

/** A spell such as a wall is cast at a place for that place's sake, so no aim of it is likelier than another. */
export function isForPlaces({ options }: Group): boolean {
  return options.some((option) => !option.label && /^[A-Z]\d+$/.test(targetOf(option) ?? ""));
}
