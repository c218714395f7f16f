// A draft becomes a pack's file, which is then read as an imported one is.

import { libraryOf } from "../content/library.ts";
import type { Pack } from "../content/pack.ts";
import { readPack } from "../content/reading/read-pack.ts";
import type { Content } from "../engine/content.ts";
import type { Values } from "../engine/game/mapping.ts";
import { type Phrase, say } from "../engine/phrase.ts";
import { Refusal } from "../engine/refusal.ts";
import { placeAt, placeName } from "../geometry/place.ts";
import type { Bench } from "./bench.ts";
import type { Draft } from "./draft.ts";
import { withEffectsRead } from "./effects.ts";
import { labelOf } from "./fields.ts";
import { Rehearsal } from "./rehearsal.ts";

/** What a draft would add to its pack. A map that nothing has been painted on is left out, unless somebody stands on it. */
export function entriesOf(bench: Bench, draft: Draft): Pack | Refusal {
  const grounds = draft.legend.map((dabs) => withEffectsRead(bench, merged(dabs.map(({ ground }) => ground))));
  const unread = grounds.flatMap((ground, kind) =>
    ground instanceof Refusal ? ground.phrases.map((problem) => within(placeOf(draft.rows, kind), problem)) : [],
  );
  if (unread.length > 0) return new Refusal(unread);

  const { name, enemies } = draft;
  const drawn = bench.mapping.write(draft.rows.map((row) => row.map((kind) => grounds[kind] as Values)));
  const isBlank = new Set(draft.rows.flat()).size === 1 && enemies.length === 0;
  const spawns = enemies.map(({ kind, at, values }) => {
    const own = draft.creatures.find(({ id }) => id === kind);
    return { ...values, enemy: own ? own.values.name : kind, at };
  });
  const read = (subjects: Values) => {
    const goal = { ...Object(draft.encounter.goal), ...subjects };
    const encounter = {
      ...draft.encounter,
      name,
      map: name,
      enemies: spawns,
      goal: Object.keys(goal).length > 0 ? goal : undefined,
    };
    const document = {
      pack: draft.pack,
      rules: draft.rules,
      creatures: draft.creatures.map(({ values }) => values),
      maps: isBlank ? [] : [{ ...draft.map, name, ...drawn }],
      encounters: enemies.length > 0 ? [encounter] : [],
    };
    const file = { name: "draft.json", bytes: new TextEncoder().encode(JSON.stringify(document)) };
    const result = readPack(file, { installed: bench.packs, replacesNothing: true });
    if (!(result instanceof Refusal)) return result.pack;
    return new Refusal(result.phrases.slice(1).map((phrase) => plainly(bench, phrase, { draft, drawn })));
  };

  // A goal needs the enemy's name in the fight, such as Goblin 2, which is known only once all enemies have been
  // placed.
  const pack = read({});
  if (pack instanceof Refusal) return pack;
  const { content } = pack;
  const [encounter] = content.encounters ?? [];
  if (!encounter || !enemies.some(({ isGoal }) => isGoal)) return pack;
  const rehearsal = new Rehearsal(withEntries(bench, content), { encounter: encounter.name });
  rehearsal.setUp();
  const { occupants } = rehearsal;
  const subjects = enemies.flatMap(({ isGoal, at, values }) =>
    isGoal ? [[values.ally ? "protect" : "defeat", occupants.get(at)]] : [],
  );
  return read(Object.fromEntries(subjects));
}

/** The bench as it would be with these entries saved. */
export function withEntries(bench: Bench, content: Content): Bench {
  const { rules, packs } = bench;
  return { ...bench, library: libraryOf(rules, [{ name: "", rules: rules.name, content }, ...packs]) };
}

/** Lists of one field, such as elements, are joined. */
function merged(parts: readonly Values[]): Values {
  const ground: Record<string, unknown> = {};
  for (const [field, value] of parts.flatMap((part) => Object.entries(part))) {
    const earlier = ground[field];
    ground[field] = Array.isArray(earlier) ? earlier.concat(value) : value;
  }
  return ground;
}

function within(field: string, problem: Phrase): Phrase {
  return say("pack-in-field", { field, problem });
}

function placeOf<T>(rows: readonly (readonly T[])[], kind: T): string {
  const row = rows.findIndex((each) => each.includes(kind));
  return placeName(placeAt(rows[row]?.indexOf(kind) ?? 0, row));
}

/**
 * Rewords a problem for the editor. In a file it is located by a line and a path, and here by a place and a box's
 * label.
 */
function plainly(bench: Bench, phrase: Phrase, { draft, drawn }: { draft: Draft; drawn: { rows: string[] } }): Phrase {
  const inLine = phrase.key === "pack-in-line" ? (phrase.args?.problem as Phrase) : phrase;
  if (inLine.key !== "pack-in-field") return inLine;
  const [entry = "", ...path] = String(inLine.args?.field).split(" › ");
  const [list, index = ""] = path;
  const place =
    list === "legend"
      ? placeOf(
          drawn.rows.map((row) => [...row]),
          index,
        )
      : list === "enemies"
        ? draft.enemies[Number(index) - 1]?.at
        : undefined;
  const labels = path.slice(place ? 2 : 0).flatMap((step) => (/^\d+$/.test(step) ? [] : labelOf(bench, step)));
  // An entry that has no name is called by its list.
  const subject = place ?? (entry in bench.library || entry === "pack" ? labelOf(bench, entry) : entry);
  return within([subject, ...labels].join(" › "), inLine.args?.problem as Phrase);
}
