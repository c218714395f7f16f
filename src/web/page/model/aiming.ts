// Works out what the map marks and what the main button does, from what the player has picked so far.
import type { Site } from "../../../engine/game/scene.ts";
import type { Choice, Control } from "../../../views/message.ts";
import type { Aim, Table } from "../../protocol.ts";
import { isSame } from "./sites.ts";

export interface Aiming {
  /** A spell, item or card. Without one, the map is for moving and attacking. */
  readonly means?: string;
  /** The place that was tapped. It may offer nothing. */
  readonly at?: Site;
  /** The one that is meant among the aims at that place. */
  readonly id?: string;
}

export type Menu = Extract<Control, { menu: string }>;

type Offer = Pick<Table, "aims" | "controls">;

/** These verbs need no spell, item or card to be picked first. Where a place offers both, it is an attack. */
const PLAIN_VERBS = ["attack", "move"];

function isPlain({ verb }: Aim): boolean {
  return PLAIN_VERBS.includes(verb);
}

/** A move to a flag, a door or a chest has a button, and is an aim only so that the map can show its way. */
function isErrand({ verb }: Aim): boolean {
  return verb === "errand";
}

/** The aims that the map shows. Of several at one place, it shows the first. */
export function markedAims({ aims }: Offer, { means }: Aiming): Aim[] {
  if (means) return aims.filter((aim) => aim.means === means);
  return PLAIN_VERBS.flatMap((verb) => aims.filter((aim) => aim.verb === verb));
}

/** All that can be done at the tapped place, the likeliest first. */
export function aimsHere(offer: Offer, aiming: Aiming): Aim[] {
  return markedAims(offer, aiming).filter(({ at }) => isSame(at, aiming.at));
}

export function selectedAim(offer: Offer, aiming: Aiming): Aim | undefined {
  const here = aimsHere(offer, aiming);
  return here.find(({ id }) => id === aiming.id) ?? here[0];
}

/** What the main button would do on the map: the selected aim, or with nothing picked the first choice. */
export function plannedAim(offer: Offer, aiming: Aiming): Aim | undefined {
  if (aiming.at) return selectedAim(offer, aiming);
  const first = buttonsIn(offer)[0]?.id;
  return offer.aims.find(({ id }) => id === first);
}

/** The first aim of each spell, item or card. */
export function meansOf(offer: Offer): Aim[] {
  const firsts = new Map<string, Aim>();
  for (const aim of offer.aims)
    if (!isPlain(aim) && !isErrand(aim) && !firsts.has(aim.means)) firsts.set(aim.means, aim);
  return [...firsts.values()];
}

/** After a tap on a place. The picked spell, item or card is put away if it cannot be aimed there. */
export function afterPlace(offer: Offer, { means }: Aiming, at: Site): Aiming {
  return means && selectedAim(offer, { means, at }) ? { means, at } : { at };
}

/**
 * After a spell, item or card is picked. It is aimed at once: at the tapped place, or else where a button suggests.
 * Picking it again puts it away.
 */
export function afterMeans(offer: Offer, aiming: Aiming, means: string): Aiming {
  if (means === aiming.means) return {};
  const aims = markedAims(offer, { means });
  const suggested = buttonsIn(offer).flatMap((button) => aims.filter(({ id }) => id === button.id));
  const aim = aims.find(({ at }) => isSame(at, aiming.at)) ?? suggested[0] ?? aims[0];
  return { means, at: aim?.at, id: aim?.id };
}

export function buttonsIn({ controls }: Pick<Table, "controls">): Choice[] {
  return controls.flatMap((control) => ("buttons" in control ? control.buttons : []));
}

/**
 * The buttons for the dock's row, with those that the map offers too at the end. Spells, items and cards are left out,
 * since `meansOf` gives them tiles of their own.
 */
export function tilesIn(offer: Offer): Choice[] {
  const aims = new Map(offer.aims.filter((aim) => !isErrand(aim)).map((aim) => [aim.id, aim]));
  const buttons = buttonsIn(offer);
  const plain = buttons.flatMap(({ id }) => aims.get(id) ?? []).filter(isPlain);
  return [...buttons.filter(({ id }) => !aims.has(id)), ...plain];
}

/** The menus, without the entries that are picked on the map. */
export function menusIn({ controls, aims }: Offer): Menu[] {
  const aimed = new Set(aims.map(({ id }) => id));
  return controls.flatMap((control) => {
    if ("buttons" in control) return [];
    const entries = control.entries.filter(({ id }) => !aimed.has(id));
    return entries.length > 0 ? { ...control, entries } : [];
  });
}

/** Whether a choice leads the story on. */
export function isWay({ style }: Choice): boolean {
  return style === "good";
}
