import { Composer, type CST, Lexer, LineCounter, type ParsedNode, Parser, type YAMLError } from "yaml";
import { LIMITS } from "../../engine/limits.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { Unreadable, unreadable } from "../unreadable.ts";

/** The parser's time goes by words and signs, not by bytes. 2,000 full stat blocks have about 250,000. */
const MOST_LEXEMES = 300_000;

export interface Syntax {
  readonly root: ParsedNode | null;
  lineAt(offset: number): number;
}

/** The words and signs of a YAML text, unless there are too many to parse without holding up the bot. */
export function lexemesOf(text: string): string[] | undefined {
  const lexemes: string[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    if (lexemes.push(lexeme) > MOST_LEXEMES) return undefined;
  }
  return lexemes;
}

/** Takes the library's steps one by one, so that each bound is checked before the step that it protects. */
export function parseYaml(text: string): Syntax {
  const lines = new LineCounter();
  lines.addNewLine(0);
  const lineAt = (offset: number) => lines.linePos(offset).line;
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false });
  // The library would go on, and build an `Error` for each of thousands of faults that follow from the first.
  Object.assign(composer, {
    onError(source: Source, code: YAMLError["code"], _message: string, isWarning?: boolean): void {
      if (!isWarning) throw new Unreadable(explain(code), lineAt(offsetOf(source)));
    },
  });
  const documents = [...composer.compose(tokensOf(text, lines))];
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) throw new Unreadable(explain(error.code), lineAt(error.pos[0]));
  const [first, second] = documents.filter(({ contents }) => contents && contents.range[1] > contents.range[0]);
  if (second) throw unreadable("pack-yaml-several", {}, lineAt(second.range[0]));
  return { root: first?.contents ?? null, lineAt };
}

type Source = number | readonly number[] | { readonly offset: number };

function offsetOf(source: Source): number {
  if (typeof source === "number") return source;
  return "offset" in source ? source.offset : (source[0] ?? 0);
}

function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const lexemes = lexemesOf(text);
  if (!lexemes) throw unreadable("pack-yaml-too-dense");
  const parser = new Parser(lines.addNewLine);
  let documents = 0;
  for (const lexeme of lexemes) {
    for (const token of parser.next(lexeme)) {
      yield token;
      // The composer keeps this kind of fault to itself until the end.
      if (token.type === "error") throw unreadable("pack-yaml-syntax", {}, lines.linePos(token.offset).line);
      if (token.type === "document") documents += 1;
    }
    if (documents > 3) throw unreadable("pack-yaml-several", {}, lines.lineStarts.length);
    // The stack also holds the document and the value being read.
    if (parser.stack.length > LIMITS.fileDepth + 2) {
      throw unreadable("pack-too-deep", { most: LIMITS.fileDepth }, lines.lineStarts.length);
    }
  }
  yield* parser.end();
}

function explain(code: YAMLError["code"]): Phrase {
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
