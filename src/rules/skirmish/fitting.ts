import type { Difficulty } from "../../engine/levels.ts";
import { LIMITS } from "../../engine/limits.ts";
import { cut } from "../../engine/names.ts";
import type { Order } from "../../engine/orders.ts";
import type { Objection } from "../../engine/refusal.ts";
import { Refusal, refuse } from "../../engine/refusal.ts";
import type { Fitting, Goal } from "../../engine/rule-set.ts";
import { placeName } from "../../geometry/place.ts";
import type { Tuning } from "./plans.ts";
import { ladderOf, lineUp, shareLives } from "./plans.ts";
import { checkStart, enter } from "./roster.ts";
import type { AnyPlay, Combatant, Skirmish, SkirmishPlay } from "./state.ts";

const CHANCES: Readonly<Record<Difficulty, Pick<Goal, "chance" | "level">>> = {
  easy: { chance: 0.9, level: "novice" },
  normal: { chance: 0.7, level: "novice" },
  hard: { chance: 0.45, level: "skilled" },
};

export const FIT_OPTIONS = ["count", "dice", "life", "level", "chance"] as const;

interface Pace {
  readonly commands: number;
  paceOf(difficulty: Difficulty): Pick<Goal, "rounds" | "onFeet">;
}

export function fittingOf<C extends Combatant>(tuning: Tuning<C>, { commands, paceOf }: Pace): Fitting<Skirmish<C>> {
  return {
    commands,
    difficultyOf: ({ difficulty }) => difficulty,
    levelOf: ({ level }) => level,
    goalOf: (state) =>
      state.difficulty && isToBeFitted(state)
        ? { ...CHANCES[state.difficulty], ...paceOf(state.difficulty) }
        : undefined,
    isDue: (state) => state.asked !== undefined && isToBeFitted(state),
    ladder: (state) => ladderOf(state, tuning),
  };
}

function isToBeFitted(state: Skirmish): boolean {
  return state.difficulty !== undefined && state.level === undefined && !checkStart(state);
}

export function setDifficulty(play: AnyPlay, { to }: Order<"difficulty">): Objection {
  if (play.state.phase !== "setup") return refuse("already-started");
  play.emit({ type: "difficulty-set", difficulty: to });
  return undefined;
}

/** A fight that has a difficulty only notes that it is to start, and is started again once it is fitted. */
export function onceFitted<P extends AnyPlay>(
  start: (play: P, order: Order<"start">) => Objection,
): (play: P, order: Order<"start">) => Objection {
  return (play, order) => {
    const surprise = order.surprise ?? play.state.asked?.surprise;
    if (!isToBeFitted(play.state)) return start(play, { ...order, surprise });
    play.emit({ type: "start-asked", surprise });
    return undefined;
  };
}

/** Changes the enemies' number, then their life and dice, and their level. */
export function fitEnemies<C extends Combatant>(
  play: SkirmishPlay<C>,
  tuning: Tuning<C>,
  order: Order<"fit">,
): Objection {
  const { state } = play;
  const { count, dice, life, level, chance } = order;
  if (!isToBeFitted(state)) return refuse("already-started");
  if (count === undefined || dice === undefined || life === undefined) {
    play.emit({ type: "fitted", level, failed: true });
    return undefined;
  }
  const { kept, copied } = lineUp(state, tuning);
  const fielded = kept.slice(0, count);
  play.emit({ type: "fitted", level, chance });
  for (const { id } of state.combatants.filter((enemy) => kept.indexOf(enemy) >= count)) {
    play.emit({ type: "departed", who: id, why: "spared" });
  }
  for (const model of copied.slice(0, count - fielded.length)) fielded.push(...copyOf(play, tuning, model));

  const lives = shareLives(
    fielded.map((enemy) => enemy.life),
    Math.min(life, fielded.length * LIMITS.stat),
  );
  for (const [index, enemy] of fielded.entries()) {
    const { block: stepped, magic } = tuning.stepped(enemy, dice);
    const block = { ...stepped, life: lives[index] ?? enemy.life };
    if (!magic && JSON.stringify(block) === JSON.stringify(enemy.block)) continue;
    // As for `/spawn` with stats, so that saving it replaces no creature of a pack.
    const name = `${cut(block.name.replace(/\+$/, ""), LIMITS.nameLength - 1)}+`;
    play.emit({ type: "refitted", who: enemy.id, block: { ...block, name }, magic });
  }
  return undefined;
}

function copyOf<C extends Combatant>(play: SkirmishPlay<C>, tuning: Tuning<C>, model: C): C[] {
  const { side, owner, block, name, at, standIn } = model;
  const arrival = { side, owner, block, count: 1, hidden: false, kind: name.replace(/ \d+$/, ""), near: placeName(at) };
  const copies = enter<C>(play, arrival, (newcomer) => ({ ...tuning.copyOf(model, newcomer), standIn }));
  return copies instanceof Refusal ? [] : copies;
}
