// The ids of the taps on the GM's screen. Each names a subject and one of its rulings, so nothing is kept between taps.

import type { Context } from "../../commands/core/context.ts";
import type { Figure } from "../../engine/game/scene.ts";
import { controlId, digest } from "../../views/control-id.ts";
import type { Choice } from "../../views/message.ts";
import type { Ruling } from "./rulings.ts";

export type Subject = Figure | "table" | "encounters" | "maps" | { readonly place: string };

/** These get their options from the map and the list of enemies, which are too many for an id each. */
export const POINTED = {
  place: { name: "gm place", takes: ["who", "at"] },
  face: { name: "gm place", takes: ["who", "facing"] },
  spawn: { name: "spawn", takes: ["enemy", "at", "hidden", "ally", "champion"] },
};

/** The GM of a fight on a map, unless they are only one of its players and may not see its secrets. */
export function hasGmScreen(context: Context): boolean {
  return isOnMap(context) && context.fight.viewerFor(context.caller.user.id).isGm;
}

/** A GM with a hero is only a player while the bot plays the enemies under fog, and can take them back. */
export function hasGivenUpScreen(context: Context): boolean {
  if (!isOnMap(context) || hasGmScreen(context)) return false;
  const { fight, caller } = context;
  const user = caller.user.id;
  return user === fight.row.gm && !fight.adventuring && !fight.keepsSecretsFrom(user);
}

function isOnMap(context: Context): boolean {
  if (!context.fightIfAny) return false;
  const { rules, standing } = context.fight;
  return rules.format.maps !== undefined && ["setup", "fight", "aftermath"].includes(standing.phase);
}

/** `at` brings the rulings for the place that is sent with it, and `back` a screen that was given up. */
export function screenId({ fight }: Context, detail: keyof typeof POINTED | "at" | "back"): string {
  return controlId("rule", { ...fight.stamp, moment: 0 }, detail);
}

/** Without a ruling, it brings all that there are for the subject. */
export function rulingId({ fight }: Context, subject: Subject, ruling?: Ruling): string {
  const start =
    typeof subject === "string"
      ? `${subject}_`
      : "place" in subject
        ? `at_${subject.place}`
        : `who_${digest(subject.name)}`;
  const end = ruling ? `_${digest([ruling.call, ruling.boxes])}` : "";
  return controlId("rule", { ...fight.stamp, moment: 0 }, start + end);
}

export function rulingChoice(context: Context, subject: Subject, ruling: Ruling): Choice {
  const label = context.wording.plain(ruling.label);
  return { id: rulingId(context, subject, ruling), icon: ruling.icon, label: ruling.boxes ? `${label}…` : label };
}
