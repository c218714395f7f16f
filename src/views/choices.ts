import { type Phrase, say } from "../engine/phrase.ts";
import type { Option } from "../engine/rule-set.ts";
import type { Stamp } from "../fights/outcomes.ts";
import { controlId, digest } from "./control-id.ts";
import { labelOf } from "./labels.ts";
import { CAPACITY, type Choice, type Row } from "./message.ts";
import { buttonRows, chunks, menuRows, PAGE } from "./rows.ts";
import type { Wording } from "./wording.ts";

/** Options that belong together: one verb's, and where those are many, one spell's. */
interface Group {
  readonly key: string;
  readonly title: Phrase;
  readonly options: readonly Option[];
}

const MOST_AS_BUTTONS = 3;

function groupBy<K>(options: readonly Option[], keyOf: (option: Option) => K): Map<K, Option[]> {
  const groups = new Map<K, Option[]>();
  for (const option of options) {
    const key = keyOf(option);
    const group = groups.get(key) ?? [];
    if (group.push(option) === 1) groups.set(key, group);
  }
  return groups;
}

function groupsOf(options: readonly Option[]): Group[] {
  const byVerb = groupBy(options, ({ action, variant }) => variant ?? action.verb);
  return [...byVerb].map(([key, members]) => ({ key, title: say(`verb-${key}`), options: members }));
}

function subjectOf({ action }: Option): string {
  if ("spell" in action) return action.spell;
  if ("what" in action) return action.what;
  if ("character" in action) return action.character;
  if ("deck" in action) return action.deck;
  return action.verb === "attack" ? (action.target ?? "") : "";
}

/** The parts of a group that is too long to list. Plain attacks and moves are listed as long as a page holds them. */
function partsOf({ key, options }: Group): Group[] {
  const bySubject = options.length > CAPACITY.entries && key !== "attack" ? [...groupBy(options, subjectOf)] : [];
  if (bySubject.length > 1 && bySubject.length <= PAGE) {
    return bySubject.map(([name, part]) => ({
      key: `${key}/${name}`,
      title: say("plain", { text: name }),
      options: part,
    }));
  }
  if (options.length <= PAGE) return [];
  return chunks(options, Math.max(PAGE, Math.ceil(options.length / PAGE))).map((part, index) => {
    const [first = "", last = ""] = [part[0], part.at(-1)].map((option) => option && labelOf(option));
    return { key: `${key}/${index}`, title: say("label-range", { first, last }), options: part };
  });
}

/** Lays out the legal options as buttons and menus. */
export class ChoiceMenus {
  private readonly hasSeveralActors: boolean;

  /** @param scope Starts the detail of every id, to say whose choices these are where that is not the default one. */
  constructor(
    private readonly options: readonly Option[],
    private readonly stamp: Stamp,
    private readonly wording: Wording,
    private readonly scope: string = "",
  ) {
    this.hasSeveralActors = options.some(({ action }) => action.actor !== options[0]?.action.actor);
  }

  /** The rows of a turn's message. What is veiled, or finds no room there, is behind a button. `extras` come last. */
  rows(extras: readonly Choice[], isVeiled: (option: Option) => boolean = () => false): Row[] {
    const groups = groupsOf(this.options);
    // Places are picked on a page of their own, which shows the map.
    const isInline = ({ key, options }: Group) =>
      key !== "move" && key !== "special" && options.length <= CAPACITY.entries && !options.some(isVeiled);
    const asButtons = (group: Group) =>
      isInline(group) &&
      group.options.length <= (group.key === "attack" || group.key === "react" ? MOST_AS_BUTTONS : 1);
    let buttons = groups.reduce((sum, group) => sum + (asButtons(group) ? group.options.length : 1), extras.length);
    const menus: Group[] = [];
    for (const group of groups.filter((each) => isInline(each) && !asButtons(each))) {
      if (menus.length + 1 + Math.ceil((buttons - 1) / CAPACITY.buttons) > CAPACITY.rows) break;
      menus.push(group);
      buttons -= 1;
    }
    const tappable = groups
      .filter((group) => !menus.includes(group))
      .flatMap((group) => (asButtons(group) ? this.leaves(group) : [this.branch(group)]));
    return [
      ...buttonRows([...tappable, ...extras]),
      ...menus.flatMap((group) => menuRows(this.titleOf(group), this.leaves(group))),
    ];
  }

  /** What is behind one of those buttons. */
  page(wanted: string, among: readonly Group[] = groupsOf(this.options)): Row[] | undefined {
    for (const group of among) {
      const parts = partsOf(group);
      if (digest(group.key) === wanted) {
        return menuRows(
          this.titleOf(group),
          parts.length > 0 ? parts.map((part) => this.branch(part)) : this.leaves(group),
        );
      }
      const rows = this.page(wanted, parts);
      if (rows) return rows;
    }
    return undefined;
  }

  private titleOf({ title }: Group): string {
    return `${this.wording.plain(title)}…`;
  }

  private branch(group: Group): Choice {
    const style = group.key === "attack" ? "main" : undefined;
    return { id: controlId("page", this.stamp, this.scope + digest(group.key)), label: this.titleOf(group), style };
  }

  private leaves({ key, options }: Group): Choice[] {
    const { plain } = this.wording;
    return options.map((option) => {
      const { action, note } = option;
      const label = this.hasSeveralActors
        ? say("label-by", { name: action.actor, label: labelOf(option) })
        : labelOf(option);
      const style = key === "attack" || (action.verb === "react" && action.choice === "yes") ? "main" : undefined;
      return {
        id: controlId("act", this.stamp, this.scope + digest(action)),
        label: plain(label),
        note: note && plain(note),
        style,
      };
    });
  }
}
