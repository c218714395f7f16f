import { CONDITION_NAMES } from "../../engine/effects/conditions.ts";
import { type Vocabulary, type WrittenEffect, writtenEffectsSchema } from "../../engine/effects/effect-format.ts";
import { type EffectWord, MEANINGS } from "../../engine/effects/effect-words.ts";
import { type Bonus, STATS } from "../../engine/effects/effects.ts";
import { immunitiesOf } from "../../engine/effects/immunity.ts";
import type { Status } from "../../engine/effects/marks.ts";
import { oneOf, type Phrase, say } from "../../engine/phrase.ts";
import { Refusal, refuse } from "../../engine/refusal.ts";
import { nearest } from "../model/spelling.ts";
import { type Clause, clausesOf, tokensOf } from "./effect-clauses.ts";

/** Effects as a pack would hold them, and what is to be lifted. */
interface TypedEffects {
  readonly effects: readonly WrittenEffect[];
  readonly lifted: readonly Status[];
}

const AMOUNTS = ["damage", "heal", "push", "pull", "slow"] as const;
const COUNTED: readonly EffectWord[] = [...AMOUNTS, ...STATS, "area", "rounds", "perPower"];

/** Reads `damage 2, push 1` or `no stunned` in any of the languages, and so whatever the bot prints for an effect. */
export function readEffectText(typed: string, vocabulary: Vocabulary): TypedEffects | Refusal {
  const read = interpret(typed, vocabulary);
  if (read) return checked(read, vocabulary);
  const unreadable = refuse("effect-unreadable", { typed });
  const guess = respelt(typed, vocabulary);
  if (interpret(guess, vocabulary)) return unreadable.hint(say("effect-nearest", { guess }));
  const marked = asMarks(typed, vocabulary);
  return unreadable.hint(marked ? say("effect-as-mark", { typed: marked }) : undefined).hint(tellExamples(vocabulary));
}

/** With the nearest known word in the place of each unknown one. */
function respelt(typed: string, vocabulary: Vocabulary): string {
  const usable = new Map(
    [...MEANINGS].flatMap(([spelt, word]) => (plays(vocabulary, word) ? [[spelt, spelt] as const] : [])),
  );
  return tokensOf(typed)
    .map(({ text }) => (/^\D*\p{L}\D*$/u.test(text) && !MEANINGS.has(text) && nearest(text, usable)) || text)
    .join(" ")
    .replace(/ (?=[,;])/g, "");
}

/** What to type so that each word for which the game has no rule, such as `prone`, becomes a mark. */
export function asMarks(typed: string, vocabulary: Vocabulary): string | undefined {
  const marked = typed
    .split(/[,;]/)
    .map((part) => {
      const word = MEANINGS.get(tokensOf(part)[0]?.text ?? "");
      const hasNoRule = !word || (CONDITION_NAMES.some((condition) => condition === word) && !plays(vocabulary, word));
      return `${hasNoRule && /^\s*[^\d\s+-]/.test(part) && !interpret(part, vocabulary) ? "mark " : ""}${part.trim()}`;
    })
    .join(", ");
  const read = interpret(marked, vocabulary);
  return read && !(checked(read, vocabulary) instanceof Refusal) ? marked : undefined;
}

/** One of each thing that a game can play. */
export function examplesOf(vocabulary: Vocabulary): string[] {
  const { kinds, stats, conditions } = vocabulary;
  const amounts = AMOUNTS.filter((kind) => kinds.includes(kind)).map((kind) => `${kind} 1`);
  return [
    ...amounts,
    "damage 1d3",
    `${stats[0]} +1`,
    `${stats[0]} -1 for 2 rounds`,
    ...conditions,
    ...(kinds.includes("mark") ? ["mark prone for 2 rounds"] : []),
    ...(kinds.includes("immune") ? [`immune to ${immunitiesOf(vocabulary)[0]}`] : []),
  ];
}

