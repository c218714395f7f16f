import { starterPack } from "../content/library.ts";
import type { Dab, Values } from "../engine/game/mapping.ts";
import { byName, type Described, findByName, freshNames, namesOf } from "../engine/names.ts";
import { say } from "../engine/phrase.ts";
import { Refusal } from "../engine/refusal.ts";
import { orThrow, UserError } from "../engine/user-error.ts";
import { type Bench, benchFor, digestOfEntry, packOf, type Task } from "./bench.ts";
import type { Draft, DraftSource, Enemy } from "./draft.ts";
import { withEffectsAsText } from "./effects.ts";
import { drawnFrom } from "./places.ts";
import { Rehearsal } from "./rehearsal.ts";

const SIZE = { columns: 12, rows: 9 };
const STANDARD_PARTY = 4;
const BLANKS: Readonly<Record<"dungeon" | "field", { readonly dabs: readonly Dab[]; readonly map: Values }>> = {
  dungeon: { dabs: [{ brush: "wall", ground: { wall: true } }], map: { theme: "dungeon", fog: true } },
  field: { dabs: [], map: { theme: "meadow" } },
};

/** `digests` are those of the entries that saving it may replace. */
interface Opened<T> {
  readonly opened: T;
  readonly digests: readonly string[];
}

/** An entry of the server's own packs is opened to be changed. A starter's entry is copied, under a new name. */
export function openDraft({ origin, ...task }: Task & { readonly origin: DraftSource }): Opened<Draft> {
  const bench = benchFor(task);
  const { rules, library, wording, mapping } = bench;
  const freeName = (base: string) =>
    freshNames(wording.name(base), 1, [
      ...(library.maps ?? []),
      ...(library.encounters ?? []),
      ...("name" in origin ? [{ name: wording.name(base) }] : []),
    ])[0] ?? base;
  const party = namesOf(rules.joinable(starterPack(rules).content).slice(0, STANDARD_PARTY));
  const bare = { rules: rules.name, pack: `${rules.name}-saved`, encounter: {}, enemies: [], creatures: [], party };
  if (!("name" in origin)) {
    const { dabs, map } = BLANKS[origin.from];
    const rows = Array.from({ length: SIZE.rows }, () => Array.from({ length: SIZE.columns }, () => 0));
    const name = freeName(wording.plain(say(`editor-name-${origin.from}`)));
    return { opened: { ...bare, name, rows, legend: [dabs], map }, digests: [] };
  }

  const entry = entryIn(bench, origin.from, origin.name);
  const isEncounter = origin.from === "encounters";
  const map = isEncounter ? entryIn(bench, "maps", String(Reflect.get(entry, "map"))) : entry;
  const own = packOf(bench, origin.from, entry.name);
  const { rows, legend } = drawnFrom(mapping.read(map));
  const draft: Draft = {
    ...bare,
    pack: own?.name ?? bare.pack,
    name: own ? entry.name : freeName(entry.name),
    rows,
    legend: legend.map((dabs) => dabs.map((dab) => withEffectsAsText(bench, dab))),
    map: without(map, ["name", "rows", "legend"]),
    ...(isEncounter && stagingOf(bench, entry)),
  };
  return {
    opened: draft,
    digests: [digestOfEntry("maps", map), ...(isEncounter ? [digestOfEntry("encounters", entry)] : [])],
  };
}

export function openCreature({ name, ...task }: Task & { readonly name: string }): Opened<Values> {
  const entry = entryIn(benchFor(task), "creatures", name);
  return { opened: { ...entry }, digests: [digestOfEntry("creatures", entry)] };
}

function entryIn({ library }: Bench, list: string, name: string): Described {
  const entry = byName(name, library[list] ?? []);
  if (!entry) throw new UserError(say("content-gone", { name }));
  return entry;
}

/** Each enemy is put on the place that they would take, so that a group of five is five to be moved. */
function stagingOf(bench: Bench, entry: Described): Pick<Draft, "encounter" | "enemies"> {
  const rehearsal = new Rehearsal(bench, { encounter: entry.name });
  const problems = rehearsal.setUp();
  if (problems.length > 0) orThrow(new Refusal(problems));
  const spawns = rehearsal.orders.flatMap((order) =>
    order.verb === "spawn" ? Array<typeof order>(order.count ?? 1).fill(order) : [],
  );
  const standing = [...rehearsal.occupants].map(([at, name]) => ({ at, name }));
  const placed = spawns.map((order, index): Enemy => {
    const { at = "", name } = standing[index] ?? {};
    return {
      kind: order.enemy,
      at,
      values: { ...without(order, ["verb", "enemy", "count", "at"]), ...(order.name && { name }) },
    };
  });
  const goal = rehearsal.orders.find((order) => order.verb === "goal");
  const places = [goal?.defeat, goal?.protect].flatMap((name) =>
    name ? orThrow(findByName(name, standing, "enemy")).at : [],
  );
  return {
    encounter: {
      ...without(entry, ["name", "map", "enemies"]),
      goal: without(goal ?? {}, ["verb", "defeat", "protect"]),
    },
    enemies: placed.map((enemy) => (places.includes(enemy.at) ? { ...enemy, isGoal: true } : enemy)),
  };
}

function without(entry: object, fields: readonly string[]): Values {
  return Object.fromEntries(Object.entries(entry).filter(([field]) => !fields.includes(field)));
}
