import { LIMITS } from "./limits.ts";
import { plainSigns } from "./names.ts";
import { type Refusal, refuse } from "./refusal.ts";

/** Dice of one kind that are rolled together. */
export interface Pool {
  readonly kind: "pool";
  readonly count: number;
  readonly sides: number;
  /** A die that shows this or more brings another. */
  readonly explodesFrom?: number;
  readonly selection?: Selection;
}

export interface Selection {
  readonly keeps: boolean;
  readonly highest: boolean;
  readonly count: number;
}

export type Operator = "+" | "-" | "*" | "/";

export type Formula =
  | Pool
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "negative" | "brackets"; readonly of: Formula }
  | { readonly kind: "operation"; readonly left: Formula; readonly operator: Operator; readonly right: Formula };

const MOST_SIDES = 1000;

/** A die is `d` in English and French, `k` in Slovak, `W` in German, and `к` or `д` in Cyrillic. */
const POOL = /^(\d{0,9}) ?[dkwкд] ?(\d{1,9}|%)/;
/** `!`, `!>=5` or `e6`. */
const EXPLOSION = /^(?:!(?:>=(\d{1,4}))?|e(\d{1,4}))/;
/** `kh3`, `kl`, `k3`, `d1` or `dh1`. To drop is also `p`. */
const SELECTION = /^(?:([kdp])([hl])(\d{0,3})|([kd])(\d{1,3}))(?=[ex] ?[\d(]|[^a-z\d]|$)/;
const ADVANTAGE = /^(adv|dis|disadv)(?:antage)?(?!\p{L})/u;
/** What a term is for, as in `2d6[fire]`. */
const LABEL = /\[[^\]]*\]/g;
const MARKED_COMMENT = /(?:#|\/\/| ! (?=\p{L})).*/u;
/** Words that hold no more dice or sums, and do not start like a rule that some other bot has, such as `r1`. */
const BARE_COMMENT = /^(?![a-z]{1,3}[<>=]?\d)(?!.*(?:[+*/-] ?\d|(?<!\p{L})[dkwкд][\d%]))[^\d+*/()<>=!%.,-]/u;

/** Reads a roll such as `4d6kh3 + 2 strength`. Words after it are a comment. */
export function readFormula(typed: string): Formula | Refusal {
  const formula = new FormulaReader(plainSigns(typed).toLowerCase()).read();
  const pools = formula ? poolsIn(formula) : [];
  if (!formula || pools.length === 0 || pools.some(({ count, sides }) => count === 0 || sides === 0)) {
    return refuse("roll-unreadable", { typed });
  }
  if (diceIn(formula) > LIMITS.diceInARoll || pools.some(({ sides }) => sides > MOST_SIDES)) {
    return refuse("roll-too-big", { dice: LIMITS.diceInARoll, sides: MOST_SIDES });
  }
  if (pools.some(({ explodesFrom = Infinity }) => explodesFrom <= 1)) return refuse("roll-endless");
  return pools.some(leavesNoDie) ? refuse("roll-keeps-none") : formula;
}

/** Before any explodes. */
export function diceIn(formula: Formula): number {
  return poolsIn(formula).reduce((sum, { count }) => sum + count, 0);
}

function poolsIn(formula: Formula): Pool[] {
  if (formula.kind === "operation") return [...poolsIn(formula.left), ...poolsIn(formula.right)];
  if (formula.kind === "pool") return [formula];
  return formula.kind === "number" ? [] : poolsIn(formula.of);
}

function leavesNoDie({ count, selection }: Pool): boolean {
  return selection !== undefined && (selection.keeps ? selection.count === 0 : selection.count >= count);
}

/** Each method takes what it reads off the text, and gives nothing if the text is not what it reads. */
class FormulaReader {
  private readonly text: string;
  private rest: string;
  /** Set by `adv` or `dis` after a roll, and used up by its first single die. */
  private advantage: Selection | undefined;

  constructor(text: string) {
    this.text = text.replace(LABEL, " ").replace(MARKED_COMMENT, "").trim();
    this.rest = this.text;
  }

  read(): Formula | undefined {
    let formula = this.sum();
    const word = this.take(ADVANTAGE)?.[1];
    if (word) {
      this.advantage = { keeps: true, highest: word === "adv", count: 1 };
      this.rest = this.text;
      formula = this.sum();
      this.take(ADVANTAGE);
    }
    const isComment = this.text.endsWith(` ${this.rest}`) && BARE_COMMENT.test(this.rest);
    return !this.advantage && (this.rest === "" || isComment) ? formula : undefined;
  }

  private sum(): Formula | undefined {
    return this.chain(
      () => this.product(),
      () => (this.take(/^\+/) ? "+" : this.take(/^-/) && "-"),
    );
  }

  private product(): Formula | undefined {
    return this.chain(
      () => this.factor(),
      () => (this.take(/^(?:[*×·]|x(?= ?[\d(]))/) ? "*" : this.take(/^[/÷]/) && "/"),
    );
  }

  private chain(operand: () => Formula | undefined, sign: () => Operator | undefined): Formula | undefined {
    let left = operand();
    for (let operator = sign(); left && operator; operator = sign()) {
      const right = operand();
      left = right && { kind: "operation", left, operator, right };
    }
    return left;
  }

  private factor(): Formula | undefined {
    const opener = this.take(/^[+(-]/)?.[0];
    if (opener === "+") return this.factor();
    if (opener === undefined) return this.pool() ?? this.number();
    const of = opener === "-" ? this.factor() : this.sum();
    if (opener === "-") return of && { kind: "negative", of };
    return of && this.take(/^\)/) && { kind: "brackets", of };
  }

  private number(): Formula | undefined {
    const digits = this.take(/^\d{1,6}/)?.[0];
    return digits ? { kind: "number", value: Number(digits) } : undefined;
  }

  private pool(): Pool | undefined {
    const [, times, faces] = this.take(POOL) ?? [];
    if (!faces) return undefined;
    const [count, sides] = [Number(times || 1), faces === "%" ? 100 : Number(faces)];
    const earlier = this.explosion(sides);
    const selection = this.selection();
    const pool: Pool = { kind: "pool", count, sides, selection, explodesFrom: earlier ?? this.explosion(sides) };
    const { advantage } = this;
    if (!advantage || count !== 1 || selection) return pool;
    this.advantage = undefined;
    return { ...pool, count: 2, selection: advantage };
  }

  private explosion(sides: number): number | undefined {
    const found = this.take(EXPLOSION);
    return found && Number(found[1] ?? found[2] ?? sides);
  }

  private selection(): Selection | undefined {
    const found = this.take(SELECTION);
    if (!found) return undefined;
    const keeps = (found[1] ?? found[4]) === "k";
    return { keeps, highest: found[2] ? found[2] === "h" : keeps, count: Number((found[3] ?? found[5]) || 1) };
  }

  private take(pattern: RegExp): RegExpExecArray | undefined {
    const found = pattern.exec(this.rest) ?? undefined;
    if (found) this.rest = this.rest.slice(found[0].length).trimStart();
    return found;
  }
}
