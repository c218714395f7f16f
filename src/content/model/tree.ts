/**
 * What every format is read into. Values stay text until a schema says what they are meant to be, so that
 * `name: 007` keeps its zeros. `line` is a row in a table.
 */
export type Tree = Leaf | Items | Fields;

export interface Leaf {
  readonly line: number;
  readonly text: string;
}

interface Items {
  readonly line: number;
  readonly items: readonly Tree[];
}

export interface Fields {
  readonly line: number;
  readonly fields: readonly Field[];
}

export interface Field {
  readonly line: number;
  readonly key: string;
  readonly value: Tree;
  /** It came through YAML's `<<`, and gives way to a field of the same name. */
  readonly inherited?: boolean;
  /** Only its name was written, as in `{ wall }`. */
  readonly isAlone?: boolean;
}

export type Path = readonly (string | number)[];
