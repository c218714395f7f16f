import { search } from "../../engine/autopilot/search.ts";
import { NO_CONTENT } from "../../engine/content.ts";
import { SeededDice } from "../../engine/dice/seed.ts";
import { decide, playOn } from "../../engine/game/decide.ts";
import type { Action } from "../../engine/game/orders.ts";
import type { RuleSet, Seat } from "../../engine/game/rule-set.ts";
import { type Line, withTraces } from "../../engine/game/story.ts";
import { quickLevel } from "../../engine/levels.ts";
import { LIMITS } from "../../engine/limits.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { orThrow } from "../../engine/user-error.ts";
import { CHANNEL, type Viewer } from "../../engine/viewer.ts";
import { ruleSetNamed } from "../../rules/index.ts";
import type { AutopilotTurns, Change } from "../change.ts";
import { type Autopilot, currentSeed } from "../details.ts";
import type { Fight } from "../fight.ts";
import { isDeserted, isLeftToBot, wakingAmong } from "../stand-ins.ts";

/** Work is counted and not timed, so that a seed gives the same fight on any machine. */
interface Work {
  /** See `RuleSet.effort`. */
  steps: number;
  events: number;
  /** Each has a budget of steps of its own. */
  searches: number;
}

/** What may be done within a player's command, and what in one job of a worker, which becomes one message. */
const QUICK: Work = { steps: 20_000, events: 300, searches: 0 };
const SLICE: Work = { steps: 1_000_000, events: 1000, searches: 20 };

/** A fight that waits for the autopilot, as a worker gets it. */
interface AutopilotTask {
  readonly rules: string;
  /** JSON, so that later commands cannot change it while it waits. */
  readonly state: string;
  readonly autopilot: Autopilot;
  readonly channel: Viewer;
  readonly seed: string;
  readonly rolled: number;
  readonly queue: readonly number[];
}

/** Answers a change for the combatants that the bot plays, as far as that is quick. The rest is left to `playSlice`. */
export function runAutopilot(change: Change): void {
  const { rules, state, details } = change.fight;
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
  const [events, story]: [unknown[], Line[]] = [[], []];
  const playing = playOn(rules, state, dice, (event) => {
    events.push(event);
    story.push(...withTraces(rules.narrate(state, event, task.channel), rules.trace(state, event)));
  });
  const act = (action: Action) => orThrow(decide(rules, playing, action, NO_CONTENT));
  const autopilot = play({ rules, state, act, events, story }, task.autopilot, SLICE, true);
  return { events, story, autopilot, rolled: dice.rolled, queue };
}

interface Turns {
  readonly rules: RuleSet;
  readonly state: unknown;
  /** Carries out an action, which adds to `events` and `story`. */
  act(action: Action): void;
  readonly events: readonly unknown[];
  readonly story: Phrase[];
}

/** Plays until a person has to decide, or until `most` is spent. A worker takes on its first action whatever it costs. */
function play({ rules, state, act, events, story }: Turns, from: Autopilot, most: Work, isWorker: boolean): Autopilot {
  const { behind = { firstRound: rules.standing(state).round, steps: 0, events: 0 }, ...settings } = from;
  const lastRound = from.lastRound ?? Number.POSITIVE_INFINITY;
  const spent: Work = { steps: 0, events: 0, searches: 0 };
  const handBack = (why: Phrase): Autopilot => {
    story.push(why);
    return { mode: "off" };
  };

  for (let pilot: Autopilot = settings; ; ) {
    const { phase, round } = rules.standing(state);
    if (phase === "aftermath") wakeTheFainted({ rules, state, act });
    if (phase !== "fight") return pilot;
    if (round > lastRound) return handBack(say("auto-hands-back", { rounds: LIMITS.autopilotRounds }));
    if (pilot.mode === "finishing" && isPhaseOver(rules, state, behind.firstRound)) pilot = { mode: "off" };
    const [seat] = rules.awaited(state);
    if (!seat || !isBotsToPlay(rules, state, seat, pilot)) return pilot;

    const effort = rules.effort(state);
    const searches = (behind.searches ?? 0) + spent.searches;
    const total = { ...behind, steps: behind.steps + spent.steps, events: behind.events + spent.events, searches };
    if (total.steps + effort > LIMITS.autopilotSteps || total.events > LIMITS.autopilotEvents) {
      return handBack(say("auto-over-budget"));
    }
    const level = (seat.owner === null ? (pilot.level ?? rules.fitting?.levelOf(state)) : undefined) ?? "skilled";
    // Once one answer has used up its searches, `master` plays the rest of it as `skilled` does.
    const isSearching = level === "master" && searches < LIMITS.autopilotSearches;
    const fits =
      spent.steps + effort <= most.steps &&
      spent.events < most.events &&
      !(isSearching && spent.searches >= most.searches);
    if (!fits && !(isWorker && spent.steps === 0)) return { ...pilot, behind: total };

    if (pilot.mode === "once" && isGmsTurn(rules, state)) pilot = { ...pilot, mode: "finishing" };
    const before = events.length;
    act(isSearching ? search(rules, state, new Map()).best.action : rules.choose(state, quickLevel(level)));
    spent.searches += Number(isSearching);
    spent.steps += effort;
    spent.events += events.length - before;
  }
}

function isBotsToPlay(rules: RuleSet, state: unknown, seat: Seat, { mode }: Autopilot): boolean {
  return seat.standIn ? isLeftToBot(seat) && !isDeserted(rules, state) : seat.owner === null && mode !== "off";
}

function isGmsTurn(rules: RuleSet, state: unknown): boolean {
  const { active } = rules.standing(state);
  return rules.roster(state, { ...CHANNEL, isGm: true }).some(({ name, owner }) => name === active && owner === null);
}

/** With no player in the order at all, a phase is a round. */
function isPhaseOver(rules: RuleSet, state: unknown, firstRound: number): boolean {
  const { round, waitingFor } = rules.standing(state);
  const hasRunOn = round > firstRound + Number(rules.roster(state, CHANNEL).some(({ owner }) => owner !== null));
  return !isGmsTurn(rules, state) || (hasRunOn && waitingFor === null);
}

/** The coins may wait for the healing that only somebody who is away can give. */
function wakeTheFainted({ rules, state, act }: Pick<Turns, "rules" | "state" | "act">): void {
  while (rules.holdsLoot?.(state)) {
    const options = rules.awaited(state).flatMap((seat) => (isLeftToBot(seat) ? rules.options(state, seat.name) : []));
    const waking = wakingAmong(rules, state, options);
    if (!waking) return;
    act(waking.option.action);
  }
}
