import type { ActionVerb } from "../../engine/game/orders.ts";
import { callFor } from "../../engine/game/request.ts";
import type { Option } from "../../engine/game/rule-set.ts";
import { say } from "../../engine/phrase.ts";
import type { Stamp } from "../../fights/outcomes.ts";
import { controlId, digest } from "../control-id.ts";
import { buttonsOf, type Choice, type Control, choicesOf, MOST_CHOICES, menuOf } from "../message.ts";
import { labelOf } from "../words/labels.ts";
import type { Wording } from "../words/wording.ts";
import { bySubject, byVerb, type Group, isForPlaces, isRare, partsOf, subjectOf, targetOf } from "./option-groups.ts";

const MOST_ATTACK_BUTTONS = 3;
const MOST_SPELL_BUTTONS = 4;
const MOST_BUTTONS_OF_A_SPELL = 2;
const MOST_ERRAND_BUTTONS = 2;
const MOST_MENUS = 2;
const ICONS: Readonly<Record<string, string>> = {
  attack: "⚔️",
  move: "🏃",
  cast: "✨",
  use: "🧪",
  draw: "🃏",
  recruit: "🚩",
  reload: "🔄",
  summon: "🐾",
  search: "🔍",
  explore: "🧭",
  concentrate: "🧘",
};

/** Getting in range of two opponents can be the very same move, and a control's id must be unique. */
export function digestOf({ action, label, about }: Option): string {
  return digest(action) + (label && about ? digest(about) : "");
}

const MOVES: Group = { key: "move", title: say("verb-move"), options: [] };

/** Leads to the moves of whoever is awaited, and does not say whether there are any. */
export function movesButton(stamp: Stamp, wording: Wording): Choice {
  return new ChoiceMenus([], stamp, wording).branch(MOVES);
}

/** Lays out the legal options as buttons and menus. */
export class ChoiceMenus {
  private readonly groups: readonly Group[];
  private readonly first: Option | undefined;
  private readonly hasSeveralActors: boolean;

  /** @param scope Starts the detail of every id, to say whose choices these are where that is not the default one. */
  constructor(
    private readonly options: readonly Option[],
    private readonly stamp: Stamp,
    private readonly wording: Wording,
    private readonly scope: string = "",
  ) {
    this.first = options.find(({ first }) => first);
    this.groups = byVerb(options.filter((option) => !option.unlisted && option !== this.first));
    this.hasSeveralActors = options.some(({ action }) => action.actor !== options[0]?.action.actor);
  }

  /** The controls of a turn's message: the first option, the likeliest others, a button for each `veiled` verb, then `extras`, and last the way to the rare ones. */
  controls(extras: readonly Choice[], veiled: readonly ActionVerb[] = []): Control[] {
    const buttons: Choice[] = [];
    const menus: Control[] = [];
    const needsApproach =
      this.first?.variant !== "approach" &&
      !this.options.some(({ action, variant }) => action.verb === "attack" && !variant);
    for (const group of this.groups.filter((each) => each.key === "approach" || !isRare(each))) {
      const { key, options } = group;
      if (key === "approach") {
        // The others are on the page of moves.
        const nearest = options.find(({ rare }) => !rare);
        if (nearest && needsApproach) buttons.unshift({ ...this.leaf(nearest), style: "main" });
      } else if (key === "errand") {
        buttons.push(...this.leaves(group).slice(0, MOST_ERRAND_BUTTONS));
      } else if (key === "attack") {
        buttons.push(...this.attacks(group));
      } else if (key === "cast") {
        const { shown, others } = this.spells(group);
        buttons.push(...shown);
        if (others.length > MOST_CHOICES.menu) buttons.push(this.branch(group));
        else
          menus.push(
            ...menuOf(
              `${ICONS.cast} ${this.wording.plain(say("menu-other-spells"))}`,
              this.leaves({ ...group, options: others }),
            ),
          );
      } else if (key === "react" || (options.length === 1 && key !== "move")) {
        buttons.push(...this.leaves(group));
      } else if (key !== "move" && options.length <= MOST_CHOICES.menu && menus.length < MOST_MENUS) {
        menus.push(...menuOf(`${ICONS[key] ?? ""} ${this.titleOf(group)}`.trim(), this.leaves(group)));
      } else {
        buttons.push(this.branch(group));
      }
    }
    const ways = veiled.map((verb) => this.branch({ key: verb, title: say(`verb-${verb}`), options: [] }));
    const more = { id: controlId("more", this.stamp, this.scope), label: this.wording.plain(say("label-more")) };
    // With nothing that needs doing, the button that leads on comes first, as sharing the coins does.
    const first: Choice[] = this.first
      ? [{ ...this.leaf(this.first), style: this.first.action.verb === "pass" ? undefined : "good" }]
      : extras.filter(({ style }) => style === "good");
    const others = extras.filter((extra) => !first.includes(extra));
    return [...buttonsOf([...first, ...buttons, ...ways, ...others, more]), ...menus];
  }

