// From what a player has picked so far to what the map marks and the main button does.
import type { Site } from "../../../engine/scene.ts";
import type { Choice, Control } from "../../../views/message.ts";
import type { Aim, Table } from "../../protocol.ts";
import { isSame, pieceAt } from "./sites.ts";

export interface Aiming {
  /** Which of their pieces is to act, where several can. */
  readonly actor?: string;
  /** A spell, item or card. Without one, the map is for moving and attacking. */
  readonly means?: string;
  /** The place that was tapped. It may offer nothing. */
  readonly at?: Site;
  /** The one that is meant among the aims at that place. */
  readonly id?: string;
}

export type Menu = Extract<Control, { menu: string }>;

type Offer = Pick<Table, "aims" | "controls" | "pieces" | "map">;

function isPlain({ verb }: Aim): boolean {
  return verb === "move" || verb === "attack";
}

function aimsOfActor({ aims }: Offer, { actor = aims[0]?.actor }: Aiming): Aim[] {
  return aims.filter((aim) => aim.actor === actor);
}

/** The aims that the map shows. */
export function markedAims(offer: Offer, aiming: Aiming): Aim[] {
  const { means } = aiming;
  return aimsOfActor(offer, aiming).filter((aim) => (means ? aim.means === means : isPlain(aim)));
}

/** All that can be done at the tapped place, the likeliest first. */
export function aimsHere(offer: Offer, aiming: Aiming): Aim[] {
  const aims = aiming.means ? markedAims(offer, aiming) : aimsOfActor(offer, aiming);
  const here = aims.filter(({ at }) => isSame(at, aiming.at));
  return [...here.filter(isPlain), ...here.filter((aim) => !isPlain(aim))];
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
export function meansOf(offer: Offer, aiming: Aiming): Aim[] {
  const aims = aimsOfActor(offer, aiming).filter((aim) => !isPlain(aim));
  return aims.filter(({ means }, index) => aims.findIndex((aim) => aim.means === means) === index);
}

export function afterPlace(offer: Offer, aiming: Aiming, at: Site): Aiming {
  const { actor, means } = aiming;
  if (means && aimsHere(offer, { actor, means, at }).length > 0) return { actor, means, at };
  const name = offer.map && pieceAt(at, offer.pieces, offer.map.board)?.name;
  return { actor: offer.aims.some((aim) => aim.actor === name) ? name : actor, at };
}

/** It is aimed at once, so that its effect shows. Picking it again puts it away. */
export function afterMeans(offer: Offer, aiming: Aiming, means: string): Aiming {
  const { actor } = aiming;
  if (means === aiming.means) return { actor };
  const aims = markedAims(offer, { actor, means });
  const aim = aims.find(({ at }) => isSame(at, aiming.at)) ?? aims[0];
  return { actor, means, at: aim?.at };
}

export function buttonsIn({ controls }: Pick<Table, "controls">): Choice[] {
  return controls.flatMap((control) => ("buttons" in control ? control.buttons : []));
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
