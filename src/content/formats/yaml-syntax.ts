import { Composer, CST, type Document, type ErrorCode, Lexer, LineCounter, type ParsedNode, Parser } from "yaml";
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

export function parseYaml(text: string): Syntax {
  const lines = new LineCounter();
  lines.addNewLine(0);
  const lineAt = (offset: number) => lines.linePos(offset).line;
  const documents = documentsOf(text, lines);
  const [first, second] = documents.filter(({ contents }) => contents && contents.range[1] > contents.range[0]);
  if (second) throw unreadable("pack-yaml-several", {}, lineAt(second.range[0]));
  return { root: first?.contents ?? null, lineAt };
}

/** Takes the library's steps one by one, so that a file past a limit is refused before it has cost much. */
function documentsOf(text: string, lines: LineCounter): Document.Parsed[] {
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false, resolveKnownTags: false });
  const documents: Document.Parsed[] = [];
  let strayAt: number | undefined;
  for (const token of tokensOf(text, lines)) {
    if (token.type === "error") {
      strayAt = token.offset;
      break;
    }
    documents.push(...withoutStackTraces(() => [...composer.next(token)]));
    if (documents.length > MOST_DOCUMENTS) throw unreadable("pack-yaml-several", {}, lines.linePos(token.offset).line);
  }
  documents.push(...composer.end());
  // Later faults mostly follow from the first.
  const fault = [...documents, composer.streamInfo()].find(({ errors }) => errors.length > 0)?.errors[0];
  if (fault) throw new Unreadable(explain(fault.code), lines.linePos(fault.pos[0]).line);
  if (strayAt !== undefined) throw unreadable("pack-yaml-syntax", {}, lines.linePos(strayAt).line);
  return documents;
}

/** The library builds an `Error` for each fault, and their stack traces would be most of the cost. */
function withoutStackTraces<T>(work: () => T): T {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return work();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

export function isTooDense(text: string): boolean {
  return [...new Lexer().lex(text)].length > MOST_LEXEMES;
}

function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  let lexemes = 0;
  let previous = "";
  for (const lexeme of new Lexer().lex(text)) {
    lexemes += 1;
    if (lexemes > MOST_LEXEMES) throw unreadable("pack-yaml-too-dense");
    const isDoubleQuoted = previous !== CST.SCALAR && lexeme.startsWith('"');
    previous = lexeme;
    yield* parser.next(isDoubleQuoted ? withOneBadEscape(lexeme) : lexeme);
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

/** One quoted text can hold half a million bad escapes. Past the first, only its line breaks are kept. */
function withOneBadEscape(source: string): string {
  if (!source.includes("\\")) return source;
  let end = source.length;
  CST.resolveAsScalar({ type: "double-quoted-scalar", offset: 0, indent: 0, source }, true, (offset, code) => {
    if (code === "BAD_DQ_ESCAPE") end = Math.min(end, offset + 2);
  });
  return source.slice(0, end) + source.slice(end).replace(/[^\n]+/g, "");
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
