import type { Fitting, Goal } from "../../../engine/game/fitting.ts";
import type { Order } from "../../../engine/game/orders.ts";
import type { Difficulty } from "../../../engine/levels.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { cut } from "../../../engine/names.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import { placeName } from "../../../geometry/place.ts";
import { enter } from "../combatants/arrivals.ts";
import { checkStart } from "../combatants/roster.ts";
import type { AnyPlay, SkirmishPlay } from "../model/events.ts";
import { refitsOf, unnumbered } from "../model/refits.ts";
import { type BossPhase, type Combatant, partyOf, type Skirmish } from "../model/state.ts";
import { candidatesOf, lineUp, shareLives, type Tuning } from "./plans.ts";

type Fitted = Exclude<Difficulty, "off">;

/** Easy promises 85%, and 70% without spells. It aims higher since a fit rests on only so many fights. */
const AIMS: Readonly<Record<Fitted, Pick<Goal, "chance" | "isGentle" | "level" | "fights">>> = {
  easy: { chance: 0.96, isGentle: true, level: "novice", fights: 180 },
  normal: { chance: 0.7, level: "novice", fights: 400 },
  hard: { chance: 0.45, level: "skilled", fights: 400 },
};
/** An adventure's first fight teaches the game, and on easy promises 95%. */
const FIRST_FIGHT = { chance: 0.985, fights: 300 };

export const FIT_OPTIONS = ["count", "dice", "life", "level", "chance"] as const;

type Pace = (difficulty: Fitted) => Pick<Goal, "rounds" | "onFeet" | "commands">;

export function fittingOf<C extends Combatant>(tuning: Tuning<C>, paceOf: Pace): Fitting<Skirmish<C>> {
  return {
    difficultyOf: ({ difficulty }) => difficulty,
    levelOf: ({ level }) => level,
    goalOf(state) {
      if (!isToBeFitted(state)) return undefined;
      const { difficulty, isFirstFight, goal } = state;
      const pace = paceOf(difficulty);
      // Holding out takes its rounds, however weak the enemies are.
      const rounds = Math.max(pace.rounds, (goal?.hold ?? 0) + 1);
      return { ...AIMS[difficulty], ...pace, rounds, ...(isFirstFight && difficulty === "easy" && FIRST_FIGHT) };
    },
    isDue,
    candidates: (state) => candidatesOf(state, tuning),
    forgetMagic(state) {
      for (const hero of partyOf(state)) Object.assign(hero, tuning.noMagic);
    },
  };
}

function isToBeFitted<S extends Skirmish>(state: S): state is S & { difficulty: Fitted } {
  return (state.difficulty ?? "off") !== "off" && !state.isAsWritten && state.level === undefined && !checkStart(state);
}

function isDue(state: Skirmish): boolean {
  return state.asked !== undefined && isToBeFitted(state);
}

export function setDifficulty(play: AnyPlay, { to }: Order<"difficulty">): Objection {
  // A start that waits for the fitting would otherwise wait for ever.
  if (play.state.phase !== "setup" || (to === "off" && isDue(play.state))) return refuse("already-started");
  play.emit({ type: "difficulty-set", difficulty: to });
  return undefined;
}

/** A fight that has a difficulty only notes that it is to start, and is started again once it is fitted. */
export function onceFitted<P extends AnyPlay>(
  start: (play: P, order: Order<"start">) => Objection,
): (play: P, order: Order<"start">) => Objection {
  return (play, order) => {
    const surprise = order.surprise ?? play.state.asked?.surprise ?? play.state.isAmbush;
    if (!isToBeFitted(play.state)) return start(play, { ...order, surprise });
    play.emit({ type: "start-asked", surprise });
    return undefined;
  };
}

/** Changes the enemies' number, then their life and dice, and their level, and says what it changed. */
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
  for (const { id } of state.combatants.filter((enemy) => kept.indexOf(enemy) >= count)) {
    play.emit({ type: "departed", who: id, why: "spared" });
  }
  for (const model of copied.slice(0, count - fielded.length)) fielded.push(...copyOf(play, tuning, model));

  const lives = shareLives(
    fielded.map((enemy) => enemy.life),
    Math.min(life, fielded.length * LIMITS.stat),
  );
  const changed = fielded.map((enemy, index) => {
    const { block, magic } = tuning.stepped(enemy, dice);
    const own = lives[index] ?? enemy.life;
    // Somebody whom the GM has wounded keeps their full life too, unless more than that changes.
    const isSame = own === enemy.life && dice === 0;
    return { enemy, block: isSame ? block : { ...block, life: own }, magic };
  });
  play.emit({ type: "fitted", level, chance, refits: refitsOf(kept, changed) });
  for (const { enemy, block, magic } of changed) {
    if (!magic && JSON.stringify(block) === JSON.stringify(enemy.block)) continue;
    // As for `/spawn` with stats, so that saving it replaces no creature of a pack.
    const name = `${cut(block.name.replace(/\+$/, ""), LIMITS.nameLength - 1)}+`;
    const phases = enemy.phases && { phases: refitHelpers(tuning, enemy, dice, block.life / enemy.block.life) };
    play.emit({
      type: "refitted",
      who: enemy.id,
      block: { ...block, name },
      magic: phases ? { ...magic, ...phases } : magic,
    });
  }
  return undefined;
}

/** A boss's helpers gain or lose as many dice, and as great a share of their life, as the boss does. */
function refitHelpers<C extends Combatant>(tuning: Tuning<C>, boss: C, dice: number, share: number): BossPhase[] {
  return (boss.phases ?? []).map((phase) => ({
    ...phase,
    helpers: phase.helpers.map((helper) => {
      const { block } = tuning.stepped({ ...boss, ...helper }, dice);
      return {
        ...helper,
        block: { ...block, life: Math.min(Math.max(1, Math.round(block.life * share)), LIMITS.stat) },
      };
    }),
  }));
}

function copyOf<C extends Combatant>(play: SkirmishPlay<C>, tuning: Tuning<C>, model: C): C[] {
  const { side, owner, block, at, standIn, champion, tactic } = model;
  const arrival = {
    side,
    owner,
    block,
    champion,
    tactic,
    count: 1,
    hidden: false,
    kind: unnumbered(model),
    near: placeName(at),
  };
  const copies = enter<C>(play, arrival, (newcomer) => ({ ...tuning.copyOf(model, newcomer), standIn }));
  return copies instanceof Refusal ? [] : copies;
}
