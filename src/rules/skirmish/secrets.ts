import type { ActionVerb } from "../../engine/orders.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Secrets } from "../../engine/rule-set.ts";
import type { Skirmish } from "./state.ts";
import { named } from "./state.ts";
import { isUnseen, knowsOf } from "./unseen.ts";

/** Where somebody can go, and whom they can help, depends on where their unseen allies stand. */
const TELLTALE_VERBS: readonly ActionVerb[] = ["move", "cast", "use", "release"];

export const SECRETS: Secrets<Skirmish> = {
  lives: true,
  isUnseen: (state, who) => isUnseen(named(state, who)),

  isVeiled(state, { action: { actor, verb }, secret }) {
    const { owner, hidden } = named(state, actor);
    // The GM's options are veiled even while nobody hides, or the veil would announce an ambush.
    return owner === null && !hidden ? TELLTALE_VERBS.includes(verb) : verb === "move" && secret === true;
  },

  /** A move up to somebody unseen shows where they stand. */
  isTelling(state, action, viewer, find) {
    if (action.verb !== "move" || /^[a-z]\d+$/i.test(action.to)) return false;
    const known = state.combatants.filter((combatant) => knowsOf(viewer, combatant));
    const goal = find(action.to, known, "combatant");
    return !(goal instanceof Refusal) && isUnseen(goal);
  },
};
