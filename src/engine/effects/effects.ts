import { listOf, type Phrase, say } from "../phrase.ts";
import { type Amount, amountOf, scaled, writeAmount } from "./amounts.ts";
import { CONDITIONS, type Condition } from "./conditions.ts";
import { describeElement, describeImmunity } from "./immunity.ts";

export const STATS = ["attack", "defence", "damage", "move", "speed", "reduction"] as const;
export type Stat = (typeof STATS)[number];
/** Added to stats. Below zero it is a penalty. */
export type Bonus = Partial<Record<Stat, number>>;

interface Timed {
  /** How many of its bearer's turns it lasts. */
  readonly rounds?: number;
}

/** One thing that a spell, seal, weapon or power does. `area` is how many steps around the target it spreads. */
export type Effect = { readonly area?: number } & (
  | ({ readonly kind: "damage"; readonly piercing?: boolean; readonly element?: string } & Amount)
  | ({ readonly kind: "heal" } & Amount)
  | ({ readonly kind: "bonus"; readonly bonus: Bonus } & Pick<Amount, "perPower"> & Timed)
  | ({ readonly kind: "condition"; readonly condition: Condition } & Timed)
  /** A badge with no rule of its own. It is meant for opponents, unless all else that comes with it helps. */
  | ({ readonly kind: "mark"; readonly label: string; readonly isFriendly?: true } & Timed)
  /** To an element or a condition. */
  | ({ readonly kind: "immune"; readonly immunity: string } & Timed)
  /** Steps straight away from the caster. */
  | ({ readonly kind: "push" } & Amount)
  /** Steps towards the centre of its area, or with none towards the caster. */
  | ({ readonly kind: "pull" } & Amount)
  | { readonly kind: "wall" }
  /** Extra steps that it takes to enter the ground. */
  | ({ readonly kind: "slow" } & Amount)
);

export type EffectOf<Kind extends Effect["kind"]> = Extract<Effect, { kind: Kind }>;

export interface WithEffects {
  readonly effects: readonly Effect[];
}

export function scaledBonus({ bonus, perPower }: EffectOf<"bonus">, power: number): Bonus {
  return Object.fromEntries(entriesOf(bonus).map(([stat, amount]) => [stat, amountOf({ amount, perPower }, power)]));
}

/** Whether it is meant for opponents. */
export function isHarmful(effect: Effect): boolean {
  switch (effect.kind) {
    case "damage":
    case "push":
    case "pull":
      return true;
    case "mark":
      return !effect.isFriendly;
    case "bonus":
      return STATS.some((stat) => (effect.bonus[stat] ?? 0) < 0);
    case "condition":
      return CONDITIONS[effect.condition].harmful;
    case "heal":
    case "immune":
    case "wall":
    case "slow":
      return false;
  }
}

/** Whether it is meant for places, and so neither harms nor helps anybody. */
export function changesGround({ kind }: Pick<Effect, "kind">): boolean {
  return kind === "wall" || kind === "slow";
}

export function harms(spell: WithEffects): boolean {
  return spell.effects.some(isHarmful);
}

export function hasEffect({ effects }: WithEffects, wanted: Effect["kind"]): boolean {
  return effects.some(({ kind }) => kind === wanted);
}

/** How far the widest of some effects spreads. */
export function widestArea(effects: readonly Effect[]): number {
  return effects.reduce((widest, { area = 0 }) => Math.max(widest, area), 0);
}

/** Where an effect spreads from. The help in a harmful spell, such as the life that a drain gives, is its caster's. */
export function centreOf<Where>(effect: Effect, spell: WithEffects, caster: Where, target: Where): Where {
  return !isHarmful(effect) && harms(spell) ? caster : target;
}

export function describeBonus(bonus: Bonus): Phrase {
  const terms = entriesOf(bonus).map(([stat, by]) =>
    say("bonus-term", { stat: say(`field-${stat}`), by: by < 0 ? `−${-by}` : `+${by}` }),
  );
  return say("plain", { text: listOf(terms) });
}

export function describeEffects(effects: readonly Effect[], power = 0): Phrase {
  const [first = say("plain", { text: "" }), ...others] = effects.map((effect) => describeEffect(effect, power));
  return others.reduce(
    (earlier, second, index) =>
      say(index < others.length - 1 ? "effects-next" : "effects-last", { first: earlier, second }),
    first,
  );
}

function describeEffect(effect: Effect, power: number): Phrase {
  const phrase = describeKind(effect, power);
  return effect.area ? say("effect-area", { effect: phrase, area: effect.area }) : phrase;
}

function describeKind(effect: Effect, power: number): Phrase {
  switch (effect.kind) {
    case "damage": {
      const plain = say("effect-damage", { amount: describeAmount(effect, power) });
      const damage = effect.element
        ? say("effect-element", { effect: plain, element: describeElement(effect.element) })
        : plain;
      return effect.piercing ? say("effect-piercing", { effect: damage }) : damage;
    }
    case "heal":
    case "push":
    case "pull":
    case "slow":
      return say(`effect-${effect.kind}`, { amount: describeAmount(effect, power) });
    case "mark":
      return say("effect-mark", { label: effect.label, rounds: effect.rounds ?? 0 });
    case "immune":
      return say("effect-immune", { what: describeImmunity(effect.immunity), rounds: effect.rounds ?? 0 });
    case "bonus": {
      const bonus = describeBonus(scaledBonus(effect, power));
      return effect.rounds ? say("effect-rounds", { effect: bonus, rounds: effect.rounds }) : bonus;
    }
    case "condition":
      return say(`effect-${effect.condition}`, { rounds: effect.rounds ?? 0 });
    case "wall":
      return say("effect-wall");
  }
}

function describeAmount(amount: Amount, power: number): number | string {
  return writeAmount({ amount: scaled(amount, power), dice: amount.dice });
}

function entriesOf(bonus: Bonus): [Stat, number][] {
  return STATS.flatMap((stat): [Stat, number][] => (bonus[stat] ? [[stat, bonus[stat]]] : []));
}
