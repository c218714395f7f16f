import { Composer, type CST, type ErrorCode, Lexer, LineCounter, type ParsedNode, Parser } from "yaml";
import { LIMITS } from "../../engine/limits.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { Unreadable, unreadable } from "../model/unreadable.ts";

/** The parser's time goes by words and signs, not by bytes. 2,000 stat blocks of a dozen fields have 200,000. */
const MOST_LEXEMES = 300_000;
/** A pack, with an empty document before and after it from a stray `---`. */
const MOST_DOCUMENTS = 3;

export interface Syntax {
  readonly root: ParsedNode | null;
  lineAt(offset: number): number;
}

type Source = number | readonly [number, ...number[]] | { readonly offset: number };

/** Takes the library's steps one by one, so that a file past a limit is refused before it has cost much. */
export function parseYaml(text: string): Syntax {
  const lines = new LineCounter();
  lines.addNewLine(0);
  const lineAt = (offset: number) => lines.linePos(offset).line;
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false, resolveKnownTags: false });
  let fault: Unreadable | undefined;
  // Later faults mostly follow from the first, and the library would build an `Error` for each of thousands.
  Object.assign(composer, {
    onError(source: Source, code: ErrorCode, _message: string, isWarning?: boolean): void {
      if (!isWarning) fault ??= new Unreadable(explain(code), lineAt(offsetOf(source)));
    },
  });
  const documents = [];
  for (const token of tokensOf(text, lines)) {
    if (token.type === "error") throw fault ?? unreadable("pack-yaml-syntax", {}, lineAt(token.offset));
    documents.push(...composer.next(token));
    if (documents.length > MOST_DOCUMENTS) throw unreadable("pack-yaml-several", {}, lineAt(token.offset));
  }
  documents.push(...composer.end());
  if (fault) throw fault;
  const [first, second] = documents.filter(({ contents }) => contents && contents.range[1] > contents.range[0]);
  if (second) throw unreadable("pack-yaml-several", {}, lineAt(second.range[0]));
  return { root: first?.contents ?? null, lineAt };
}

export function isTooDense(text: string): boolean {
  return [...new Lexer().lex(text)].length > MOST_LEXEMES;
}

function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  let lexemes = 0;
  for (const lexeme of new Lexer().lex(text)) {
    lexemes += 1;
    if (lexemes > MOST_LEXEMES) throw unreadable("pack-yaml-too-dense");
    yield* parser.next(lexeme);
    // Besides what is open, the stack holds the document and the value being read.
    if (parser.stack.length > LIMITS.fileDepth + 2) {
      throw unreadable("pack-too-deep", { most: LIMITS.fileDepth }, lines.lineStarts.length);
    }
    // A trailing comma or comment counts as one more item.
    if (parser.stack.some((open) => "items" in open && open.items.length > LIMITS.fileEntries + 1)) {
      throw unreadable("pack-too-many-entries", { most: LIMITS.fileEntries });
    }
  }
  yield* parser.end();
}

function offsetOf(source: Source): number {
  if (typeof source === "number") return source;
  return "offset" in source ? source.offset : source[0];
}

function explain(code: ErrorCode): Phrase {
  switch (code) {
    case "TAB_AS_INDENT":
      return say("pack-yaml-tab");
    case "BAD_INDENT":
    case "BLOCK_AS_IMPLICIT_KEY":
    case "MULTILINE_IMPLICIT_KEY":
      return say("pack-yaml-indent");
    default:
      return say("pack-yaml-syntax");
  }
}
