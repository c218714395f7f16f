import type { Archive, Attributes } from "./archive.ts";
import type { Misfit } from "./rows.ts";

/** What the cells of all of a workbook's sheets refer to. */
export interface CellContext {
  readonly strings: readonly string[];
  /** What each style makes of a number, unless it shows it as a number. */
  readonly styles: readonly (Misfit | undefined)[];
  /** The program that saved it asks for its formulas to be worked out, and may have put 0 for their results. */
  readonly isUncalculated: boolean;
}

/** A `c` element. */
export interface SavedCell {
  readonly attributes: Attributes;
  value?: string;
  formula?: string;
}

export interface Cell {
  readonly text: string;
  readonly misfit?: Misfit;
}

/** The number formats that a workbook names only by their ids, which include East Asian and Thai ones. */
const BUILT_IN_FORMATS: readonly (readonly [first: number, last: number, Misfit])[] = [
  [9, 10, "percentage"],
  [14, 22, "date"],
  [27, 36, "date"],
  [45, 47, "date"],
  [50, 58, "date"],
  [67, 68, "percentage"],
  [71, 81, "date"],
];
/** Text, padding, colours and conditions in a number format. `[h]` is none of them, but hours. */
const DECORATION = /"[^"]*"|[\\_*].|\[(?![hms]+\])[^[\]]*\]|general/gi;

export function cellOf({ attributes, value, formula }: SavedCell, context: CellContext): Cell {
  const { t: type = "n", s: style = 0 } = attributes;
  // Only a formula that gives text can have an empty result.
  const hasResult = type === "str" ? value !== undefined : value && !(context.isUncalculated && value === "0");
  if (formula !== undefined && !hasResult) return { text: `=${formula}`, misfit: "formula" };
  if (!value) return { text: "" };
  switch (type) {
    case "s": {
      const text = context.strings[Number(value)];
      return text === undefined ? { text: "#REF!", misfit: "error" } : { text };
    }
    case "b":
      return { text: value === "1" || value === "true" ? "TRUE" : "FALSE" };
    case "e":
      return { text: value, misfit: "error" };
    case "d":
      return { text: value, misfit: "date" };
    case "n": {
      // As a spreadsheet shows it, except that 1.234 must not be taken for a thousand and more.
      const text = String(Number(Number(value).toPrecision(15))).replace(/\.\d{3}$/, "$&0");
      return { text, misfit: context.styles[Number(style)] };
    }
    default:
      return { text: value };
  }
}

/** A cell's text, which comes in a run for each change of font. */
export class Runs {
  private text = "";
  private beforeLast = "";

  close(element: string, text: string): void {
    if (element === "t") [this.beforeLast, this.text] = [this.text, this.text + text];
    // That run was only a guide to pronouncing the others.
    if (element === "rPh") this.text = this.beforeLast;
  }

  take(): string {
    const { text } = this;
    this.text = "";
    return text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  }
}

export function stringsOf(archive: Archive, path: string): string[] {
  const [strings, runs] = [[] as string[], new Runs()];
  archive.visit(path, {
    close: (element, text) => (element === "si" ? strings.push(runs.take()) : runs.close(element, text)),
  });
  return strings;
}

/** A date, a time and a percentage are all saved as numbers. Only a cell's style tells them apart. */
export function stylesOf(archive: Archive, path: string): (Misfit | undefined)[] {
  const ownFormats = new Map<number, Misfit | undefined>();
  const formatIds: number[] = [];
  let list = "";
  archive.visit(path, {
    open(element, { numFmtId = 0, formatCode = "" }) {
      if (element === "numFmts" || element === "cellXfs") list = element;
      if (list === "numFmts" && element === "numFmt") ownFormats.set(Number(numFmtId), misfitOfFormat(formatCode));
      if (list === "cellXfs" && element === "xf") formatIds.push(Number(numFmtId));
    },
    close(element) {
      if (element === list) list = "";
    },
  });
  return formatIds.map((id) =>
    ownFormats.has(id) ? ownFormats.get(id) : BUILT_IN_FORMATS.find(([first, last]) => id >= first && id <= last)?.[2],
  );
}

function misfitOfFormat(code: string): Misfit | undefined {
  const signs = code.replace(DECORATION, "");
  if (signs.includes("%")) return "percentage";
  // A place for a digit makes it a number with a unit, as in `0 HP`, except for the parts of a second.
  return /[dmyhs]/i.test(signs) && !/[0#?]/.test(signs.replace(/s\]?\.0+/i, "")) ? "date" : undefined;
}
