import type { Content, Creature } from "./content.ts";
import { namesOf } from "./names.ts";
import { type Arg, groupsOf, listOf, type Phrase, say } from "./phrase.ts";
import type { RuleSet } from "./rule-set.ts";
import { labelOfField } from "./stat-block.ts";

/** These make nobody stronger. */
const IGNORED = ["name", "hero", "icon", "description", "coins"];

/** A stat block, with the fields that hold anything as text that is quick to compare. */
interface Profile {
  readonly block: Creature;
  readonly fields: ReadonlyMap<string, string>;
}

/** A server may have thousands of ready-made characters, so they are profiled once for as long as its library lives. */
const models = new WeakMap<Content, readonly Profile[]>();

/**
 * How a saved character differs from the ready-made one that they are most like, if they do. Nothing says which one
 * an imported character was made from, or one that the first release saved.
 */
export function describeEdits(creature: Creature, rules: RuleSet, library: Content): Phrase | undefined {
  const own = profileOf(creature);
  const [nearest] = modelsIn(library, rules)
    .map((model) => ({ model: model.block, fields: differingFields(own, model) }))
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
  // Where teams are held to a strength, a value that was left as it was says most of all.
  if ("value" in creature && !fields.includes("value")) {
    changes.push(say("edit-same-value", { value: Number(creature.value) }));
  }
  return say("edits", { model: model.name, changes: groupsOf(changes) });
}

function modelsIn(library: Content, rules: RuleSet): readonly Profile[] {
  const known = models.get(library);
  if (known) return known;
  const joinable = new Set(namesOf(rules.joinable(library)));
  const profiles = library.creatures.filter(({ name }) => joinable.has(name)).map(profileOf);
  models.set(library, profiles);
  return profiles;
}

function profileOf(block: Creature): Profile {
  const held = Object.keys(block).filter((field) => !IGNORED.includes(field) && heldIn(block, field).length > 0);
  return { block, fields: new Map(held.map((field) => [field, JSON.stringify(heldIn(block, field))])) };
}

function differingFields(own: Profile, model: Profile): string[] {
  const differing: string[] = [];
  for (const [field, value] of model.fields) if (own.fields.get(field) !== value) differing.push(field);
  for (const field of own.fields.keys()) if (!model.fields.has(field)) differing.push(field);
  // Drinking a potion is no edit.
  const hasMorePotions = (own.block.potions ?? 0) > (model.block.potions ?? 0);
  return differing.filter((field) => field !== "potions" || hasMorePotions);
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
