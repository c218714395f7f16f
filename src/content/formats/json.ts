import { LIMITS } from "../../engine/limits.ts";
import { excerpt } from "../model/spelling.ts";
import type { Field, Tree } from "../model/tree.ts";
import { type Unreadable, unreadable } from "../model/unreadable.ts";
import { withPlainQuotes } from "./curly-quotes.ts";

/** A comment, a string, a bare word or number, or any other single character. */
const TOKEN = /\n|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"|[\w.+-]+|\S/g;

/**
 * `JSON.parse` tells no lines, and keeps only the last of two equal keys without a word. This also lets
 * comments and trailing commas pass, as editors do.
 */
export function readJson(text: string): Tree {
  return new JsonReader(withPlainQuotes(text)).document();
}

class JsonReader {
  private readonly tokens: Iterator<RegExpExecArray>;
  /** Empty at the end of the file. */
  private token = "";
  private line = 1;

  constructor(text: string) {
    this.tokens = text.matchAll(TOKEN);
    this.advance();
  }

  document(): Tree {
    const tree = this.value(1);
    if (this.token) throw this.unexpected();
    return tree;
  }

  private value(depth: number): Tree {
    const { line } = this;
    if (this.token !== "[" && this.token !== "{") return { line, text: this.scalar() };
    if (depth > LIMITS.fileDepth) throw unreadable("pack-too-deep", { most: LIMITS.fileDepth }, line);
    if (this.token === "[") return { line, items: this.until("]", () => this.value(depth + 1)) };
    return { line, fields: this.until("}", () => this.field(depth + 1)) };
  }

  private field(depth: number): Field {
    const { line } = this;
    const key = this.scalar();
    this.expect(":");
    return { line, key, value: this.value(depth) };
  }

  private until<T>(closer: string, read: () => T): T[] {
    const members: T[] = [];
    this.advance();
    while (this.token !== closer) {
      members.push(read());
      if (this.token !== closer) this.expect(",");
    }
    this.advance();
    return members;
  }

  private scalar(): string {
    let value: unknown;
    try {
      value = JSON.parse(this.token);
    } catch {
      throw this.unexpected();
    }
    this.advance();
    return String(value ?? "");
  }

  private expect(token: string): void {
    if (this.token !== token) throw this.unexpected();
    this.advance();
  }

  private advance(): void {
    for (;;) {
      this.token = this.tokens.next().value?.[0] ?? "";
      if (this.token === "\n") this.line += 1;
      else if (/^\/[/*]/.test(this.token)) this.line += this.token.split("\n").length - 1;
      else return;
    }
  }

  private unexpected(): Unreadable {
    if (!this.token) return unreadable("pack-json-cut-short", {}, this.line);
    return unreadable("pack-json-syntax", { found: excerpt(this.token) }, this.line);
  }
}
