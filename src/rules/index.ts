import type { RuleSet } from "../engine/rule-set.ts";
import { quest } from "./quest/index.ts";
import { seals } from "./seals/index.ts";
import { warband } from "./warband/index.ts";

/** Every game that the bot plays. The first is the default. */
export const RULE_SETS: readonly [RuleSet, ...RuleSet[]] = [quest, seals, warband];

export function ruleSetNamed(name: string): RuleSet {
  const rules = RULE_SETS.find((each) => each.name === name);
  if (!rules) throw new Error(`No rule set is named ${name}`);
  return rules;
}