function tellExamples(vocabulary: Vocabulary): Phrase {
  return say("effect-examples", { examples: oneOf(examplesOf(vocabulary)) });
}

/** The text that lifts a status. */
export function liftingOf({ condition, label = "", immunity }: Status): string {
  if (condition) return `no ${condition}`;
  if (immunity) return `no immunity to ${immunity}`;
  return /["“”»]/.test(label) ? `no mark ${label}` : `no mark "${label}"`;
}

function plays({ kinds, stats, conditions }: Vocabulary, word: EffectWord): boolean {
  const among = (words: readonly string[]) => words.includes(word);
  return (
    !among([...AMOUNTS, "wall", "mark", "immune", ...STATS, ...CONDITION_NAMES]) ||
    among([...kinds, ...stats, ...conditions])
  );
}

function interpret(typed: string, vocabulary: Vocabulary): TypedEffects | undefined {
  const [effects, lifted]: [WrittenEffect[], Status[]] = [[], []];
  for (const clause of clausesOf(typed, tokensOf(typed), vocabulary.elements) ?? []) {
    const effect = clause.words.every((word) => plays(vocabulary, word)) ? effectOf(clause) : undefined;
    if (!effect) return undefined;
    const last = effects.at(-1);
    // One bonus to several stats is printed as a list, with its duration at the end.
    const goesOn = clause.isListed && effect.bonus && last?.bonus && Object.keys(last).length === 1;
    if (clause.words.includes("no")) {
      const { condition, mark, immune } = effect;
      const status = (condition && { condition }) || (mark && { label: mark }) || (immune && { immunity: immune });
      if (!status) return undefined;
      lifted.push(status);
    } else if (goesOn) effects.splice(-1, 1, { ...effect, bonus: { ...last.bonus, ...effect.bonus } });
    else effects.push(effect);
  }
  return effects.length + lifted.length > 0 ? { effects, lifted } : undefined;
}

/** The languages differ in whether a number comes before its word, so the first number goes with the first word that needs one. */
function effectOf({ words, numbers, label, element }: Clause): WrittenEffect | undefined {
  const counted = words.filter((word) => COUNTED.includes(word));
  if (counted.length !== numbers.length || new Set(words).size < words.length) return undefined;
  const fields: Record<string, unknown> = {};
  const bonus: Bonus = {};
  for (const word of words) {
    const number = numbers[counted.indexOf(word)] ?? "";
    const isRolled = /[a-z]/.test(number);
    if (isRolled && word !== "damage" && word !== "heal") return undefined;
    const stat = STATS.find((each) => each === word && (word !== "damage" || /^[+-]/.test(number)));
    if (stat) fields.bonus = Object.assign(bonus, { [stat]: Number(number) });
    else if (number) fields[word] = isRolled ? number : Number(number);
    else if (word === "mark") fields.mark = label;
    else if (word === "wall" || word === "piercing") fields[word] = true;
    else if (word === "no" || word === "immune") continue;
    else if (fields.condition || !CONDITION_NAMES.some((condition) => condition === word)) return undefined;
    else fields.condition = word;
  }
  if (!words.includes("immune")) return element ? { ...fields, element } : fields;
  const { condition, ...rest } = fields;
  return Boolean(condition) === Boolean(element) ? undefined : { ...rest, immune: element ?? String(condition) };
}

function checked(read: TypedEffects, vocabulary: Vocabulary): TypedEffects | Refusal {
  const [issue] = writtenEffectsSchema(vocabulary, 0).safeParse(read.effects).error?.issues ?? [];
  if (!issue) return read;
  const field = String(issue.path.at(-1) ?? "effects");
  if (issue.code === "too_big") return refuse("effect-too-big", { field, most: Number(issue.maximum) });
  if (issue.code === "too_small") return refuse("effect-too-small", { field, least: Number(issue.minimum) });
  const why: Phrase | undefined = issue.code === "custom" ? issue.params?.phrase : undefined;
  return new Refusal([...(why ? [why] : []), tellExamples(vocabulary)]);
}
