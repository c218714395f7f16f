import { type Place, placeName, spotOf } from "../../board/place.ts";
import { describeMark } from "../../engine/marks.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import type { ReportedCombatant, Seat } from "../../engine/rule-set.ts";
import type { Figure, MapBoard, Tile } from "../../engine/scene.ts";
import { describeBlock } from "../../engine/stat-block.ts";
import { describeHealth, type Viewer } from "../../engine/viewer.ts";
import { coinsLeft } from "./coins.ts";
import { groundOf } from "./maps.ts";
import { healthAs } from "./narration.ts";
import { type Combatant, type Skirmish, stands } from "./state.ts";
import { knowsOf, knowsPlace } from "./unseen.ts";

export function rosterOf(state: Skirmish, viewer: Viewer): Seat[] {
  return state.combatants.filter((combatant) => knowsOf(viewer, combatant));
}

/** Somebody whom the viewer knows of. `details` come after the ones that every skirmish shows. */
export function figureOf(state: Skirmish, viewer: Viewer, of: Combatant, active: boolean, details: Phrase[]): Figure {
  const isHero = of.side === "heroes";
  return {
    name: of.name,
    side: isHero ? 0 : 1,
    health: healthAs(viewer, of),
    down: !stands(of),
    active,
    at: knowsPlace(state, viewer, of) ? spotOf(of.at) : null,
    details: [
      ...(of.hidden ? [say("detail-hidden")] : []),
      ...of.marks.map(describeMark),
      ...(isHero && of.potions > 0 ? [say("detail-potions", { count: of.potions })] : []),
      ...(of.gold > 0 ? [say("detail-coins", { count: of.gold })] : []),
      ...details,
    ],
  };
}

/** `seals` is for ground that magic has changed. */
export function boardOf(
  { field, piles }: Skirmish,
  reach: readonly Place[],
  seals: ReadonlyMap<Place, Tile["seal"]> = new Map(),
): MapBoard {
  const marked = [...field.elements, ...piles].map(({ at }) => at);
  const places = new Set([...field.walls, ...field.raised, ...field.ladders, ...marked, ...seals.keys()]);
  const tiles = [...places].map((place): Tile => {
    const { wall, raised, ladder, elements } = groundOf(field, place);
    const coins = piles.reduce((sum, pile) => sum + (pile.at === place ? pile.coins : 0), 0) || undefined;
    return { ...spotOf(place), wall, raised, ladder, elements, seal: seals.get(place), coins };
  });
  return { shape: field.shape, columns: field.columns, rows: field.rows, tiles, reach: reach.map(spotOf) };
}

export function coinNotes(state: Skirmish): Phrase[] {
  return state.piles.length > 0 ? [say("coins-lying", { coins: coinsLeft(state) })] : [];
}

/** How every sheet begins. */
export function sheetOf(viewer: Viewer, combatant: Combatant): Phrase[] {
  const health = healthAs(viewer.isGm ? { ...viewer, livesInWords: false } : viewer, combatant);
  const { name, block, potions } = combatant;
  const life = describeHealth(health);
  return [say("sheet-heading", { name, life }), describeBlock({ ...block, potions }, "life")];
}

export function reportOf(combatant: Combatant): ReportedCombatant {
  const { name, life, at, gold, potions } = combatant;
  return { name, life, at: placeName(at), down: !stands(combatant), gold, potions };
}
