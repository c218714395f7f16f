// What the GM's screen on the board offers for a combatant, a place and the whole table. Each stands for a command.

import type { Context } from "../../commands/core/context.ts";

import { gmTerrain } from "../../commands/gm/terrain.ts";
import { liftingOf } from "../../content/typed/effect-text.ts";
import { CONDITIONS } from "../../engine/effects/conditions.ts";
import { describeStatus } from "../../engine/effects/marks.ts";
import type { Call, RawOptions } from "../../engine/game/request.ts";
import type { Figure, Tile } from "../../engine/game/scene.ts";
import type { Described } from "../../engine/names.ts";
import { type KeysAfter, type Phrase, say } from "../../engine/phrase.ts";

export interface Ruling {
  readonly label: Phrase;
  readonly icon?: string;
  readonly call: Call;
  /** What a form asks for first. */
  readonly boxes?: readonly KeysAfter<"screen-box-">[];
  /** Makes options of what was typed, where the boxes are not the command's own. The first then has to be filled in. */
  optionsFrom?(typed: Readonly<Record<string, string>>): RawOptions;
}

export interface Group {
  readonly title: Phrase;
  readonly rulings: readonly Ruling[];
}

const AMOUNTS = ["1", "2", "3", "1d6"];
const BARE_MAPS = ["7x5", "10x8", "14x10", "20x14"];

const SIGNS = { damage: "−", heal: "+" };

const plain = (text: string): Phrase => say("plain", { text });
const effectOn = ({ name }: Figure, effect?: string): Call => ({ name: "gm effect", options: { who: name, effect } });

/** The few that are worth a tap of their own, beside the token. */
export function quickRulings(figure: Figure): Ruling[] {
  const reveal = { name: "gm reveal", options: { who: figure.name } };
  const isHidden = figure.details.some(({ key }) => key === "detail-hidden");
  if (figure.down) return [];
  return [
    ...(isHidden ? [{ label: say("screen-reveal"), icon: "👁️", call: reveal }] : []),
    { label: say("screen-lose-one"), icon: "💥", call: effectOn(figure, "damage 1") },
    { label: say("screen-gain-one"), icon: "💚", call: effectOn(figure, "heal 1") },
  ];
}

export function rulingsOn(context: Context, figure: Figure): Group[] {
  const { name: who, side, down } = figure;
  const on = (name: string, options: RawOptions = {}): Call => ({ name, options: { who, ...options } });
  const waysOut: Ruling[] = [
    { label: say("screen-flees"), icon: "💨", call: on("gm remove", { how: "flees" }) },
    { label: say("screen-surrenders"), icon: "🏳️", call: on("gm remove", { how: "surrenders" }) },
  ];
  const others: Ruling[] = [
    { label: say("screen-set-life"), icon: "❤️", call: on("gm set"), boxes: ["life"] },
    { label: say("tool-give"), icon: "🎁", call: on("gm give"), boxes: ["coins", "potions"] },
    { label: say("tool-rename"), icon: "🎭", call: on("gm rename"), boxes: ["name", "icon"] },
    ...(side === 1 && !down ? waysOut : []),
    { label: say("screen-remove"), icon: "🗑️", call: on("gm remove") },
  ];
  const ofTheStanding = [
    { title: say("screen-damage"), rulings: amounts(figure, "damage") },
    { title: say("screen-healing"), rulings: amounts(figure, "heal") },
    { title: say("screen-lift"), rulings: lifts(figure) },
    { title: say("screen-effects"), rulings: effects(context, figure) },
  ];
  return [...(down ? [] : ofTheStanding), { title: say("screen-others"), rulings: others }];
}

function amounts(figure: Figure, kind: keyof typeof SIGNS): Ruling[] {
  return [
    ...AMOUNTS.map((amount) => ({ label: plain(SIGNS[kind] + amount), call: effectOn(figure, `${kind} ${amount}`) })),
    {
      label: plain(`${SIGNS[kind]}X`),
      call: effectOn(figure, kind),
      boxes: ["amount", "note"],
      optionsFrom: ({ amount, note }) => ({ effect: `${kind} ${amount}`, note }),
    },
  ];
}

function effects({ fight }: Context, figure: Figure): Ruling[] {
  return [
    ...fight.rules.vocabulary.conditions.map((condition) => ({
      label: say(`condition-${condition}`),
      icon: CONDITIONS[condition].icon,
      call: effectOn(figure, condition),
    })),
    {
      label: say("screen-mark"),
      icon: "🏷️",
      call: effectOn(figure, "mark"),
      boxes: ["mark", "rounds"],
      optionsFrom: ({ mark, rounds }) => ({
        effect: rounds ? `mark "${mark}" for ${rounds} rounds` : `mark "${mark}"`,
      }),
    },
    { label: say("tool-effect"), icon: "✍️", call: effectOn(figure), boxes: ["effect", "note"] },
  ];
}

