import { LRUCache } from "lru-cache";
import { namesOf } from "../engine/names.ts";
import type { Option, Seat } from "../engine/rule-set.ts";
import { sha256 } from "../engine/seed.ts";
import { ruleSetNamed } from "../rules/index.ts";
import type { Fight } from "./fight.ts";

/** Above this effort, listing the options could hold up other fights. */
const QUICK_STEPS = 20_000;

/** The options last worked out for each fight in play. A tap needs the very ones that its buttons were made from. */
const latest = new LRUCache<number, { state: unknown; key: string; options: readonly Option[] }>({ max: 64 });
/** What workers have listed, by the hash of their task. */
const listed = new LRUCache<string, readonly Option[]>({ max: 16 });

export interface OptionsTask {
  readonly rules: string;
  /** JSON. */
  readonly state: string;
  readonly actors: readonly string[];
}

/** Stops a request, which is to be run again once a worker has done the task and `provide` has had the result. */
export class OptionsNeeded extends Error {
  constructor(
    readonly task: OptionsTask,
    private readonly key: string,
  ) {
    super("The options are too many to list on the main thread");
  }

  provide(json: string): void {
    listed.set(this.key, JSON.parse(json));
  }
}

/** It throws `OptionsNeeded` where that would take long. */
export function optionsOf(fight: Fight, seats: readonly Seat[]): readonly Option[] {
  const { row, rules, state, details } = fight;
  const actors = namesOf(seats);
  const key = `${details.head.hash} ${actors.join("\n")}`;
  const last = latest.get(row.id);
  if (last?.key === key && last.state === state) return last.options;
  const isSlow = actors.length > 0 && isSlowToList(fight);
  const options = isSlow ? fromWorker(fight, actors) : actors.flatMap((actor) => rules.options(state, actor));
  latest.set(row.id, { state, key, options });
  return options;
}

export function isSlowToList({ services, rules, state }: Fight): boolean {
  return services.sharesThread && rules.effort(state) > QUICK_STEPS;
}

function fromWorker({ rules, state }: Fight, actors: readonly string[]): readonly Option[] {
  const task = { rules: rules.name, state: JSON.stringify(state), actors };
  const key = sha256(`${task.state} ${actors.join("\n")}`);
  const options = listed.get(key);
  if (!options) throw new OptionsNeeded(task, key);
  return options;
}

/** A worker's part. It gives JSON, which is quicker to take over than the objects would be. */
export function listOptions(task: OptionsTask): string {
  const state: unknown = JSON.parse(task.state);
  return JSON.stringify(task.actors.flatMap((actor) => ruleSetNamed(task.rules).options(state, actor)));
}