  /** The choices behind **More…**. */
  rare(): Choice[] {
    return this.groups
      .filter((group) => group.key !== "approach" && isRare(group))
      .flatMap((group) =>
        group.options.length === 1 && group.key !== "special" ? this.leaves(group) : this.branch(group),
      );
  }

  /** What is behind a button. */
  page(wanted: string): Control[] | undefined {
    const spells = this.groups.filter(({ key }) => key === "cast").flatMap(bySubject);
    const controls = this.pageAmong(wanted, [...this.groups, ...spells]);
    if (!controls && wanted === digest(MOVES.key) && this.options.length > 0) return this.controls([]);
    const approaches = wanted === digest(MOVES.key) ? this.groups.find(({ key }) => key === "approach") : undefined;
    if (!controls || !approaches) return controls;
    const room = MOST_CHOICES.message - controls.flatMap(choicesOf).length;
    const first = room < MOST_CHOICES.menu ? [] : this.leaves(approaches).slice(0, MOST_CHOICES.menu);
    return [...menuOf(this.titleOf(approaches), first), ...controls];
  }

  private pageAmong(wanted: string, among: readonly Group[]): Control[] | undefined {
    for (const group of among) {
      const parts = partsOf(group);
      if (digest(group.key) === wanted) {
        return menuOf(
          this.titleOf(group),
          parts.length > 0 ? parts.map((part) => this.branch(part)) : this.leaves(group),
        );
      }
      const controls = this.pageAmong(wanted, parts);
      if (controls) return controls;
    }
    return undefined;
  }

  /** The likeliest to hit come first. */
  private attacks(group: Group): Choice[] {
    const best = group.options.toSorted((a, b) => (b.chance ?? 0) - (a.chance ?? 0));
    const shown = best.length > MOST_ATTACK_BUTTONS ? best.slice(0, MOST_ATTACK_BUTTONS - 1) : best;
    const buttons = shown.map((option): Choice => ({ ...this.leaf(option), style: "main" }));
    return shown.length < best.length ? [...buttons, this.branch(group)] : buttons;
  }

  /** Each spell has a button for its likeliest aim, unless it is the first option already. A few varied aims have one each. */
  private spells(group: Group): { shown: Choice[]; others: Option[] } {
    const { first } = this;
    const withFirst = first?.action.verb === "cast" ? { ...group, options: [first, ...group.options] } : group;
    const isShortAndVaried =
      group.options.length <= MOST_SPELL_BUTTONS &&
      bySubject(withFirst).every(({ options }) => options.length <= MOST_BUTTONS_OF_A_SPELL);
    if (isShortAndVaried) return { shown: this.leaves(group), others: [] };
    const spells = bySubject(group)
      .filter(({ key }) => !(first?.action.verb === "cast" && key === `cast/${first.action.spell}`))
      .sort((a, b) => Number(isForPlaces(a)) - Number(isForPlaces(b)))
      .slice(0, MOST_SPELL_BUTTONS);
    const withPages = spells.filter(isForPlaces);
    // The aims of a spell that spreads are labelled, and listed with the best first.
    const likeliest = spells
      .filter((spell) => !withPages.includes(spell))
      .flatMap(({ options }) => {
        const atSameTarget = first && options.find((each) => !each.label && targetOf(each) === targetOf(first));
        return atSameTarget ?? options.slice(0, 1);
      });
    const covered = new Set([...likeliest, ...withPages.flatMap(({ options }) => options)]);
    return {
      shown: [...likeliest.map((option) => this.leaf(option)), ...withPages.map((spell) => this.branch(spell))],
      others: group.options.filter((option) => !covered.has(option)),
    };
  }

  private titleOf({ title }: Group): string {
    return `${this.wording.plain(title)}…`;
  }

  branch(group: Group): Choice {
    const id = controlId("page", this.stamp, this.scope + digest(group.key));
    const [verb = "", subject] = group.key.split("/");
    const icon = subject === undefined ? ICONS[verb] : this.wording.iconOf(subject) || undefined;
    return { id, label: this.titleOf(group), icon };
  }

  private leaves({ options }: Group): Choice[] {
    return options.map((option) => this.leaf(option));
  }

  leaf(option: Option): Choice {
    const { plain, iconOf } = this.wording;
    const { action, note, about } = option;
    const own = labelOf(option);
    const isPlace = action.verb === "move" && !about && option.variant !== "errand";
    return {
      id: controlId("act", this.stamp, this.scope + digestOf(option)),
      label: plain(this.hasSeveralActors ? say("label-by", { name: action.actor, label: own }) : own),
      icon: iconOf(subjectOf(option)) || (isPlace ? undefined : ICONS[action.verb]),
      note: note && plain(note),
      call: callFor(action),
      style: action.verb === "react" && action.choice === "yes" ? "main" : undefined,
    };
  }
}
