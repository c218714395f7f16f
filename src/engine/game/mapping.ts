import type { Content } from "../content.ts";
import type { Described } from "../names.ts";
import type { Phrase } from "../phrase.ts";

/** Some fields of a pack's entry, as its file has them. */
export type Values = Readonly<Record<string, unknown>>;

/** What one brush has left on a place. `ground` is its part of what the place's symbol stands for in a `legend`. */
export interface Dab {
  readonly brush: string;
  readonly ground: Values;
}

export interface Paint extends Dab {
  readonly label: Phrase;
  readonly icon: string;
  /** A place has at most one dab of each layer. */
  readonly layer: string;
  /** Nobody can stand on it. */
  readonly isSolid: boolean;
}

/** How a game's maps are taken apart for the editor, and put together again. */
export interface Mapping<C extends Content = Content> {
  paints(library: C): Paint[];
  /** The dabs on each place of a map, row by row. */
  read(map: Described): Dab[][][];
  /** The `rows` and `legend` of a map whose places are these. */
  write(grounds: readonly (readonly Values[])[]): { rows: string[]; legend: Record<string, Values> };
}
