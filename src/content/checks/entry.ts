import type { ListFormat, Reference } from "../../engine/content.ts";
import type { Named } from "../../engine/names.ts";
import { shapeAt, shapeOf } from "../model/shape.ts";
import type { Path } from "../model/tree.ts";
import { valueAt } from "./draft.ts";
import { explain, violationsOf } from "./explain.ts";
import type { Report } from "./problems.ts";
import type { Directory } from "./references.ts";

interface Candidate {
  readonly value: unknown;
  lineOf(path: Path): number | undefined;
}

/** Checks an entry by its schema and its references, which it leaves spelt as their own entries spell them. */
export function checkEntry<Entry extends Named>(
  candidate: Candidate,
  format: ListFormat<Entry>,
  directory: Directory,
  report: Report,
): Entry | undefined {
  const { value } = candidate;
  const { data, error } = format.entry.safeParse(value);
  const faulty = new Set<string>();
  for (const { path, phrase } of violationsOf(error?.issues ?? [])) {
    const place = path.join("/");
    if (faulty.has(place) && !phrase) continue;
    faulty.add(place);
    const wrongValue = () => explain(valueAt(value, path), shapeAt(shapeOf(format.entry), path), path);
    report(candidate.lineOf(path), path, () => phrase ?? wrongValue());
  }
  const references = data ? (format.references?.(data) ?? []) : likelyReferences(value, format);
  for (const reference of references.filter(({ path }) => !faulty.has(path.join("/")))) {
    const { path } = reference;
    const name = directory.find(reference);
    if (!name) report(candidate.lineOf(path), path, () => directory.explainMissing(reference));
    else if (data && name !== reference.name) setAt(data, path, name);
  }
  return data;
}

/** A faulty entry's references are worth checking in the same go, where it is whole enough to give them. */
function likelyReferences<Entry>(value: unknown, format: ListFormat<Entry>): Reference[] {
  try {
    const entry = Object.assign({}, shapeOf(format.entry).defaults, value) as Entry;
    return format.references?.(entry).filter(({ name }) => typeof name === "string") ?? [];
  } catch {
    return [];
  }
}

function setAt(entry: object, path: Path, name: string): void {
  Reflect.set(Object(valueAt(entry, path.slice(0, -1))), path.at(-1) ?? "", name);
}
