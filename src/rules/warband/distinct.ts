import { fold, type Named } from "../../engine/names.ts";

/** The first of each name. */
export function distinct<T extends Named>(entries: readonly T[]): T[] {
  const firsts = new Map<string, T>();
  for (const entry of entries) {
    const name = fold(entry.name);
    if (!firsts.has(name)) firsts.set(name, entry);
  }
  return [...firsts.values()];
}
