import assert from "node:assert/strict";
import type { RuleSet } from "../../src/engine/game/rule-set.ts";
import { byName, fold, namesOf } from "../../src/engine/names.ts";
import type { Phrase } from "../../src/engine/phrase.ts";
import { CHANNEL } from "../../src/engine/viewer.ts";
import { english, GM } from "./test-fight.ts";

export function viaJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** Equal once saved, whatever the order of their fields. */
export function assertSame(actual: unknown, expected: unknown, what: string): void {
  assertSameJson(JSON.stringify(actual), JSON.stringify(expected), what);
}

export function assertSameJson(actual: string, expected: string, what: string): void {
  if (actual === expected) return;
  try {
    assert.deepEqual(JSON.parse(actual), JSON.parse(expected));
  } catch (difference) {
    throw new Error(`${what}\n${difference}`);
  }
}

/** The outermost objects inside a value that have this field. */
export function objectsWith<T>(field: keyof T & string, value: unknown): T[] {
  if (typeof value !== "object" || value === null) return [];
  return field in value ? [value as T] : Object.values(value).flatMap((inner) => objectsWith(field, inner));
}

const rendered = new Set<string>();

/** Every phrase inside the value has an English message, and gives it all that it asks for. */
export function assertRenders(value: unknown): void {
  for (const phrase of objectsWith<Phrase>("key", value)) {
    const json = JSON.stringify(phrase);
    if (rendered.has(json)) continue;
    assert.doesNotMatch(english.plain(phrase), /undefined|NaN|Infinity|\bnull\b|\[object|[{}]/, json);
    rendered.add(json);
  }
}

export function hiddenIn(rules: RuleSet, state: unknown): string[] {
  const known = namesOf(rules.roster(state, CHANNEL));
  return namesOf(rules.roster(state, GM)).filter((name) => !known.includes(name));
}

export function assertKeeps(secrets: readonly string[], shown: unknown, what: string): void {
  const json = secrets.length > 0 ? JSON.stringify(shown) : "";
  for (const name of secrets) assert(!json.includes(JSON.stringify(name)), `${what} gives ${name} away: ${json}`);
}

/** What holds of every fight between two orders. */
export function assertSound(rules: RuleSet, state: unknown): void {
  const { combatants } = rules.report(state);
  for (const { name, life, down } of combatants) {
    assert(Number.isInteger(life) && life >= 0, `${name} has ${life} life`);
    assert.equal(down, life === 0, `${name} has ${life} life, and down is ${down}`);
  }
  assertDistinct(namesOf(combatants).map(fold), "A name is shared");

  const standing = combatants.filter(({ down }) => !down);
  const { board, figures } = rules.scene(state, GM);
  const boardOf = (name: string) => (board.shape === "lines" ? byName(name, figures)?.side : "map");
  assertDistinct(
    standing.flatMap(({ name, at }) => (at === null ? [] : [`${boardOf(name)} ${at}`])),
    "A place is shared",
  );

  const { phase } = rules.standing(state);
  const awaited = rules.awaited(state);
  if (phase === "fight") assert(awaited.length > 0, "The fight waits for nobody");
  if (phase === "setup" || phase === "over") assert.deepEqual(namesOf(awaited), [], `Awaited in phase ${phase}`);
  for (const { name } of awaited) assert(byName(name, standing), `${name} is awaited, but does not stand`);
}

function assertDistinct(items: readonly string[], what: string): void {
  assert(new Set(items).size === items.length, `${what}: ${items.join(", ")}`);
}
