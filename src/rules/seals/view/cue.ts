import { listOf, type Phrase, say } from "../../../engine/phrase.ts";
import type { Viewer } from "../../../engine/viewer.ts";
import { coinsLeft } from "../../skirmish/ending/coins.ts";
import { byId } from "../../skirmish/model/state.ts";
import { knowsOf, knowsPlace, knowsTurnOf } from "../../skirmish/model/unseen.ts";
import { blocksLeft } from "../combat/blocks.ts";
import { pistolsOf, shotsLeft } from "../combat/pistols.ts";
import { aimOf, sealsOf } from "../effects/active-seals.ts";
import { lifeLost } from "../effects/damage.ts";
import { concentrationLeft, isConcentrating, upkeepOf } from "../magic/concentration.ts";
import { type ActiveSeal, activeOf, type Fighter, type Question, type Seals } from "../model/state.ts";
import { actionsLeft, stepsLeft } from "../model/stats.ts";

export function cue(state: Seals, viewer: Viewer): Phrase[] {
  if (state.phase === "aftermath") return [say("cue-loot", { coins: coinsLeft(state) })];
  if (state.question) return describeQuestion(state, state.question, viewer);
  const active = activeOf(state);
  if (!active) return [];
  if (!knowsTurnOf(viewer, active)) return [say("cue-gm")];
  const turn = say("cue-turn", { name: active.name });
  // The steps and concentration that the invisible have spent would hint at where they are.
  return knowsPlace(state, viewer, active)
    ? [turn, describeLeft(state, active), ...describeUpkeep(state, active, viewer)]
    : [turn];
}

function describeQuestion(state: Seals, question: Question, viewer: Viewer): Phrase[] {
  const asked = byId(state, question.who);
  const { name } = asked;
  if (!knowsTurnOf(viewer, asked)) return [say("cue-gm")];
  if (!knowsPlace(state, viewer, asked)) return [say("seals-cue-reaction")];
  if (question.kind === "opportunity")
    return [say("seals-cue-opportunity", { name, mover: activeOf(state)?.name ?? "" })];
  const damage = lifeLost(question.hit.damage);
  return [say("seals-cue-block", { name, damage }), say("seals-cue-blocks-left", { count: blocksLeft(asked) })];
}

function describeLeft(state: Seals, active: Fighter): Phrase {
  const loaded = pistolsOf(active).length - active.unloaded.length;
  const left = [
    say("seals-left-actions", { count: actionsLeft(active) }),
    say("seals-left-steps", { count: stepsLeft(active) }),
    ...(pistolsOf(active).length > 0 ? [say("seals-left-shots", { count: Math.min(loaded, shotsLeft(active)) })] : []),
    ...(active.spells.length > 0 ? [say("seals-left-concentration", { count: concentrationLeft(state, active) })] : []),
  ];
  return say("seals-cue-left", { left: listOf(left) });
}

function describeUpkeep(state: Seals, caster: Fighter, viewer: Viewer): Phrase[] {
  const seals = sealsOf(state, caster).map((active) => describeActive(state, active, viewer));
  if (seals.length === 0) return [];
  const args = { seals: listOf(seals), count: seals.length, cost: upkeepOf(state, caster) };
  return [isConcentrating(state) ? say("seals-cue-kept", args) : say("seals-cue-upkeep", args)];
}

export function describeActive(state: Seals, active: ActiveSeal, viewer: Viewer): Phrase {
  const { name: target, fighter } = aimOf(state, active);
  const isTold = fighter ? knowsOf(viewer, fighter) : knowsPlace(state, viewer, byId(state, active.caster));
  const spell = active.seal.name;
  return isTold && active.target !== active.caster
    ? say("seals-seal-on", { spell, target })
    : say("plain", { text: spell });
}
