import { describeValue, labelOfField } from "../engine/combatants/stat-block.ts";
import { type Content, type Creature, firstOfEachName } from "../engine/content.ts";
import { type Belonging, hasBelonging, withBelonging } from "../engine/game/adventure.ts";
import type { RuleSet } from "../engine/game/rule-set.ts";
import { byName, namesOf } from "../engine/names.ts";
import { type Arg, groupsOf, listOf, type Phrase, say } from "../engine/phrase.ts";
import type { OwnCharacter } from "./characters.ts";

/** The purse and experience are accounted for apart, and the others make nobody stronger. */
const IGNORED = ["name", "hero", "icon", "description", "coins", "potions", "experience"];

/** The ready-made hero that a character began as, and the gear and spells that they have won since. */
interface Origin {
  readonly model: Creature | undefined;
  readonly won: readonly Belonging[];
}

/** The first two formats noted no class, so such a character is taken to have won whatever a shop sells. */
export function originOf({ class: noted, won: known, creature, rules }: OwnCharacter, library: Content): Origin {
  const sold = noted === null ? firstOfEachName(rules.wares?.(library) ?? []) : [];
  const won = [...known, ...sold.filter((ware) => hasBelonging(creature, ware) && !byName(ware.name, known))];
  const model = noted === null ? undefined : byName(noted, library.creatures);
  return { model: model ?? nearestModel(creature, won, rules, library), won };
}

export function nearestModel(
  creature: Creature,
  won: Origin["won"],
  rules: RuleSet,
  library: Content,
): Creature | undefined {
  const joinable = new Set(namesOf(rules.joinable(library)));
  return library.creatures
    .filter(({ name }) => joinable.has(name))
    .map((model) => ({ model, distance: differingFields(creature, unedited(model, won, creature)).length }))
    .sort((a, b) => a.distance - b.distance)[0]?.model;
}

/** How a character differs from their class, apart from what they have won. `creature` is a fight's copy. */
export function describeEdits(character: OwnCharacter, creature: Creature, library: Content): Phrase | undefined {
  const { model, won } = originOf(character, library);
  if (!model) return undefined;
  const labelOf = (field: string) => labelOfField(field, character.rules.fieldLabels);
  const expected = unedited(model, won, creature);
  const fields = differingFields(creature, expected);
  const changes = [
    ...fields.map((field) =>
      say("edit-of-field", {
        field: labelOf(field),
        before: describeField(expected, field),
        after: describeField(creature, field),
      }),
    ),
    ...Object.entries(character.edited).flatMap(([field, added]) =>
      added > 0 ? say("edit-of-purse", { field: labelOf(field), added }) : [],
    ),
  ];
  if (changes.length === 0) return undefined;
  // In warband a team's values add up to a limit, so rivals should know of an edit that left the value as it was.
  if ("value" in creature && !fields.includes("value")) {
    changes.push(say("edit-same-value", { value: Number(creature.value) }));
  }
  return say("edits", { model: model.name, changes: groupsOf(changes) });
}

/** A class with those of the winnings that a stat block has. */
function unedited(model: Creature, won: Origin["won"], creature: Creature): Creature {
  const owned = won.filter((belonging) => hasBelonging(creature, belonging));
  return owned.reduce((block, belonging) => withBelonging(block, belonging), model);
}

function differingFields(own: Creature, model: Creature): string[] {
  // Things are won in any order, but the order of weapons counts (S6, W7).
  const textOf = (block: Creature, field: string) =>
    String(field === "weapons" ? heldIn(block, field) : heldIn(block, field).sort());
  const fields = new Set([...Object.keys(model), ...Object.keys(own)]);
  return [...fields].filter((field) => !IGNORED.includes(field) && textOf(own, field) !== textOf(model, field));
}

/** A field that is left out holds as little as one that is off, zero or empty. */
function heldIn(block: Creature, field: string): unknown[] {
  return [Reflect.get(block, field)].flat().filter(Boolean);
}

function describeField(block: Creature, field: string): Arg {
  const value: unknown = Reflect.get(block, field);
  if (typeof value === "number") return value;
  if (value === true) return "✓";
  const words = heldIn(block, field).map((each) => describeValue(field, each));
  return words.length > 0 ? listOf(words) : "–";
}
