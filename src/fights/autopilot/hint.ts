import { describeFinding } from "../../engine/autopilot/plan-words.ts";
import { search } from "../../engine/autopilot/search.ts";
import { isSameAction } from "../../engine/game/first-option.ts";
import type { Option, Seat } from "../../engine/game/rule-set.ts";
import type { Level } from "../../engine/levels.ts";
import { byName } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import type { Viewer } from "../../engine/viewer.ts";
import { ruleSetNamed } from "../../rules/index.ts";
import type { Fight } from "../fight.ts";
import { optionsOf } from "../options.ts";
import type { Hint } from "../outcomes.ts";
import { wakingAmong } from "../stand-ins.ts";

interface HintTask {
  readonly rules: string;
  /** JSON. */
  readonly state: string;
  readonly viewer: Viewer;
  readonly actor: string;
  /** That of the GM's side. */
  readonly level: Level;
}

export function hintTaskOf(fight: Fight, user: string, { name }: Seat): HintTask {
  const { rules, state, level } = fight;
  return { rules: rules.name, state: JSON.stringify(state), viewer: fight.viewerFor(user), actor: name, level };
}

/** A hint is a single search, so it gets several times the budget of one of the autopilot's. */
const BUDGETS = 3;

/** The master's choice, from what the viewer may know. It takes long enough to be a worker's job. */
export function workOutHint({ rules: name, state: json, viewer, actor, level }: HintTask): Hint {
  const [rules, state] = [ruleSetNamed(name), JSON.parse(json)];
  rules.secrets.blur?.(state, viewer);
  const gms = rules.sides.contenders(state).filter((side) => rules.sides.isGms(state, side));
  const finding = search(rules, state, new Map(gms.map((side) => [side, level])), actor, BUDGETS);
  const { action } = finding.best;
  const listed = rules.options(state, actor).find((option) => isSameAction(option.action, action));
  return { option: listed ?? { action }, reason: describeFinding(rules, state, finding) };
}

export function aftermathHint(fight: Fight, seats: readonly Seat[]): Hint {
  const { rules, state } = fight;
  const options = optionsOf(fight, seats);
  if (!rules.holdsLoot?.(state)) return potionHint(fight, options) ?? { loots: true, reason: say("why-loot") };
  const waking = wakingAmong(rules, state, options);
  return waking
    ? { option: waking.option, reason: say("why-wake", { name: waking.name }) }
    : { reason: say("why-wait") };
}

/** A potion for somebody at half their life or less. Wounds last only in an adventure, and elsewhere it would be wasted. */
function potionHint(fight: Fight, options: readonly Option[]): Hint | undefined {
  const { figures } = fight.sceneFor(null);
  for (const option of fight.adventuring ? options : []) {
    const { action } = option;
    const patient = action.verb === "use" ? byName(action.target ?? action.actor, figures) : undefined;
    if (patient && patient.health.share <= 0.5)
      return { option, reason: say("why-potion-ahead", { name: patient.name }) };
  }
  return undefined;
}
