// What the editor's page works on, and what it works with. The page keeps the draft, and the server keeps nothing of it.

import type { Dab, Values } from "../engine/game/mapping.ts";
import type { MapBoard, Tile } from "../engine/game/scene.ts";

/** A map with its encounter, and the creatures that are made for it. Its values are as typed, and may be wrong. */
export interface Draft {
  readonly rules: string;
  readonly pack: string;
  /** Of both the map and the encounter. */
  readonly name: string;
  /** Each place is an index into `legend`. */
  readonly rows: readonly (readonly number[])[];
  readonly legend: readonly (readonly Dab[])[];
  /** The map's other fields, such as its theme. */
  readonly map: Values;
  /** The encounter's other fields. Its `goal` names nobody, since the enemies carry that themselves. */
  readonly encounter: Values;
  readonly enemies: readonly Enemy[];
  readonly creatures: readonly OwnCreature[];
  /** The ready-made heroes whom the odds are for. */
  readonly party: readonly string[];
}

export interface Enemy {
  /** A creature of the packs by its name, or one of the draft's own by its id, which outlasts a change of name. */
  readonly kind: string | number;
  readonly at: string;
  readonly values: Values;
  /** They are the one to defeat, or as an ally the one to protect. */
  readonly isGoal?: boolean;
}

interface OwnCreature {
  readonly id: number;
  readonly values: Values;
}

/** All that there is to work with in one game, in words. */
export interface Toolset {
  readonly rules: string;
  readonly label: string;
  readonly shape: MapBoard["shape"];
  readonly brushes: readonly TerrainBrush[];
  readonly fields: Readonly<Record<"map" | "encounter" | "enemy" | "creature", readonly FormField[]>>;
  readonly creatures: readonly Stock[];
  readonly heroes: readonly Pickable[];
  readonly maps: readonly Pickable[];
  readonly encounters: readonly Pickable[];
  readonly packs: readonly string[];
}

export interface TerrainBrush extends Dab {
  readonly label: string;
  readonly icon: string;
  readonly layer: string;
  readonly isSolid: boolean;
  /** What it looks like to the GM. If that is nothing, the page shows its icon. */
  readonly tile: Omit<Tile, "column" | "row">;
  /** For what it holds. */
  readonly fields: readonly FormField[];
}

/** One box of a form. A `list` has several of its `options`, and `effects` are a line of text. */
export interface FormField {
  readonly path: readonly string[];
  readonly label: string;
  readonly kind: "number" | "text" | "flag" | "pick" | "list" | "effects";
  readonly least?: number;
  readonly most?: number;
  readonly options?: readonly Pickable[];
  /** What an empty box stands for. */
  readonly usual?: string;
}

export interface Pickable {
  readonly id: string;
  readonly label: string;
  readonly icon?: string;
  readonly note?: string;
}

/** A creature of the packs. Only one of the server's own can be changed, and any can be copied. */
export interface Stock extends Pickable {
  readonly life: number;
  readonly isOwn: boolean;
}

/** What a draft begins as. A dungeon is solid rock under fog, and a field is open ground. */
export type DraftSource =
  { readonly from: "dungeon" | "field" } | { readonly from: "maps" | "encounters"; readonly name: string };
