import { visit } from "jsonc-parser";
import { LIMITS } from "../../engine/limits.ts";
import { excerpt } from "../model/spelling.ts";
import type { Field, Tree } from "../model/tree.ts";
import { unreadable } from "../model/unreadable.ts";
import { withPlainQuotes } from "./curly-quotes.ts";

/**
 * `JSON.parse` tells no lines, and keeps only the last of two equal keys without a word. This also lets
 * comments and trailing commas pass, as editors do. The library counts lines from 0.
 */
export function readJson(written: string): Tree {
  const text = withPlainQuotes(written);
  let root: Tree = { line: 1, text: "" };
  let property = { line: 1, key: "" };
  const open: ({ items: Tree[] } | { fields: Field[] })[] = [];
  const add = (value: Tree) => {
    const parent = open.at(-1);
    if (!parent) root = value;
    else if ("items" in parent) parent.items.push(value);
    else parent.fields.push({ ...property, value });
  };
  const begin = (tree: Tree & (typeof open)[number]) => {
    if (open.length >= LIMITS.fileDepth) throw unreadable("pack-too-deep", { most: LIMITS.fileDepth }, tree.line);
    add(tree);
    open.push(tree);
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin({ line: line + 1, fields: [] }),
      onArrayBegin: (_offset, _length, line) => begin({ line: line + 1, items: [] }),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty(key, _offset, _length, line) {
        property = { line: line + 1, key };
      },
      onLiteralValue: (value, _offset, _length, line) => add({ line: line + 1, text: String(value ?? "") }),
      onError(_code, offset, length, line) {
        if (offset >= text.length) throw unreadable("pack-json-cut-short", {}, line + 1);
        throw unreadable("pack-json-syntax", { found: excerpt(text.slice(offset, offset + length)) }, line + 1);
      },
    },
    { allowTrailingComma: true },
  );
  return root;
}
