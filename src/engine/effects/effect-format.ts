import * as z from "zod";
import { flag, nameSchema, whole } from "../content.ts";
import { oneOf, say } from "../phrase.ts";
import { readAmount, rollableSchema, writeAmount } from "./amounts.ts";
import type { Condition } from "./conditions.ts";
import { type Bonus, changesGround, type Effect, isHarmful, type Stat } from "./effects.ts";
import { type Afflictions, damageElementSchema, immunitySchema } from "./immunity.ts";

type Kind = Effect["kind"];

/** An effect as a pack has it, such as `{ damage: 2 }`. Exactly one of its fields is named for a kind. */
export interface WrittenEffect {
  readonly damage?: number | string;
  readonly heal?: number | string;
  readonly bonus?: Bonus;
  readonly condition?: Condition;
  readonly mark?: string;
  readonly immune?: string;
  readonly push?: number;
  readonly pull?: number;
  readonly wall?: true;
  readonly slow?: number;
  readonly perPower?: number;
  readonly piercing?: boolean;
  readonly element?: string;
  readonly rounds?: number;
  readonly area?: number;
}

/** The part of the vocabulary that one game can play. */
export interface Vocabulary extends Afflictions {
  readonly kinds: readonly Kind[];
  readonly stats: readonly [Stat, ...Stat[]];
}

const KINDS: readonly Kind[] = [
  "damage",
  "heal",
  "bonus",
  "condition",
  "mark",
  "immune",
  "push",
  "pull",
  "wall",
  "slow",
];

/** The fields that go with only some kinds. */
const QUALIFIERS: readonly (readonly [keyof WrittenEffect, readonly Kind[]])[] = [
  ["perPower", ["damage", "heal", "bonus", "push", "pull", "slow"]],
  ["element", ["damage"]],
  ["piercing", ["damage"]],
  ["rounds", ["bonus", "condition", "mark", "immune"]],
];

/** Without what is meant for places, which only a sustained seal can hold. */
export function onCombatants(vocabulary: Vocabulary): Vocabulary {
  return { ...vocabulary, kinds: vocabulary.kinds.filter((kind) => !changesGround({ kind })) };
}

/** What ground can do to whoever is on it. If it moved them, they could be thrown from place to place for ever. */
export function ofGround(vocabulary: Vocabulary): Vocabulary {
  return {
    ...vocabulary,
    kinds: vocabulary.kinds.filter((kind) => ["damage", "bonus", "condition", "mark"].includes(kind)),
  };
}

export function bonusSchema(stats: Vocabulary["stats"]): z.ZodType<Bonus> {
  return z.strictObject(Object.fromEntries(stats.map((stat) => [stat, whole(-20, 20).optional()])));
}

export function effectsSchema(vocabulary: Vocabulary, fewest = 1): z.ZodType<Effect[]> {
  return writtenEffectsSchema(vocabulary, fewest).transform(readEffects);
}

/** Checks effects and leaves them as written, for an entry whose own checks must see the faulty ones too. */
export function writtenEffectsSchema(vocabulary: Vocabulary, fewest = 1): z.ZodType<WrittenEffect[]> {
  const { kinds, stats, conditions } = vocabulary;
  const effect = z
    .strictObject({
      damage: rollableSchema,
      heal: rollableSchema,
      bonus: bonusSchema(stats),
      condition: z.enum(conditions),
      mark: nameSchema,
      immune: immunitySchema(vocabulary),
      push: whole(1, 10),
      pull: whole(1, 10),
      wall: z.literal(true),
      slow: whole(1, 10),
      perPower: whole(0, 20),
      piercing: z.boolean(),
      element: damageElementSchema(vocabulary),
      rounds: whole(1, 20),
      area: whole(0, 5),
    })
    .partial()
    .superRefine((written, context) => {
      const [kind, ...others] = KINDS.filter((each) => written[each] !== undefined);
      if (!kind || others.length > 0 || !kinds.includes(kind)) {
        return flag(context, say("effect-needs-kind", { kinds: oneOf(kinds) }));
      }
      for (const [field, fits] of QUALIFIERS) {
        if (written[field] === undefined || fits.includes(kind)) continue;
        flag(context, say("effect-misplaced-field", { field, kinds: oneOf(fits) }), [field]);
      }
    });
  return z.array(effect).min(fewest).max(8);
}

/** The effects of one spell, weapon, trap or ruling. */
export function readEffects(written: readonly WrittenEffect[]): Effect[] {
  const effects = written.map(readEffect);
  const others = effects.filter((effect) => effect.kind !== "mark" && !changesGround(effect));
  const helps = others.length > 0 && !others.some(isHarmful);
  return effects.map((effect) => (effect.kind === "mark" && helps ? { ...effect, isFriendly: true } : effect));
}

function readEffect(written: WrittenEffect): Effect {
  const { damage, heal, bonus, condition, mark, immune, push, pull, wall, slow, ...rest } = written;
  if (damage !== undefined) return { kind: "damage", ...readAmount(damage), ...rest };
  if (heal !== undefined) return { kind: "heal", ...readAmount(heal), ...rest };
  if (bonus) return { kind: "bonus", bonus, ...rest };
  if (condition) return { kind: "condition", condition, ...rest };
  if (mark) return { kind: "mark", label: mark, ...rest };
  if (immune) return { kind: "immune", immunity: immune, ...rest };
  if (push !== undefined) return { kind: "push", amount: push, ...rest };
  if (pull !== undefined) return { kind: "pull", amount: pull, ...rest };
  if (wall) return { kind: "wall", ...rest };
  if (slow !== undefined) return { kind: "slow", amount: slow, ...rest };
  throw new Error("An effect of no kind has passed its schema");
}

export function writeEffect(effect: Effect): WrittenEffect {
  switch (effect.kind) {
    case "damage":
    case "heal":
    case "push":
    case "pull":
    case "slow": {
      const { kind, amount, dice, ...rest } = effect;
      return { [kind]: writeAmount({ amount, dice }), ...rest };
    }
    case "mark": {
      const { kind: _, label, isFriendly: __, ...rest } = effect;
      return { mark: label, ...rest };
    }
    case "immune": {
      const { kind: _, immunity, ...rest } = effect;
      return { immune: immunity, ...rest };
    }
    case "bonus":
    case "condition": {
      const { kind: _, ...written } = effect;
      return written;
    }
    case "wall": {
      const { kind: _, ...rest } = effect;
      return { wall: true, ...rest };
    }
  }
}
