import { total } from "../../engine/dice.ts";
import { namesOf } from "../../engine/names.ts";
import type { Order } from "../../engine/orders.ts";
import { say, someOf } from "../../engine/phrase.ts";
import { type Objection, Refusal, refuse } from "../../engine/refusal.ts";
import { wound } from "../skirmish/life.ts";
import { named, stands } from "../skirmish/state.ts";
import { onlyTarget } from "../skirmish/targets.ts";
import { isSeenBy, knownTo, opponentsOf } from "../skirmish/unseen.ts";
import { checkRange, isInRange } from "./range.ts";
import { type Fighter, type Quest, type QuestPlay, statOf } from "./state.ts";
import { checkFighting, endTurn } from "./turns.ts";
import { giveAway } from "./unseen.ts";

export function targetsOf(state: Quest, attacker: Fighter): Fighter[] {
  return opponentsOf(state, attacker).filter(({ at }) => isInRange(state, attacker.at, at, attacker.block.range));
}

/** Q7: the attacker's sum must be higher than the defender's, and then costs them one life. */
export function attack(play: QuestPlay, order: Order<"attack">): Objection {
  const attacker = named(play.state, order.actor);
  const target = checkFighting(play.state) ?? chooseTarget(play, attacker, order.target);
  if (target instanceof Refusal) return target;

  giveAway(play, attacker);
  const attack = play.dice.roll(statOf(attacker, "attack"));
  const defence = play.dice.roll(statOf(target, "defence"));
  play.emit({ type: "attacked", who: attacker.id, target: target.id, attack, defence });
  if (total(attack) > total(defence)) wound(play, target, 1);
  endTurn(play, attacker);
  return undefined;
}

function chooseTarget(play: QuestPlay, attacker: Fighter, typed: string | undefined): Fighter | Refusal {
  const { state } = play;
  if (typed === undefined) return onlyTarget(attacker, targetsOf(state, attacker));
  const target = play.find(typed, knownTo(state, attacker.side), "combatant");
  if (target instanceof Refusal) return target;
  const objection = checkOpponent(attacker, target) ?? checkRange(state, attacker.at, target, attacker.block.range);
  if (!objection) return target;
  const names = namesOf(targetsOf(state, attacker));
  const canClose = !checkOpponent(attacker, target);
  if (names.length === 0) return objection.hint(canClose ? say("try-moving", { name: target.name }) : undefined);
  const args = { name: target.name, names: someOf(names) };
  return objection.hint(canClose ? say("try-moving-or-attacking", args) : say("try-attacking", args));
}

/** Q6, Q10: allies and the fainted cannot be harmed. */
export function checkOpponent(actor: Fighter, target: Fighter): Objection {
  if (target.side === actor.side) return refuse("target-is-ally", { name: target.name });
  if (!stands(target)) return refuse("quest-target-fainted", { name: target.name });
  if (!isSeenBy(actor.side, target)) return refuse("target-unseen", { name: target.name });
  return undefined;
}
