// What a tap or a drag on the map does.

import { type Signal, signal } from "@preact/signals";
import type { Draft, Enemy, TerrainBrush, Toolset } from "../../../../editor/draft.ts";
import type { Spot } from "../../../../engine/game/scene.ts";
import { spotName } from "../../../../geometry/place.ts";
import { change } from "./drafts.ts";
import { dabsAt, isSolid, painted, withEnemy, withRoom, withValue } from "./edits.ts";
import { REACH } from "./looks.ts";
import { type Term, toast } from "./requests.ts";

export type Tool =
  | { readonly is: "select" | "room" | "flag" }
  /** Without a brush it leaves bare floor. */
  | { readonly is: "brush"; readonly brush?: TerrainBrush }
  | ({ readonly is: "enemy" } & Pick<Enemy, "kind" | "values">)
  | { readonly is: "move"; readonly from: string };

export const tool: Signal<Tool> = signal({ is: "select" });
/** A brush fills the rectangle between two places. */
export const fillsArea: Signal<boolean> = signal(false);
/** The first corner of a rectangle, while the other is awaited. */
export const corner: Signal<Spot | undefined> = signal();

export function take(next: Tool): void {
  tool.value = next;
  corner.value = undefined;
  fillsArea.value = false;
}

function spans(): boolean {
  return tool.value.is === "room" || (tool.value.is === "brush" && fillsArea.value);
}

export function hintOf(): Term {
  if (spans()) return corner.value ? "hint-second-corner" : "hint-corner";
  return tool.value.is === "room" ? "hint-corner" : `hint-${tool.value.is}`;
}

/** Uses the tool on a place. Gives `true` if the place's form is to open instead. */
export function tapPlace(draft: Draft, toolset: Toolset, spot: Spot): boolean {
  const [held, from, at] = [tool.value, corner.value, spotName(spot)];
  const isTaken = draft.enemies.some((enemy) => enemy.at === at);
  if (spans()) {
    corner.value = from ? undefined : spot;
    if (from) fill(toolset, from, spot);
  } else if (held.is === "brush") {
    const { brush } = held;
    if (brush?.fields.length && dabsAt(draft, spot).some((dab) => dab.brush === brush.brush)) return true;
    fill(toolset, spot, spot);
  } else if (held.is === "select" || (held.is === "enemy" && isTaken)) return true;
  else if (isSolid(toolset, dabsAt(draft, spot))) toast("no-floor");
  else if (held.is === "enemy") {
    change((old) => ({ ...old, enemies: [...old.enemies, { kind: held.kind, at, values: held.values }] }));
  } else {
    if (held.is === "move") move(draft, toolset, held.from, spot);
    else change((old) => ({ ...old, encounter: withValue(old.encounter, REACH, at) }));
    take({ is: "select" });
  }
  return false;
}

/** A mouse has been dragged to a place. A finger that does so scrolls the map. */
export function dragOver(toolset: Toolset, from: Spot, to: Spot, stroke: number): void {
  if (spans()) corner.value = from;
  else if (tool.value.is === "brush") for (const spot of [from, to]) fill(toolset, spot, spot, `stroke ${stroke}`);
}

export function drop(draft: Draft, toolset: Toolset, from: Spot, to: Spot): void {
  corner.value = undefined;
  if (spans()) fill(toolset, from, to);
  else if (tool.value.is !== "brush") move(draft, toolset, spotName(from), to);
}

function fill(toolset: Toolset, from: Spot, to: Spot, gesture?: string): void {
  const held = tool.value;
  change(
    (old) =>
      held.is === "brush" ? painted(old, toolset, { from, to }, held.brush) : withRoom(old, toolset, { from, to }),
    gesture,
  );
}

function move(draft: Draft, toolset: Toolset, from: string, to: Spot): void {
  const at = spotName(to);
  if (at === from || !draft.enemies.some((enemy) => enemy.at === from)) return;
  if (isSolid(toolset, dabsAt(draft, to)) || draft.enemies.some((enemy) => enemy.at === at)) toast("no-floor");
  else change((old) => withEnemy(old, from, (enemy) => ({ ...enemy, at })));
}
