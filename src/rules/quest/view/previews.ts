import type { Option, Preview } from "../../../engine/game/rule-set.ts";
import { parsePlace, spotOf } from "../../../geometry/place.ts";
import { named } from "../../skirmish/model/state.ts";
import { castPreviewer } from "../../skirmish/view/traces.ts";
import { approach, reachOf, walkTo } from "../actions/movement.ts";
import { isInArea } from "../actions/targets.ts";
import type { Quest } from "../model/state.ts";

export function previews(state: Quest, name: string, options: readonly Option[]): Preview[] {
  const actor = named(state, name);
  const reach = reachOf(state, actor);
  const previewOfCast = castPreviewer(state, actor, isInArea);
  return options.map(({ action }) => {
    if (action.verb === "cast") return previewOfCast(action);
    if (action.verb !== "move") return {};
    const stop = parsePlace(action.to, state.field) ?? approach(state, actor, reach, named(state, action.to).at);
    return stop === undefined ? {} : { path: walkTo(state, actor, stop).map(spotOf) };
  });
}
