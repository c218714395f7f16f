import { decide, playOn } from "../engine/decide.ts";
import { LIMITS } from "../engine/limits.ts";
import type { Action } from "../engine/orders.ts";
import type { Phrase } from "../engine/phrase.ts";
import { say } from "../engine/phrase.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import type { Trace } from "../engine/scene.ts";
import { SeededDice } from "../engine/seed.ts";
import { NO_CONTENT } from "../engine/simulation.ts";
import type { Line } from "../engine/story.ts";
import { orThrow } from "../engine/user-error.ts";
import type { Viewer } from "../engine/viewer.ts";
import { CHANNEL } from "../engine/viewer.ts";
import { ruleSetNamed } from "../rules/index.ts";
import type { Change } from "./change.ts";
import type { Autopilot } from "./details.ts";
import { currentSeed } from "./details.ts";
import type { Fight } from "./fight.ts";

/** Work is counted and not timed, so that a seed gives the same fight on any machine. */
interface Work {
  /** See `RuleSet.effort`. */
  steps: number;
  events: number;
}

/** What may be done within a player's command, and what in one job of a worker, which becomes one message. */
const QUICK: Work = { steps: 20_000, events: 300 };
const SLICE: Work = { steps: 1_000_000, events: 1000 };

/** A fight that the autopilot is behind with, as a worker gets it. */
export interface AutopilotTask {
  readonly rules: string;
  /** JSON, so that later commands cannot change it while it waits. */
  readonly state: string;
  readonly autopilot: Autopilot;
  readonly channel: Viewer;
  readonly seed: string;
  readonly rolled: number;
  readonly queue: readonly number[];
}

/** What a worker has played. */
export interface AutopilotTurns {
  readonly events: readonly unknown[];
  readonly story: readonly Line[];
  readonly traces: readonly Trace[];
  readonly autopilot: Autopilot;
  readonly rolled: number;
  /** The queued faces that are left. */
  readonly queue: readonly number[];
}

/** Answers a change for the GM's combatants, as far as that is quick. The rest is left to `playSlice`. */
export function runAutopilot(change: Change): void {
  const { rules, state, details } = change.fight;
  if (details.autopilot.mode === "off") return;
  const act = (action: Action) => void change.order(action);
  const turns = { rules, state, act, events: change.events, story: change.story };
  // Each command gives the autopilot a fresh budget.
  details.autopilot = play(turns, { ...details.autopilot, behind: undefined }, QUICK, false);
}

export function taskOf(fight: Fight, queue: readonly number[]): AutopilotTask {
  const { rules, state, details } = fight;
  const channel = fight.viewerFor(null);
  const { autopilot, dice } = details;
  const [seed, rolled] = [currentSeed(dice), dice.rolled];
  return { rules: rules.name, state: JSON.stringify(state), autopilot, channel, seed, rolled, queue };
}

/** Goes on where the autopilot fell behind, for as long as one job may take. */
export function playSlice(task: AutopilotTask): AutopilotTurns {
  const [rules, state, queue] = [ruleSetNamed(task.rules), JSON.parse(task.state), [...task.queue]];
  const dice = new SeededDice(task.seed, task.rolled, queue);
  const [events, story, traces]: [unknown[], Line[], Trace[]] = [[], [], []];
  const playing = playOn(rules, state, dice, (event) => {
    events.push(event);
    traces.push(...rules.trace(state, event));
    story.push(...rules.narrate(state, event, task.channel));
  });
  const act = (action: Action) => orThrow(decide(rules, playing, action, NO_CONTENT));
  const autopilot = play({ rules, state, act, events, story }, task.autopilot, SLICE, true);
  return { events, story, traces, autopilot, rolled: dice.rolled, queue };
}

interface Turns {
  readonly rules: RuleSet;
  readonly state: unknown;
  /** Carries out an action, which adds to `events` and `story`. */
  act(action: Action): void;
  readonly events: readonly unknown[];
  readonly story: Phrase[];
}

/** Plays until a player has to decide, or until `most` is spent. A worker takes on its first action whatever it costs. */
function play({ rules, state, act, events, story }: Turns, from: Autopilot, most: Work, isWorker: boolean): Autopilot {
  if (from.mode === "off") return from;
  const { lastRound, level, behind = { firstRound: rules.standing(state).round, steps: 0, events: 0 } } = from;
  const spent: Work = { steps: 0, events: 0 };
  const handBack = (why: Phrase): Autopilot => {
    story.push(why);
    return { mode: "off" };
  };

  for (let { mode } = from; ; ) {
    const { phase, round, active, waitingFor } = rules.standing(state);
    if (phase !== "fight") return { mode, lastRound, level };
    if (round > lastRound) return handBack(say("auto-hands-back", { rounds: LIMITS.autopilotRounds }));
    const roster = rules.roster(state, { ...CHANNEL, isGm: true });
    const isOwnTurn = roster.some(({ name, owner }) => name === active && owner === null);
    // With no player in the order at all, a phase is a round.
    const hasRunOn = round > behind.firstRound + (roster.some(({ owner }) => owner !== null) ? 1 : 0);
    if (mode === "finishing" && (!isOwnTurn || (hasRunOn && waitingFor === null))) return { mode: "off" };
    if (rules.awaited(state)[0]?.owner !== null) return { mode, lastRound, level };

    const effort = rules.effort(state);
    const total = { ...behind, steps: behind.steps + spent.steps, events: behind.events + spent.events };
    if (total.steps + effort > LIMITS.autopilotSteps || total.events > LIMITS.autopilotEvents) {
      return handBack(say("auto-over-budget"));
    }
    const fits = spent.steps + effort <= most.steps && spent.events < most.events;
    if (!fits && !(isWorker && spent.steps === 0)) return { mode, lastRound, level, behind: total };

    if (mode === "once" && isOwnTurn) mode = "finishing";
    const before = events.length;
    act(rules.choose(state, level ?? rules.fitting?.levelOf(state)));
    spent.steps += effort;
    spent.events += events.length - before;
  }
}
