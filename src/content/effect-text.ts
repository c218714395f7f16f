import type { Condition } from "../engine/conditions.ts";
import { CONDITION_NAMES } from "../engine/conditions.ts";
import type { Vocabulary, WrittenEffect } from "../engine/effect-format.ts";
import { writtenEffectsSchema } from "../engine/effect-format.ts";
import type { Bonus } from "../engine/effects.ts";
import { STATS } from "../engine/effects.ts";
import { fold } from "../engine/names.ts";
import type { Phrase } from "../engine/phrase.ts";
import { oneOf, say } from "../engine/phrase.ts";
import { Refusal, refuse } from "../engine/refusal.ts";
import type { EffectWord } from "./effect-words.ts";
import { EFFECT_WORDS } from "./effect-words.ts";
import { nearest } from "./model/spelling.ts";

/** Effects as a pack would hold them, and the conditions that are to be lifted. */
export interface TypedEffects {
  readonly effects: readonly WrittenEffect[];
  readonly lifted: readonly Condition[];
}

/** The words and numbers of one effect, each in the order typed. */
interface Clause {
  readonly words: EffectWord[];
  readonly numbers: string[];
  /** It follows a comma, and not an "and". */
  readonly isListed: boolean;
}

const MEANINGS = new Map(
  Object.entries(EFFECT_WORDS).flatMap(([word, spellings]) =>
    spellings.split(", ").map((spelling) => [fold(spelling), word as EffectWord] as const),
  ),
);
const LONGEST_SPELLING = 3;
const TOKEN = /[,;]|(?:[+-] ?)?\d+|[^\s\d,;:=()+.-]+/g;
const AMOUNTS = ["damage", "heal", "push", "slow"] as const;
const COUNTED: readonly EffectWord[] = [...AMOUNTS, ...STATS, "area", "rounds", "perPower"];

/** Reads `damage 2, push 1` or `no stunned` in any of the languages, and so whatever the bot prints for an effect. */
export function readEffectText(typed: string, vocabulary: Vocabulary): TypedEffects | Refusal {
  const tokens = fold(typed.replace(/[−–—]/g, "-")).match(TOKEN) ?? [];
  const read = interpret(tokens, vocabulary);
  if (read) return checked(read, vocabulary);
  const usable = new Map(
    [...MEANINGS].flatMap(([spelt, word]) => (plays(vocabulary, word) ? [[spelt, spelt] as const] : [])),
  );
  const guess = tokens.map(
    (token) => (/\p{L}/u.test(token) && !MEANINGS.has(token) && nearest(token, usable)) || token,
  );
  const hint = interpret(guess, vocabulary)
    ? say("effect-nearest", { guess: guess.join(" ").replace(/ (?=[,;])/g, "") })
    : say("effect-examples", { examples: oneOf(examplesOf(vocabulary)) });
  return refuse("effect-unreadable", { typed }).hint(hint);
}

/** One of each thing that a game can play. */
export function examplesOf({ kinds, stats, conditions }: Vocabulary): string[] {
  const amounts = AMOUNTS.filter((kind) => kinds.includes(kind)).map((kind) => `${kind} 1`);
  return [...amounts, `${stats[0]} +1`, `${stats[0]} -1 for 2 rounds`, ...conditions];
}

function plays({ kinds, stats, conditions }: Vocabulary, word: EffectWord): boolean {
  const among = (words: readonly string[]) => words.includes(word);
  return !among([...AMOUNTS, "wall", ...STATS, ...CONDITION_NAMES]) || among([...kinds, ...stats, ...conditions]);
}

function interpret(tokens: readonly string[], vocabulary: Vocabulary): TypedEffects | undefined {
  const [effects, lifted]: [WrittenEffect[], Condition[]] = [[], []];
  for (const clause of clausesOf(tokens) ?? []) {
    const effect = clause.words.every((word) => plays(vocabulary, word)) ? effectOf(clause) : undefined;
    if (!effect) return undefined;
    const last = effects.at(-1);
    // One bonus to several stats is printed as a list, with its duration at the end.
    const goesOn = clause.isListed && effect.bonus && last?.bonus && Object.keys(last).length === 1;
    if (clause.words.includes("no")) {
      if (!effect.condition) return undefined;
      lifted.push(effect.condition);
    } else if (goesOn) effects.splice(-1, 1, { ...effect, bonus: { ...last.bonus, ...effect.bonus } });
    else effects.push(effect);
  }
  return effects.length + lifted.length > 0 ? { effects, lifted } : undefined;
}

function clausesOf(tokens: readonly string[]): Clause[] | undefined {
  let clause: Clause = { words: [], numbers: [], isListed: false };
  const clauses = [clause];
  for (let at = 0; at < tokens.length; ) {
    const token = tokens[at] ?? "";
    const { word, length } = wordAt(tokens, at);
    at += length;
    // Slovak's "a" is "and", where English has an article.
    if (/^[,;a]$/.test(token) || word === "and") {
      clause = { words: [], numbers: [], isListed: token === "," };
      clauses.push(clause);
    } else if (/\d/.test(token)) clause.numbers.push(token.replace(" ", ""));
    else if (word === "one") clause.numbers.push("1");
    else if (!word) return undefined;
    else if (word !== "filler") clause.words.push(word);
  }
  return clauses.filter(({ words, numbers }) => words.length + numbers.length > 0);
}

function wordAt(tokens: readonly string[], at: number): { word?: EffectWord; length: number } {
  for (let length = Math.min(LONGEST_SPELLING, tokens.length - at); length > 0; length -= 1) {
    const word = MEANINGS.get(tokens.slice(at, at + length).join(" "));
    if (word) return { word, length };
  }
  return { length: 1 };
}

/** The languages differ in whether a number comes before its word, so the first number goes with the first word that needs one. */
function effectOf({ words, numbers }: Clause): WrittenEffect | undefined {
  const counted = words.filter((word) => COUNTED.includes(word));
  if (counted.length !== numbers.length || new Set(words).size < words.length) return undefined;
  const fields: Record<string, unknown> = {};
  const bonus: Bonus = {};
  for (const word of words) {
    const number = numbers[counted.indexOf(word)] ?? "";
    const stat = STATS.find((each) => each === word && (word !== "damage" || /^[+-]/.test(number)));
    if (stat) fields.bonus = Object.assign(bonus, { [stat]: Number(number) });
    else if (number) fields[word] = Number(number);
    else if (word === "wall" || word === "piercing") fields[word] = true;
    else if (word === "no") continue;
    else if (fields.condition) return undefined;
    else fields.condition = word;
  }
  return fields;
}

function checked(read: TypedEffects, vocabulary: Vocabulary): TypedEffects | Refusal {
  const [issue] = writtenEffectsSchema(vocabulary, 0).safeParse(read.effects).error?.issues ?? [];
  if (!issue) return read;
  const field = String(issue.path.at(-1) ?? "effects");
  if (issue.code === "too_big") return refuse("effect-too-big", { field, most: Number(issue.maximum) });
  if (issue.code === "too_small") return refuse("effect-too-small", { field, least: Number(issue.minimum) });
  const why: Phrase | undefined = issue.code === "custom" ? issue.params?.phrase : undefined;
  return new Refusal([...(why ? [why] : []), say("effect-examples", { examples: oneOf(examplesOf(vocabulary)) })]);
}
