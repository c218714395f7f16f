import { isSameAction } from "../../../engine/game/first-option.ts";
import type { Option } from "../../../engine/game/rule-set.ts";
import { named } from "../../skirmish/model/state.ts";
import { withNovicesFirst } from "../../skirmish/tactics/first-option.ts";
import type { Seals } from "../model/state.ts";
import { options } from "../turns/options.ts";
import { chooseWithoutPassing } from "./levels.ts";
import { passingIfLast } from "./passing.ts";
import { footingOf } from "./skilled/footing.ts";

/** The options, with the novice's as the first. That and the plain attacks also pass, if they are the last useful thing to do. */
export function optionsWithFirst(state: Seals, actor: string): Option[] {
  const legal = options(state, actor);
  if (state.phase !== "fight") return legal;
  const footing = () => footingOf(state, named(state, actor));
  return withNovicesFirst(state, legal, chooseWithoutPassing(state, "novice"), footing).flatMap((option) => {
    const isPlainAttack = option.action.verb === "attack" && !option.variant;
    const action = option.first || isPlainAttack ? passingIfLast(state, option.action) : option.action;
    return isSameAction(action, option.action) ? option : [{ ...option, action }, keepingTheTurn(option)];
  });
}

/** The same without the pass is seldom wanted. A move is on the page of moves in any case. */
function keepingTheTurn(option: Option): Option {
  const { verb } = option.action;
  if (verb === "attack") return { ...option, first: false, variant: "special" };
  return { ...option, first: false, rare: true, unlisted: verb === "move" };
}
