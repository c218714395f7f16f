import { quote } from "../model/values.ts";

const OPENING = "“”„‘‚«";
const CLOSING = "“”‘’»";
/** Text in a keyboard's quotes, which is left as it is. */
const STRAIGHT = String.raw`"(?:[^"\\\n]|\\.)*"?|(?<!\p{L})'[^'\n]*'?`;
/** An apostrophe within a word closes nothing. */
const CURLY = String.raw`[${OPENING}]((?:[^${OPENING}${CLOSING}\n]|’(?=\p{L})){0,500})[${CLOSING}]`;

/** Quotes around a whole key or value, which follows one of `signs` or starts its line, and has `end` after it. */
const between = (signs: string, end: string) =>
  String.raw`(?=[${OPENING}])(?<=(?:^|^ {0,80}- |[${signs}])[ \t]{0,80})${CURLY}(?=${end})`;
/** Only prose ends its line with a quote after a comma. */
const IN_DOCUMENT = new RegExp([STRAIGHT, between(":[{,", " *[:,\\]}]"), between(":", " *$| +#")].join("|"), "gmu");
const IN_LIST = new RegExp(`${STRAIGHT}|(?<=^|[\\s,;:=[])${CURLY}(?=$|[\\s,;\\]])`, "gu");

/** YAML or JSON with plain quotes where a phone has put curly ones around a whole key or value. */
export function withPlainQuotes(document: string): string {
  if (!hasCurlyQuotes(document)) return document;
  return document.replace(IN_DOCUMENT, (all, inner?: string, last?: string) =>
    (inner ?? last) === undefined ? all : JSON.stringify(inner ?? last),
  );
}

/** The same for the names of a list, a line of stats or a row of a table. `needsQuotes` picks among them. */
export function withPlainListQuotes(text: string, needsQuotes: (quoted: string) => boolean = () => true): string {
  if (!hasCurlyQuotes(text)) return text;
  return text.replace(IN_LIST, (all, inner?: string) =>
    inner !== undefined && needsQuotes(inner) ? quote(inner) : all,
  );
}

export function hasCurlyQuotes(text: string): boolean {
  return new RegExp(`[${OPENING}]`).test(text);
}
