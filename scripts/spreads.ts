/**
 * In Node 20, `{ ...a, b }` gives each object a hidden class of its own. Making one takes twenty times as long, and
 * all code that reads it is slowed too. A literal that does not begin with a real spread is spared that.
 */
export function withQuickSpreads(source: string): string {
  return source.replace(/\{(?=\s*\.\.\.)/g, "{ ...null,");
}
