import type { Option } from "../../../engine/game/rule-set.ts";
import { named } from "../../skirmish/model/state.ts";
import { withNovicesFirst } from "../../skirmish/tactics/first-option.ts";
import type { Seals } from "../model/state.ts";
import { options } from "../turns/options.ts";
import { chooseWithoutPassing } from "./levels.ts";
import { passingIfLast } from "./passing.ts";
import { footingOf } from "./skilled/footing.ts";

/** The options, with the novice's choice as the first. It and each plain attack also pass, where nothing useful would be left to do. */
export function optionsWithFirst(state: Seals, actor: string): Option[] {
  const legal = options(state, actor);
  if (state.phase !== "fight") return legal;
  const footing = () => footingOf(state, named(state, actor));
  const all: Option[] = [];
  for (const option of withNovicesFirst(state, legal, chooseWithoutPassing(state, "novice"), footing)) {
    const isPlainAttack = option.action.verb === "attack" && !option.variant;
    const action = option.first || isPlainAttack ? passingIfLast(state, option.action) : option.action;
    if (action === option.action) all.push(option);
    else all.push({ ...option, action }, keepingTheTurn(option));
  }
  return all;
}

/** The same action without the pass, which is seldom wanted. The page of moves has such a move already. */
function keepingTheTurn(option: Option): Option {
  const { verb } = option.action;
  if (verb === "attack") return { ...option, first: false, variant: "special" };
  return { ...option, first: false, rare: true, unlisted: verb === "move" };
}
