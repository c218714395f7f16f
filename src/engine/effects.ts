import * as z from "zod";
import { flag, whole } from "./content.ts";
import { allOf, listOf, oneOf, type Phrase, say } from "./phrase.ts";

const STATS = ["attack", "defence", "damage", "move", "speed", "reduction"] as const;
export type Stat = (typeof STATS)[number];
export type Bonus = Partial<Record<Stat, number>>;

export const CONDITIONS = ["invisible", "stunned", "burning", "frozen", "soaked"] as const;
export type Condition = (typeof CONDITIONS)[number];
const KINDS = ["damage", "heal", "bonus", "condition", "push", "wall", "slow"] as const;
type EffectKind = (typeof KINDS)[number];

/** One thing that a spell, seal or power does. It has exactly one of the fields in `KINDS`. */
export interface Effect {
  readonly damage?: number;
  readonly heal?: number;
  /** Added to stats for a time. Below zero it is a penalty. */
  readonly bonus?: Bonus;
  readonly condition?: Condition;
  /** Steps straight away from the caster. */
  readonly push?: number;
  readonly wall?: true;
  /** Extra steps that it takes to enter the ground. */
  readonly slow?: number;
  readonly perPower?: number;
  readonly piercing?: boolean;
  /** How many of its bearer's turns a bonus or condition lasts. */
  readonly rounds?: number;
  /** How many steps around the target it spreads. */
  readonly area?: number;
}

/** The part of the vocabulary that one game can play. */
interface Vocabulary {
  readonly kinds: readonly EffectKind[];
  readonly stats: readonly [Stat, ...Stat[]];
  readonly conditions: readonly [Condition, ...Condition[]];
}

const QUALIFIES: readonly (readonly [keyof Effect, readonly EffectKind[]])[] = [
  ["perPower", ["damage", "heal", "bonus", "push", "slow"]],
  ["piercing", ["damage"]],
  ["rounds", ["bonus", "condition"]],
];

export function bonusSchema(stats: Vocabulary["stats"]): z.ZodType<Bonus> {
  return z.strictObject(Object.fromEntries(stats.map((stat) => [stat, whole(-20, 20).optional()])));
}

export function effectsSchema({ kinds, stats, conditions }: Vocabulary, fewest = 1): z.ZodType<Effect[]> {
  const effect = z
    .strictObject({
      damage: whole(0),
      heal: whole(0),
      bonus: bonusSchema(stats),
      condition: z.enum(conditions),
      push: whole(1, 10),
      wall: z.literal(true),
      slow: whole(1, 10),
      perPower: whole(0, 20),
      piercing: z.boolean(),
      rounds: whole(1, 20),
      area: whole(0, 5),
    })
    .partial()
    .superRefine((read, context) => {
      const [kind, ...others] = KINDS.filter((each) => read[each] !== undefined);
      if (!kind || others.length > 0 || !kinds.includes(kind)) {
        return flag(context, say("effect-needs-kind", { kinds: oneOf(kinds) }));
      }
      for (const [field, fits] of QUALIFIES) {
        if (read[field] === undefined || fits.includes(kind)) continue;
        flag(context, say("effect-misplaced-field", { field, kinds: oneOf(fits) }), [field]);
      }
    });
  return z.array(effect).min(fewest).max(8);
}

/** S15: the base plus `perPower` × power, away from zero so that a penalty grows too. */
export function amountOf(base: number, effect: Effect, power: number): number {
  return base + (base < 0 ? -1 : 1) * (effect.perPower ?? 0) * power;
}

export function bonusOf(effect: Effect, power: number): Bonus {
  return Object.fromEntries(entriesOf(effect.bonus ?? {}).map(([stat, by]) => [stat, amountOf(by, effect, power)]));
}

/** Whether it is meant for opponents. Walls and slowing ground are meant for places, and are neither. */
export function isHarmful(effect: Effect): boolean {
  if (effect.damage !== undefined || effect.push !== undefined) return true;
  const { bonus, condition } = effect;
  return bonus ? STATS.some((stat) => (bonus[stat] ?? 0) < 0) : condition !== undefined && condition !== "invisible";
}

export function describeBonus(bonus: Bonus): Phrase {
  const terms = entriesOf(bonus).map(([stat, by]) =>
    say("bonus-term", { stat: say(`field-${stat}`), by: by < 0 ? `−${-by}` : `+${by}` }),
  );
  return say("plain", { text: listOf(terms) });
}

export function describeEffects(effects: readonly Effect[], power = 0): Phrase {
  return say("plain", { text: allOf(effects.map((effect) => describeEffect(effect, power))) });
}

function describeEffect(effect: Effect, power: number): Phrase {
  let phrase = describeKind(effect, power);
  if (effect.piercing) phrase = say("effect-piercing", { effect: phrase });
  if (effect.rounds) phrase = say("effect-rounds", { effect: phrase, rounds: effect.rounds });
  if (effect.area) phrase = say("effect-area", { effect: phrase, area: effect.area });
  return phrase;
}

function describeKind(effect: Effect, power: number): Phrase {
  const amount = (base: number) => ({ amount: amountOf(base, effect, power) });
  if (effect.damage !== undefined) return say("effect-damage", amount(effect.damage));
  if (effect.heal !== undefined) return say("effect-heal", amount(effect.heal));
  if (effect.push !== undefined) return say("effect-push", amount(effect.push));
  if (effect.slow !== undefined) return say("effect-slow", amount(effect.slow));
  if (effect.bonus) return describeBonus(bonusOf(effect, power));
  return effect.condition ? say(`condition-${effect.condition}`) : say("effect-wall");
}

function entriesOf(bonus: Bonus): [Stat, number][] {
  return STATS.flatMap((stat): [Stat, number][] => (bonus[stat] ? [[stat, bonus[stat]]] : []));
}
