import { isSameAction, withFirst } from "../../../engine/game/first-option.ts";
import type { Action } from "../../../engine/game/orders.ts";
import type { Option } from "../../../engine/game/rule-set.ts";
import { say } from "../../../engine/phrase.ts";
import { parsePlace } from "../../../geometry/place.ts";
import { isInDanger } from "../actions/wind-ups.ts";
import { layout } from "../model/field.ts";
import type { Footing } from "../model/footing.ts";
import { isLava } from "../model/lava.ts";
import { named, type Skirmish } from "../model/state.ts";
import { goalsOf } from "./choices.ts";
import { labelOfWay, wayOnFor } from "./way-on.ts";

/** Marks the novice's action among the options. A move that is listed only under its place is named for the opponent whom it is after. */
export function withNovicesFirst(
  state: Skirmish,
  options: readonly Option[],
  action: Action,
  footing: () => Footing,
): Option[] {
  const listed = options.find((option) => isSameAction(option.action, action));
  const to = action.verb === "move" ? parsePlace(action.to, state.field) : undefined;
  if (!listed || to === undefined) return withFirst(options, action);

  const mover = named(state, action.actor);
  if (!listed.variant && isInDanger(state, mover)) {
    return [{ ...listed, variant: "errand", label: say("label-step-out"), first: true }, ...options];
  }
  const way = wayOnFor(state, mover, footing);
  if (way ? way.kind !== "door" : isLava(state.field, mover.at)) {
    const label = way ? labelOfWay(way) : say("label-out-of-lava");
    // The same move may also be listed as one to a chest or up to an enemy, and that label would say less.
    const others = options.map((option) =>
      isSameAction(option.action, action) && option.variant ? { ...option, unlisted: true } : option,
    );
    return [{ ...listed, variant: "errand", label, first: true }, ...others];
  }
  if (listed.variant) return withFirst(options, action);
  const foes = goalsOf(state, mover).filter(({ side }) => side !== mover.side);
  const steps = ({ at }: { at: number }) => layout(state.field).steps(to, at);
  const foe = foes.find(({ id }) => id === state.goal?.defeat) ?? foes.sort((a, b) => steps(a) - steps(b))[0];
  if (!foe) return withFirst(options, action);
  const isUsual = ({ variant, about }: Option) => variant === "approach" && about === foe.name;
  const usual = options.find(isUsual);
  // A move up to the foe is listed only if it gets closer. If none is, this one is a detour.
  const label = usual?.label ?? say(usual ? "label-approach" : "label-go-round", { name: foe.name });
  return [
    { ...listed, variant: "approach", about: foe.name, label, first: true },
    ...options.map((option) => (isUsual(option) ? { ...option, unlisted: true } : option)),
  ];
}
