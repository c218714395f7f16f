import type { FieldsShape, Shape } from "../model/shape.ts";
import { tidy } from "../model/spelling.ts";
import { meansNothing, readNumber, unquote } from "../model/values.ts";
import { withPlainListQuotes } from "./curly-quotes.ts";

/** Quoted text, a sign that separates, or a word. */
const TOKEN = /"(?:[^"]|"")*"(?=$|[\s,;\]])|[,;:=]|[^\s,;:=]+/g;
/** As in `niveau de puissance`. */
const MOST_WORDS = 3;

interface Stat {
  readonly key: string;
  /** Empty where the field is to be cleared, and undefined where only its name was typed. */
  readonly text: string | undefined;
}

/** Where a field's name stands among the tokens of a line. */
interface Start {
  readonly at: number;
  readonly key: string;
  readonly valueAt: number;
  /** Undefined for a field that the game does not have. */
  readonly shape: Shape | undefined;
  /** It has a `:` or `=`. */
  readonly marked: boolean;
}

/** Reads `life: 3`, `life=3` and `life 3`, any number of them to a line. */
export function readStatLines(text: string, shape: FieldsShape): Stat[] {
  return text.split(/[\r\n]+/).flatMap((line) => new StatLine(withPlainListQuotes(tidy(line)), shape).stats());
}

class StatLine {
  private readonly tokens: RegExpExecArray[];
  private readonly words: string[];

  constructor(
    private readonly text: string,
    private readonly shape: FieldsShape,
  ) {
    this.tokens = [...text.matchAll(TOKEN)];
    this.words = this.tokens.map(([word]) => word);
  }

  stats(): Stat[] {
    const starts: Start[] = [];
    for (let at = 0; at < this.words.length; ) {
      const start = isComma(this.words[at]) ? undefined : this.startAt(at, starts.at(-1));
      if (start) starts.push(start);
      at = start?.valueAt ?? at + 1;
    }
    return starts.map((start, index) => ({
      key: start.key,
      text: this.valueOf(start, starts[index + 1]?.at ?? this.words.length),
    }));
  }

  private valueOf({ valueAt, shape, marked }: Start, next: number): string | undefined {
    let end = next;
    while (end > valueAt && isComma(this.words[end - 1])) end -= 1;
    // A flag alone turns it on. Any other field alone is a mistake, which must not clear it.
    if (end === valueAt && !marked) return shape?.kind === "flag" ? "yes" : undefined;
    const text = this.text.slice(this.tokens[valueAt]?.index ?? this.text.length, this.tokens[end]?.index).trim();
    return shape?.kind === "list" ? text : unquote(text);
  }

  private startAt(at: number, current: Start | undefined): Start | undefined {
    const known = this.knownAt(at);
    if (known?.marked) return known;
    const marked = isMark(this.words[at + 1]);
    const unknownField = { at, key: this.words[at] ?? "", valueAt: at + (marked ? 2 : 1), shape: undefined, marked };
    if (!current) return known ?? unknownField;
    const hasValue = at > current.valueAt;
    switch (current.shape?.kind) {
      case undefined:
        return marked ? unknownField : known;
      case "text":
      case "list":
        if (marked && hasValue) return unknownField;
        return known && hasValue && this.endsNames(known, current) ? known : undefined;
      default:
        if (known && (hasValue || current.shape?.kind === "flag")) return known;
        return marked || (hasValue && this.looksLikeField(at)) ? unknownField : undefined;
    }
  }

  /** The longest name of a field that begins here. */
  private knownAt(at: number): Start | undefined {
    for (let end = Math.min(at + MOST_WORDS, this.words.length); end > at; end -= 1) {
      const words = this.words.slice(at, end);
      if (words.some((word) => !/^[\p{L}*]/u.test(word))) continue;
      const key = words.join(" ");
      const shape = this.shape.fields.get(this.shape.lexicon.meant(key) ?? "");
      const marked = isMark(this.words[end]);
      if (shape) return { at, key, valueAt: marked ? end + 1 : end, shape, marked };
    }
    return undefined;
  }

  /** Names can hold a field's name, as Drain Life does. That starts a field only if a fitting value follows. */
  private endsNames({ at, valueAt, shape }: Start, current: Start): boolean {
    const next = this.words[valueAt];
    const isLast = next === undefined || isComma(next);
    if (shape?.kind === "number") {
      return (!current.marked || isComma(this.words[at - 1])) && readNumber(next ?? "") !== undefined;
    }
    if (current.marked || shape === current.shape) return false;
    if (shape?.kind !== "flag") return !isLast;
    return isLast || shape.lexicon.meant(next) !== undefined || this.knownAt(valueAt) !== undefined;
  }

  /** After a number or a word, as `atack 2` in `life 3 atack 2`. */
  private looksLikeField(at: number): boolean {
    const next = this.words[at + 1] ?? "";
    return /^\p{L}/u.test(this.words[at] ?? "") && !isComma(next) && !meansNothing(next) && !this.knownAt(at + 1);
  }
}

function isComma(word: string | undefined): boolean {
  return word === "," || word === ";";
}

function isMark(word: string | undefined): boolean {
  return word === ":" || word === "=";
}
