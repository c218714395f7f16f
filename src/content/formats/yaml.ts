import { isAlias, isScalar, isSeq, type Pair, type ParsedNode, type Scalar } from "yaml";
import { LIMITS } from "../../engine/limits.ts";
import { excerpt } from "../model/spelling.ts";
import type { Field, Tree } from "../model/tree.ts";
import { unreadable } from "../model/unreadable.ts";
import { parseYaml, type Syntax } from "./yaml-syntax.ts";

/** What a value would take written out, besides its text: a separator and some indentation. */
const BYTES_A_VALUE = 4;

/** A tree, with the size and the depth that it has once its aliases are written out. */
interface Measured {
  readonly tree: Tree;
  readonly size: number;
  readonly depth: number;
}

export function readYaml(text: string): Tree {
  const syntax = parseYaml(text);
  return new YamlReader(syntax).read(syntax.root, 1).tree;
}

class YamlReader {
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
    // `name: Goblin #2` would lose its number.
    if (isScalar(node) && node.type === "PLAIN" && /^\d+\b/.test(node.comment ?? "") && /\p{L}$/u.test(node.source)) {
      throw unreadable("pack-yaml-comment", { found: excerpt(node.source) }, line);
    }
    let read: Measured;
    if (isScalar(node)) read = leaf(line, textOf(node));
    else read = isSeq(node) ? this.items(node.items, line) : this.fields(node.items, line);
    if (read.depth > LIMITS.fileDepth) throw unreadable("pack-too-deep", { most: LIMITS.fileDepth }, line);
    if (node.anchor) this.anchors.set(node.anchor, read);
    return read;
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
      const key = this.read(pair.key, line);
      const value = this.read(pair.value, key.tree.line);
      parts.push(key, value);
      if (!("text" in key.tree)) throw unreadable("pack-yaml-syntax", {}, key.tree.line);
      if (key.tree.text === "<<") return inherit(value.tree);
      return [{ line: key.tree.line, key: key.tree.text, value: value.tree }];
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
