import { type FluentFunction, FluentType, type FluentValue } from "@fluent/bundle";
import { CASES, type Case, type Forms, type Grammar, type Inflected } from "./grammar.ts";

/** Encloses a name's icon until it has been moved out of the name's emphasis. */
export const ICON = "\u0002";
/** Encloses a name's article until its sentence is whole. */
const LEAD = "\u0003";
/** The word before a name, its emphasis and its article, and a look past its icon at its first letter. */
const BEFORE_NAME = new RegExp(
  `((?<!\\p{L})\\p{L}+ )?(\\*\\*)?${LEAD}(.*?)${LEAD}(?=(?:${ICON}.+?${ICON})?(.?))`,
  "gu",
);
const SENTENCE_START = /(?:^|[.!?]\**\s|\n)[^\p{L}\d]*$/u;

/** An argument that a message can ask for in a case: a starter name, or a list. */
export class Inflectable extends FluentType<string> {
  constructor(
    text: string,
    readonly inCase: (wanted: Case, kind?: string) => string,
    readonly gender?: Forms["gender"],
  ) {
    super(text);
  }

  toString(): string {
    return this.value;
  }
}

export function withLead({ lead, text }: Inflected): string {
  return LEAD + lead + LEAD + text;
}

/** What messages can call: one for each case, such as `ACC`, and `GENDER` to select by. */
export function functionsOf(grammar: Grammar): Record<string, FluentFunction> {
  const inCase = (name: FluentValue | undefined, wanted: Case, kind?: string) =>
    name instanceof Inflectable
      ? name.inCase(wanted, kind)
      : withLead(grammar.inflect({ text: String(name?.valueOf()), number: "" }, wanted, kind));
  const cases = CASES.map((wanted): [string, FluentFunction] => [
    wanted.toUpperCase(),
    ([name], { kind }) => inCase(name, wanted, typeof kind === "string" ? kind : undefined),
  ]);
  return { ...Object.fromEntries(cases), GENDER: ([name]) => (name instanceof Inflectable && name.gender) || "other" };
}

/** Takes each article out of its name's emphasis, joins it with the word before, and lets it open a sentence. */
export function withLeadsPlaced(message: string, grammar: Grammar): string {
  if (!message.includes(LEAD)) return message;
  return message.replace(BEFORE_NAME, (_, word = "", emphasis = "", lead: string, initial: string, at: number) => {
    const lowered: string = word.toLowerCase();
    const words = grammar.contract(lowered + lead, initial);
    if (word && words === lowered + lead) return word + lead + emphasis;
    const hasCapital = word ? word !== lowered : SENTENCE_START.test(message.slice(0, at));
    return (hasCapital ? words.charAt(0).toUpperCase() + words.slice(1) : words) + emphasis;
  });
}
