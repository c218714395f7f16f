import { D6 } from "../../../engine/dice/dice.ts";
import type { Force, Foresight, Idea } from "../../../engine/game/foresight.ts";
import type { Action } from "../../../engine/game/orders.ts";
import { say } from "../../../engine/phrase.ts";
import { named } from "../../skirmish/model/state.ts";
import { keepsToIntent } from "../../skirmish/tactics/conduct.ts";
import { foresightOf, mayHoldBack, moveIdeas } from "../../skirmish/tactics/foresight.ts";
import { POTION_LIFE } from "../combat/potions.ts";
import { apply } from "../model/apply.ts";
import { type Fighter, type Seals, turnOf } from "../model/state.ts";
import { options } from "../turns/options.ts";
import { footingOf } from "./skilled/footing.ts";

export const FORESIGHT: Foresight<Seals> = { ...foresightOf(apply, weigh), steps: 1_500_000, rounds: 1, ideas };

/** What each block adds to somebody's life, as a share of it. */
const A_BLOCK = 0.25;

/** A fighter is weighed by their best weapon and their concentration, against a usual foe. */
function weigh({ block, weapons, spells, life, potions }: Fighter): Pick<Force, "harm" | "endurance"> {
  const blows = Math.max(...weapons.map(({ damage, cost }) => (damage * block.actions) / Math.max(1, cost)));
  const hit = Math.max(1, D6 + 2 - block.defence) / D6;
  return {
    harm: Math.max(1, blows / 2 + (spells.length > 0 ? block.concentration / 2 : 0)),
    endurance: ((life + (POTION_LIFE * potions) / 2) * (1 + A_BLOCK * block.blocks)) / hit,
  };
}

function ideas(state: Seals, name: string, usual: Action): Idea[] {
  const actor = named(state, name);
  const legal = options(state, name);
  if (state.question) {
    const reason = say(state.question.kind === "block" ? "seals-why-harder-hit" : "seals-why-keep-strike");
    return legal.map(({ action }) =>
      action.verb === "react" && action.choice === "no" ? { action, reason } : { action },
    );
  }
  // What costs nothing could be done for ever, and so is left to the skilled autopilot after a first try.
  if (turnOf(state).triedFree.length > actor.weapons.length) return [];
  const isPlain = (action: Action) => action.verb !== "attack" || (action.aim ?? 0) <= 1;
  const skipped = ["move", "pass", "wait", "release", "search"];
  const deeds = legal
    .filter(({ action, unlisted }) => !unlisted && !skipped.includes(action.verb) && isPlain(action))
    .sort((a, b) => Number(a.variant === "special") - Number(b.variant === "special"));
  const mayStay = usual.verb === "move" && mayHoldBack(state);
  const all: Idea[] = [
    ...deeds,
    ...moveIdeas(state, actor, legal, footingOf(state, actor)),
    ...(mayStay ? [{ action: { verb: "pass", actor: name }, reason: say("why-let-them-come") } as const] : []),
  ];
  return all.filter(({ action }) => keepsToIntent(state, action));
}
