import type { Option, Preview } from "../../../engine/game/rule-set.ts";
import { namesOf } from "../../../engine/names.ts";
import { parsePlace, spotOf } from "../../../geometry/place.ts";
import { named } from "../../skirmish/model/state.ts";
import { castPreviewer } from "../../skirmish/view/traces.ts";
import { isInRange } from "../model/arena.ts";
import type { Seals } from "../model/state.ts";
import { approach, pathOf, routesOf, wadesOf } from "../movement/routes.ts";

export function previews(state: Seals, name: string, options: readonly Option[]): Preview[] {
  const actor = named(state, name);
  const mayMove = state.phase === "fight" && !state.question;
  const routes = mayMove ? routesOf(state, actor) : [];
  const withWades = mayMove ? [...routes, ...wadesOf(state, actor)] : [];
  const previewOfCast = castPreviewer(state, actor, isInRange);
  return options.map(({ action }) => {
    if (action.verb === "cast") return previewOfCast(action);
    if (action.verb !== "move") return {};
    const place = parsePlace(action.to, state.field);
    const route =
      place === undefined
        ? approach(state, actor, routes, named(state, action.to).at)
        : withWades.find(({ to }) => to === place);
    return route ? { path: pathOf(route).map(spotOf), steps: route.steps, provokes: namesOf(route.provoked) } : {};
  });
}
