import { D6 } from "../engine/dice.ts";
import { LIMITS } from "../engine/limits.ts";
import { say } from "../engine/phrase.ts";
import { SeededDice } from "../engine/seed.ts";
import { UserError } from "../engine/user-error.ts";
import { type Command, command } from "./core/command.ts";
import { required, text } from "./core/options.ts";

/** A number, or that many dice. */
interface Term {
  readonly sign: "+" | "-";
  readonly count: number;
  readonly sides?: number;
}

const MOST_SIDES = 1000;
/** A die is `d` in English and French, `k` in Slovak and `W` in German. */
const TERM = /^([+-]?)(?:(\d{0,9})[dkw](\d{1,9})|(\d{1,6}))$/i;

export const roll: Command = command({
  name: "roll",
  access: "anyone",
  options: { dice: required(text("roll-dice")) },
  run({ services, caller, wording }, { dice: typed }) {
    const terms = readTerms(typed);
    const dice = new SeededDice(services.dice.newSeed("roll"), 0, services.dice.queue);
    const values = terms.flatMap(({ sign, count, sides }) => {
      const rolled = () =>
        Array.from({ length: count }, () => (sides === D6 ? dice.roll(1) : dice.draw(sides ?? 1)).faces);
      return (sides ? rolled().flat() : [count]).map((value) => ({ sign, value }));
    });
    const total = values.reduce((sum, { sign, value }) => sum + (sign === "-" ? -value : value), 0);
    const faces = values.map(({ sign, value }) => `${sign === "-" ? "−" : "+"} ${value}`).join(" ");
    const sum = say("dice-sum", { dice: faces.replace(/^\+ /, ""), count: values.length, total });
    const text = wording.markdown(say("rolled", { user: { user: caller.user.id }, dice: typed, sum }));
    return { ok: true, messages: [{ private: false, tone: "story", text }] };
  },
});

function readTerms(typed: string): Term[] {
  const parts = typed.replace(/\s*([+\-dkw])\s*/gi, "$1").split(/(?=[+-])/);
  const terms = parts.map((part): Term => {
    const [, sign, count, sides, number] = TERM.exec(part) ?? [];
    if (sign === undefined) throw new UserError(say("roll-unreadable", { typed }));
    return {
      sign: sign === "-" ? "-" : "+",
      count: Number(number ?? (count || 1)),
      sides: sides ? Number(sides) : undefined,
    };
  });
  const dice = terms.filter(({ sides }) => sides !== undefined);
  if (dice.length === 0 || dice.some(({ count, sides }) => count === 0 || sides === 0))
    throw new UserError(say("roll-unreadable", { typed }));
  const isHuge = dice.reduce((sum, { count }) => sum + count, 0) > LIMITS.diceInARoll;
  if (isHuge || dice.some(({ sides = 0 }) => sides > MOST_SIDES)) {
    throw new UserError(say("roll-too-big", { dice: LIMITS.diceInARoll, sides: MOST_SIDES }));
  }
  return terms;
}
