import { isDeepStrictEqual } from "node:util";
import type { Content, Creature } from "./content.ts";
import { namesOf } from "./names.ts";
import { type Arg, groupsOf, listOf, type Phrase, say } from "./phrase.ts";
import type { RuleSet } from "./rule-set.ts";
import { labelOfField } from "./stat-block.ts";

/** These make nobody stronger. */
const IGNORED = ["name", "hero", "icon", "description", "coins"];

/**
 * How a saved character differs from the ready-made one that they are most like, if they do. Nothing says which one
 * an imported character was made from, and an edit could make any such note a lie.
 */
export function describeEdits(creature: Creature, rules: RuleSet, library: Content): Phrase | undefined {
  const joinable = new Set(namesOf(rules.joinable(library)));
  const [nearest] = library.creatures
    .filter(({ name }) => joinable.has(name))
    .map((model) => ({ model, fields: differingFields(creature, model) }))
    .sort((a, b) => a.fields.length - b.fields.length);
  if (!nearest || nearest.fields.length === 0) return undefined;

  const { model, fields } = nearest;
  const changes = fields.map((field) =>
    say("edit-of-field", {
      field: labelOfField(field, rules.fieldLabels),
      before: describeField(model, field),
      after: describeField(creature, field),
    }),
  );
  // A value that was left as it was says most of all, where teams are held to a strength.
  const value =
    "value" in creature && !fields.includes("value") ? [say("edit-same-value", { value: Number(creature.value) })] : [];
  return say("edits", { model: model.name, changes: groupsOf([...changes, ...value]) });
}

function differingFields(creature: Creature, model: Creature): string[] {
  const fields = [...new Set([...Object.keys(model), ...Object.keys(creature)])];
  const hasOnlyDrunk = (creature.potions ?? 0) <= (model.potions ?? 0);
  return fields.filter(
    (field) =>
      !IGNORED.includes(field) &&
      !(field === "potions" && hasOnlyDrunk) &&
      !isDeepStrictEqual(heldIn(creature, field), heldIn(model, field)),
  );
}

/** A field that is left out holds as little as one that is off, zero or empty. */
function heldIn(block: Creature, field: string): unknown[] {
  return [Reflect.get(block, field)].flat().filter(Boolean);
}

function describeField(block: Creature, field: string): Arg {
  const value: unknown = Reflect.get(block, field);
  if (typeof value === "number") return value;
  if (value === true) return "✓";
  const isTerm = field === "armour" || field === "traits";
  const words = heldIn(block, field).map((each) => (isTerm ? say(`term-${each}`) : String(each)));
  return words.length > 0 ? listOf(words) : "–";
}
