import { isAlias, isScalar, isSeq, type Pair, type ParsedNode, type Scalar, type YAMLSeq } from "yaml";
import { LIMITS } from "../../engine/limits.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { excerpt } from "../model/spelling.ts";
import type { Field, Tree } from "../model/tree.ts";
import { unreadable } from "../model/unreadable.ts";
import { withPlainQuotes } from "./curly-quotes.ts";
import { withGuardedRows } from "./map-rows.ts";
import { parseYaml, type Syntax } from "./yaml-syntax.ts";

/** What a value would take written out, besides its text: a separator and some indentation. */
const BYTES_A_VALUE = 4;
const MOST_NOTES = 5;
/** Text after `|` or `>`, which goes on for as long as its lines are indented like the first. */
const BLOCK = /: {1,80}[|>][+-]? {0,80}\n( +)\S.*(?:\n{1,80}\1.*)*/g;

/** A tree, with the size and the depth that it has once its aliases are written out. */
interface Measured {
  readonly tree: Tree;
  readonly size: number;
  readonly depth: number;
}

export function readYaml(text: string): { tree: Tree; notes: Phrase[] } {
  const syntax = parseYaml(withGuardedRows(withPlainSigns(text)));
  const reader = new YamlReader(syntax);
  return { tree: reader.read(syntax.root, 1).tree, notes: reader.notes.slice(0, MOST_NOTES) };
}

/** Takes back what a phone makes of quotes, and of the dash that starts an item. A story keeps its own. */
function withPlainSigns(text: string): string {
  const plain = (part: string) => withPlainQuotes(part.replace(/^( *)[–—•] /gm, "$1- "));
  let [result, from] = ["", 0];
  for (const { 0: block, index } of text.matchAll(BLOCK)) {
    result += plain(text.slice(from, index)) + block;
    from = index + block.length;
  }
  return result + plain(text.slice(from));
}

class YamlReader {
  readonly notes: Phrase[] = [];
  private readonly anchors = new Map<string, Measured>();
  private bytesByAlias = 0;

  constructor(private readonly syntax: Syntax) {}

  read(node: ParsedNode | null, parentLine: number): Measured {
    if (!node) return leaf(parentLine, "");
    const line = this.syntax.lineAt(node.range[0]);
    if (isAlias(node)) return this.follow(node.source, line);
    // `name: !Boss Ogre` would lose its first word.
    if (node.tag && !/^tag:yaml.org,2002:(str|int|float|bool|null|seq|map)$/.test(node.tag)) {
      throw unreadable("pack-yaml-tag", { found: excerpt(node.tag) }, line);
    }
    if (isScalar(node) && node.type === "PLAIN") this.checkComment(node.source, node.comment ?? "", line);
    if (isSeq(node) && node.flow) this.noteItemsLost(node, line);
    let read: Measured;
    if (isScalar(node)) read = leaf(line, textOf(node));
    else read = isSeq(node) ? this.items(node.items, line) : this.fields(node.items, line);
    if (read.depth > LIMITS.fileDepth) throw unreadable("pack-too-deep", { most: LIMITS.fileDepth }, line);
    if (node.anchor) this.anchors.set(node.anchor, read);
    return read;
  }

  /** `name: Goblin #2` would lose its number, and `Wolf #A` may have lost its letter. */
  private checkComment(text: string, comment: string, line: number): void {
    if (/^\d+\b/.test(comment) && /\p{L}$/u.test(text)) {
      throw unreadable("pack-yaml-comment", { found: excerpt(text) }, line);
    }
    if (/^\S|^ \d+$/.test(comment) && !/^[\d-]+$|^(?:true|false)$/.test(text)) {
      this.notes.push(say("pack-note-comment", { line: String(line), found: excerpt(`#${comment}`) }));
    }
  }

  /** In `[Mend, #1 Hit,` and the lines after it, an item that starts with `#` goes with the rest of its line. */
  private noteItemsLost({ items, comment }: YAMLSeq.Parsed, line: number): void {
    const comments = [...items.map((item) => ("commentBefore" in item ? item.commentBefore : "")), comment];
    const lost = comments.flatMap((each) => each?.split("\n") ?? []).find((each) => /^\S/.test(each));
    if (lost) this.notes.push(say("pack-note-comment-in-list", { line: String(line), found: excerpt(`#${lost}`) }));
  }

  /** An anchor is known only once its value has ended, so nothing can contain itself. */
  private follow(name: string, line: number): Measured {
    const anchored = this.anchors.get(name);
    if (!anchored) throw unreadable("pack-yaml-unknown-alias", { found: excerpt(name) }, line);
    this.bytesByAlias += anchored.size;
    if (this.bytesByAlias > LIMITS.fileBytes) throw unreadable("pack-yaml-blown-up", {}, line);
    return anchored;
  }

  private items(nodes: readonly ParsedNode[], line: number): Measured {
    const items = nodes.map((node) => this.read(node, line));
    return around(items, { line, items: items.map(({ tree }) => tree) });
  }

  private fields(pairs: readonly Pair<ParsedNode, ParsedNode | null>[], line: number): Measured {
    const parts: Measured[] = [];
    const fields = pairs.flatMap((pair): Field[] => {
      // `~` is a symbol as a key, and nothing only as a value.
      const isTilde = isScalar(pair.key) && pair.key.source === "~";
      const key = isTilde ? leaf(this.syntax.lineAt(pair.key.range[0]), "~") : this.read(pair.key, line);
      const value = this.read(pair.value, key.tree.line);
      parts.push(key, value);
      if (!("text" in key.tree)) throw unreadable("pack-yaml-syntax", {}, key.tree.line);
      if (key.tree.text === "<<") return inherit(value.tree);
      return [{ line: key.tree.line, key: key.tree.text, value: value.tree, isAlone: !pair.value }];
    });
    return around(parts, { line, fields });
  }
}

function textOf({ value, type }: Scalar): string {
  return type === "PLAIN" && (value === "~" || value === "null") ? "" : String(value ?? "");
}

function leaf(line: number, text: string): Measured {
  return { tree: { line, text }, size: text.length + BYTES_A_VALUE, depth: 0 };
}

function around(parts: readonly Measured[], tree: Tree): Measured {
  const size = parts.reduce((sum, part) => sum + part.size, BYTES_A_VALUE);
  return { tree, size, depth: 1 + parts.reduce((deepest, part) => Math.max(deepest, part.depth), 0) };
}

/** The fields that `<<` merges in. Its own come first in each, since the first of a name counts. */
function inherit(tree: Tree): Field[] {
  if ("text" in tree) throw unreadable("pack-yaml-syntax", {}, tree.line);
  if ("items" in tree) return tree.items.flatMap(inherit);
  const own = tree.fields.filter(({ inherited }) => !inherited).map((field) => ({ ...field, inherited: true }));
  return [...own, ...tree.fields.filter(({ inherited }) => inherited)];
}
