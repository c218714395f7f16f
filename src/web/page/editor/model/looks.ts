// A draft as the painter and a screen reader take it.

import type { Draft, Enemy, Stock, Toolset } from "../../../../editor/draft.ts";
import type { MapBoard, Spot, Theme, Tile } from "../../../../engine/game/scene.ts";
import { parsePlace, spotName, spotOf } from "../../../../geometry/place.ts";
import type { Token } from "../../../../views/tokens.ts";
import { brushOf, dabsAt, valueAt } from "./edits.ts";
import { term } from "./requests.ts";

export const REACH = ["goal", "reach"] as const;

export function sizeOf({ rows }: Draft): { columns: number; rows: number } {
  return { columns: rows[0]?.length ?? 0, rows: rows.length };
}

export function spotsOf({ rows }: Draft): Spot[] {
  return rows.flatMap((all, row) => all.map((_, column) => ({ column, row })));
}

export function boardOf(draft: Draft, toolset: Toolset): MapBoard {
  const tiles = spotsOf(draft).flatMap((spot): Tile[] => {
    const parts = dabsAt(draft, spot).flatMap((dab) => brushOf(toolset, dab)?.tile ?? []);
    const goal = isFlagged(draft, spot);
    const elements = parts.flatMap((part) => part.elements ?? []);
    return parts.length > 0 || goal ? [Object.assign({ ...spot, goal }, ...parts, { elements })] : [];
  });
  return { shape: toolset.shape, ...sizeOf(draft), theme: draft.map.theme as Theme | undefined, tiles, reach: [] };
}

function isFlagged({ encounter }: Draft, spot: Spot): boolean {
  return String(valueAt(encounter, REACH)).toUpperCase() === spotName(spot);
}

/** The creature of a kind. One that has gone with its pack is left with its name. */
export function stockOf(
  { creatures }: Draft,
  toolset: Toolset,
  kind: Enemy["kind"],
): Pick<Stock, "label" | "icon" | "life"> {
  const own = creatures.find(({ id }) => id === kind)?.values;
  if (!own) return toolset.creatures.find(({ id }) => id === kind) ?? { label: String(kind), life: 1 };
  return { label: textOf(own.name) || term("new-creature"), icon: textOf(own.icon), life: Number(own.life) || 1 };
}

export function labelOf(draft: Draft, toolset: Toolset, { kind, values }: Enemy): string {
  return textOf(values.name) || stockOf(draft, toolset, kind).label;
}

/** What is special about an enemy, as a badge and in words. */
function notesOn({ values, isGoal }: Enemy): { icon: string; label: string }[] {
  return [
    isGoal && (values.ally ? { icon: "💛", label: term("protect") } : { icon: "🎯", label: term("defeat") }),
    values.door && { icon: "🚪", label: term("comes-by-door") },
    values.round && { icon: "⏳", label: term("comes-later") },
    values.hidden && { icon: "🙈", label: term("hidden") },
    values.champion && { icon: "👑", label: term("champion") },
  ].filter((note): note is { icon: string; label: string } => Boolean(note));
}

export function tokensOf(draft: Draft, toolset: Toolset): Token[] {
  return draft.enemies.map((enemy) => {
    const { icon = "", life } = stockOf(draft, toolset, enemy.kind);
    const place = parsePlace(enemy.at, sizeOf(draft));
    const initials = [...labelOf(draft, toolset, enemy)].slice(0, 2).join("");
    return {
      name: enemy.at,
      side: enemy.values.ally ? 0 : 1,
      icon: textOf(enemy.values.icon) || icon,
      health: { life, most: life, share: 1 },
      badges: notesOn(enemy).map((note) => note.icon),
      at: place === undefined ? null : spotOf(place),
      label: initials,
      initials,
      copy: "",
      owner: null,
      down: false,
      active: false,
      details: [],
      deeds: { wounds: 0, felled: 0, healed: 0 },
    };
  });
}

/** Such as `C4, Goblin, hidden, chest`. */
export function describePlace(draft: Draft, toolset: Toolset, spot: Spot): string {
  const enemy = draft.enemies.find(({ at }) => at === spotName(spot));
  return [
    spotName(spot),
    ...(enemy ? [labelOf(draft, toolset, enemy), ...notesOn(enemy).map(({ label }) => label)] : []),
    ...dabsAt(draft, spot).map((dab) => brushOf(toolset, dab)?.label ?? dab.brush),
    ...(isFlagged(draft, spot) ? [term("reach")] : []),
  ].join(", ");
}

/** What a box shows of a value. */
export function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).filter(Boolean).join(", ");
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}