function lifts(figure: Figure): Ruling[] {
  return (figure.statuses ?? []).map((status) => ({
    label: say("screen-no-longer", { status: describeStatus(status) }),
    icon: "🧽",
    call: effectOn(figure, liftingOf(status)),
  }));
}

export function rulingsAt(context: Context, at: string, tile: Tile | undefined): Group[] {
  const icons = terrainIcons(context);
  const terrain = (kind?: string): Call => ({ name: "gm terrain", options: { at, kind } });
  const kinds = (gmTerrain.options.kind?.suggest?.(context, {}) ?? []).map(({ label, value }) => ({
    label: plain(label),
    icon: icons.get(value),
    call: terrain(value),
  }));
  const filled = (["chest", "trap"] as const).map(
    (kind): Ruling => ({
      label: say(`screen-own-${kind}`),
      icon: icons.get(kind),
      call: terrain(kind),
      boxes: [kind],
      optionsFrom: (typed) => ({ holds: typed[kind] }),
    }),
  );
  const call = { name: "gm reveal", options: { who: at } };
  return [
    { title: say("screen-secret"), rulings: tile?.concealed ? [{ label: say("screen-reveal"), icon: "👁️", call }] : [] },
    {
      title: say("legend-locked-door"),
      rulings: tile?.thing === "locked-door" ? [{ label: say("screen-unlock"), icon: "🔓", call }] : [],
    },
    { title: say("screen-terrain"), rulings: [...kinds, ...filled] },
  ];
}

/** Each kind has the icon of its brush in the editor. */
function terrainIcons(context: Context): Map<string, string> {
  const { rules } = context.fight;
  const paints = rules.mapping?.paints(context.library(rules)) ?? [];
  return new Map([
    ["floor", "⬜"],
    ...paints.map(({ brush, icon }) => [brush.replace(/^element /, ""), icon] as const),
  ]);
}

/** What a lobby can be set up from. An encounter is taken as it was written, unless a difficulty has been set. */
export function stagesOf(context: Context, list: "encounters" | "maps"): Group[] {
  const { rules } = context.fight;
  const setUp = (options: RawOptions): Call => ({ name: "combat setup", options });
  const entries = (context.library(rules)[list] ?? []).map(({ name, icon }: Described) => ({
    label: plain(name),
    icon: icon || undefined,
    call: setUp(list === "maps" ? { map: name } : { encounter: name }),
  }));
  const bare = BARE_MAPS.map((size) => ({ label: plain(size.replace("x", " × ")), call: setUp({ map: size }) }));
  return [
    { title: say("screen-bare-maps"), rulings: list === "maps" ? bare : [] },
    { title: say(`screen-${list}`), rulings: entries },
  ];
}

/** A switch, which stands for the command that would turn it the other way, or else a button. */
interface Lever extends Ruling {
  readonly note: Phrase;
  readonly isOn?: boolean;
}

export function leversOf({ fight, caller }: Context): Lever[] {
  const { details, standing, rules } = fight;
  const lever = (key: KeysAfter<"screen-about-">, icon: string, name: string, options: RawOptions = {}): Lever => ({
    label: say(`screen-lever-${key}`),
    note: say(`screen-about-${key}`),
    icon,
    call: { name, options },
  });
  const toggle = (key: "fog" | "lock" | "auto" | "lives", icon: string, isOn: boolean, [on, off] = ["on", "off"]) => ({
    ...lever(key, icon, `gm ${key}`, { mode: isOn ? off : on }),
    isOn,
  });
  const isPiloted = details.autopilot.mode === "on";
  const hasHero = fight.rosterFor(null).some(({ owner }) => owner === caller.user.id);
  const warning = (isLastOfBoth: boolean) => hasHero && isLastOfBoth && { note: say("screen-closes") };
  const ofFight = [
    lever("once", "⏩", "gm auto", { mode: "once" }),
    lever("skip", "⏭️", "gm skip"),
    ...(rules.verbs.khumaar ? [lever("khumaar", "🧝‍♂️", "gm khumaar")] : []),
  ];
  return [
    { ...toggle("fog", "🌫️", fight.isFogged), ...warning(isPiloted) },
    toggle("lock", "🔒", details.lock !== undefined),
    { ...toggle("auto", "🤖", isPiloted), ...warning(fight.isFogged) },
    toggle("lives", "❤️", details.telling.livesInWords, ["words", "numbers"]),
    ...(standing.phase === "fight" ? ofFight : []),
    ...(standing.phase === "setup" ? [lever("surprise", "😱", "combat start", { surprise: true })] : []),
    lever("end", "🏁", "combat end"),
  ];
}
