import { contentOf } from "../content/pack.ts";
import { describeBlock } from "../engine/combatants/stat-block.ts";
import { type Creature, LOOKS } from "../engine/content.ts";
import type { Paint } from "../engine/game/mapping.ts";
import type { MapBoard } from "../engine/game/scene.ts";
import { namesOf } from "../engine/names.ts";
import { say } from "../engine/phrase.ts";
import { type Bench, benchFor, packOf, shapeOfList, type Task } from "./bench.ts";
import type { FormField, Pickable, Stock, TerrainBrush, Toolset } from "./draft.ts";
import { withEffectsAsText } from "./effects.ts";
import { fieldsAt, fieldsOf, groundShapeOf, optionsIn } from "./fields.ts";
import { Rehearsal } from "./rehearsal.ts";

/** The fields that have no box, since the page sets them in other ways. */
const PLACED = ["enemy", "count", "at"];
const DRAWN = ["name", "rows", "legend"];
const STAGED = ["name", "map", "enemies", "difficulty"];
const POINTED = ["goal.defeat", "goal.protect", "goal.reach"];
/** Only a saved hero has a use for these. */
const GROWN = ["gear", "talents", "experience"];
/** These fields go to the start or the end of a form. All others have rank 0. */
const RANKS: Readonly<Record<string, number>> = { name: -2, icon: -1, hero: 1 };
const PROBE = "?";

export function toolsetFor(task: Task): Toolset {
  const bench = benchFor(task);
  const { rules, library, wording, mapping, packs } = bench;
  const [creature, encounter] = [shapeOfList(bench, "creatures"), shapeOfList(bench, "encounters")];
  const listed = (list: string): Pickable[] =>
    (library[list] ?? []).map(({ name, icon, description }) => ({
      id: name,
      label: wording.name(name),
      icon: icon || (list === "maps" ? "🗺️" : "⚔️"),
      note: [wording.plain(say(`game-${rules.name}`)), packOf(bench, list, name)?.name, wording.name(description ?? "")]
        .filter(Boolean)
        .join(" · "),
    }));
  return {
    rules: rules.name,
    label: wording.plain(say(`game-${rules.name}`)),
    shape: boardWith(bench, {}).shape,
    brushes: mapping.paints(library).map((paint) => brushOf(bench, paint)),
    fields: {
      map: fieldsOf(bench, shapeOfList(bench, "maps"), { without: [...DRAWN, ...Object.keys(LOOKS)] }),
      encounter: fieldsOf(bench, encounter, { without: STAGED }).filter(
        ({ path }) => !POINTED.includes(path.join(".")),
      ),
      enemy: fieldsOf(bench, fieldsAt(encounter, ["enemies", 0]), {
        without: PLACED,
        listOf: (field) => listNamed(bench, "encounters", { map: "", enemies: [{ enemy: "", [field]: [PROBE] }] }),
      }),
      creature: fieldsOf(bench, creature, {
        without: GROWN,
        listOf: (field) => listNamed(bench, "creatures", { ...creature.defaults, [field]: [PROBE] }),
      }).sort((one, other) => rankOf(one) - rankOf(other)),
    },
    creatures: rules.spawnable(library).map((each) => stockOf(bench, each as Creature)),
    heroes: optionsIn(bench, rules.joinable(library)),
    maps: listed("maps"),
    encounters: listed("encounters"),
    packs: namesOf(packs.filter((pack) => pack.rules === rules.name)),
  };
}

function rankOf({ path }: FormField): number {
  return RANKS[path.join()] ?? 0;
}

/**
 * Finds out which list a field names entries of, by asking for the references of an entry with `PROBE` in that field.
 */
function listNamed({ rules }: Bench, list: string, entry: object): string | undefined {
  return rules.format[list]?.references?.({ name: "", ...entry }).find(({ name }) => name === PROBE)?.list;
}

function brushOf(bench: Bench, paint: Paint): TerrainBrush {
  const [{ column: _, row: __, ...tile } = { column: 0, row: 0 }] = boardWith(bench, paint.ground).tiles;
  const fields = fieldsOf(bench, groundShapeOf(bench)).filter(
    ({ path: [field = ""], kind }) => paint.layer === "thing" && field in paint.ground && kind !== "flag",
  );
  return { ...withEffectsAsText(bench, paint), label: bench.wording.plain(paint.label), tile, fields };
}

/** A map of two places, the first of which is this ground. */
function boardWith({ rules, mapping }: Bench, ground: Paint["ground"]): MapBoard {
  const map = { name: "map", ...mapping.write([[ground, {}]]) };
  const library = { ...contentOf(rules, () => []), maps: [map] };
  return new Rehearsal({ rules, library }, { map: map.name }).scene.board as MapBoard;
}

function stockOf(bench: Bench, creature: Creature): Stock {
  const { name, icon } = creature;
  const { wording, rules } = bench;
  return {
    id: name,
    label: wording.name(name),
    icon: icon || undefined,
    note: wording.plain(describeBlock(creature, { labels: rules.fieldLabels })),
    life: Number(Reflect.get(creature, "life")),
    isOwn: packOf(bench, "creatures", name) !== undefined,
  };
}
