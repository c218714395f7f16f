import { type EffectWord, MEANINGS } from "../../engine/effects/effect-words.ts";
import { fold } from "../../engine/names.ts";

/** A word, number, roll, quotation or comma, and where it stands in what was typed. */
interface Token {
  /** Without case or accents. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** The words and numbers of one effect, each in the order typed. */
export interface Clause {
  readonly words: EffectWord[];
  readonly numbers: string[];
  /** A mark's name, as it was typed. */
  label?: string;

  element?: string;
  /** It follows a comma, and not an "and". */
  readonly isListed: boolean;
}

const LONGEST_SPELLING = 3;
const QUOTATION = /["“„«][^"“”»]*["“”»]/;
const ROLL = /\d*[dkw]\d+(?: ?[+-] ?\d+)?/;
const TOKEN = new RegExp(`${QUOTATION.source}|[,;]|${ROLL.source}|(?:[+-] ?)?\\d+|[^\\s\\d,;:=()+.-]+`, "gi");

export function tokensOf(typed: string): Token[] {
  // Each sign is replaced by one of its own length, so that a token's place is also its place in what was typed.
  const plain = typed.replace(/[−–—]/g, "-").replace(/[！-～]/g, (sign) => sign.normalize("NFKC"));
  return Array.from(plain.matchAll(TOKEN), ({ 0: text, index }) => ({
    text: fold(text),
    start: index,
    end: index + text.length,
  }));
}

/** There are none if a word is unknown. `elements` are those that a game and its packs have. */
export function clausesOf(typed: string, tokens: readonly Token[], elements: readonly string[]): Clause[] | undefined {
  let clause: Clause = { words: [], numbers: [], isListed: false };
  const clauses = [clause];
  for (let at = 0; at < tokens.length; ) {
    const token = tokens[at]?.text ?? "";
    const found = wordAt(tokens, at, elements);
    const { word, element } = found;
    // `no prone` is short for `no mark prone`.
    const isShort = clause.words.join() === "no" && !word && !element && !isSeparator(tokens, at);
    if (word === "mark" || isShort) {
      const label = labelAt(typed, tokens, isShort ? at : at + found.length);
      if (!label) return undefined;
      clause.words.push("mark");
      clause.label = label.text;
      at = label.next;
      continue;
    }
    if (isSeparator(tokens, at)) {
      clause = { words: [], numbers: [], isListed: token === "," };
      clauses.push(clause);
    } else if (element && !clause.element) clause.element = element;
    else if (/^[\dkwd +-]*\d$/.test(token)) clause.numbers.push(token.replaceAll(" ", ""));
    else if (word === "one") clause.numbers.push("1");
    else if (!word || element) return undefined;
    else if (word !== "filler") clause.words.push(word);
    at += found.length;
  }
  return clauses.filter(({ words, numbers, element }) => element || words.length + numbers.length > 0);
}

function wordAt(
  tokens: readonly Token[],
  at: number,
  elements: readonly string[] = [],
): { word?: EffectWord; element?: string; length: number } {
  for (let length = Math.min(LONGEST_SPELLING, tokens.length - at); length > 0; length -= 1) {
    const spelt = tokens
      .slice(at, at + length)
      .map(({ text }) => text)
      .join(" ");
    const word = MEANINGS.get(spelt);
    const element = elements.find((each) => each === (word ?? spelt));
    if (word || element) return { word, element, length };
  }
  return { length: 1 };
}

/** Slovak's "a" is "and", where English has an article. */
function isSeparator(tokens: readonly Token[], at: number): boolean {
  return /^[,;a]$/.test(tokens[at]?.text ?? "") || wordAt(tokens, at).word === "and";
}

/** A mark's name is a quotation, or else all that comes before its duration, its area or the next effect. */
function labelAt(typed: string, tokens: readonly Token[], at: number): { text: string; next: number } | undefined {
  const first = tokens[at];
  if (!first || /^[,;]$/.test(first.text)) return undefined;
  const whole = typed.slice(first.start, first.end);
  if (QUOTATION.exec(whole)?.[0] === whole) return { text: whole.slice(1, -1).trim(), next: at + 1 };

  const startsEffect = (index: number) =>
    wordAt(tokens, index).word !== undefined || /\d/.test(tokens[index]?.text ?? "");
  const after = tokens.findIndex(
    ({ text }, index) => index > at && isSeparator(tokens, index) && (/^[,;]$/.test(text) || startsEffect(index + 1)),
  );
  const own = tokens.slice(at, after < 0 ? undefined : after);
  const tail = own.findIndex((_, index) => index > 0 && isExtent(own.slice(index)));
  // `for two rounds` is a duration that cannot be read, and no part of the name.
  if (tail < 0 && own.length > 1 && wordAt(own, own.length - 1).word === "rounds") return undefined;
  const next = at + (tail < 0 ? own.length : tail);
  return { text: typed.slice(first.start, tokens[next]?.start).replace(/[\s(:.]+$/, ""), next };
}

/** Whether some tokens say only how long or how far. */
function isExtent(tokens: readonly Token[]): boolean {
  if (tokens.some((_, at) => ["mark", "no"].includes(wordAt(tokens, at).word ?? ""))) return false;
  const [{ words = [], numbers = [] } = {}, another] = clausesOf("", tokens, []) ?? [];
  return (
    !another &&
    words.length > 0 &&
    words.length === numbers.length &&
    words.every((word) => word === "rounds" || word === "area")
  );
}
