import { D6, total } from "../../../engine/dice/dice.ts";
import type { Order } from "../../../engine/game/orders.ts";
import { namesOf } from "../../../engine/names.ts";
import { say, someOf } from "../../../engine/phrase.ts";
import { type Objection, Refusal } from "../../../engine/refusal.ts";
import { wound } from "../../skirmish/actions/life.ts";
import { onlyTarget } from "../../skirmish/actions/targets.ts";
import { named } from "../../skirmish/model/state.ts";
import { knownTo, opponentsOf } from "../../skirmish/model/unseen.ts";
import type { QuestPlay } from "../model/events.ts";
import { type Fighter, type Quest, statOf } from "../model/state.ts";
import { checkFighting, endTurn } from "../model/turns.ts";
import { checkOpponent, checkRange, giveAway, isInRange } from "./targets.ts";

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
  const target = play.find(typed, knownTo(state, attacker), "combatant");
  if (target instanceof Refusal) return target;
  const objection = checkOpponent(attacker, target) ?? checkRange(state, attacker.at, target, attacker.block.range);
  if (!objection) return target;
  const names = namesOf(targetsOf(state, attacker));
  const canClose = !checkOpponent(attacker, target);
  if (names.length === 0) return objection.hint(canClose ? say("try-moving", { name: target.name }) : undefined);
  const args = { name: target.name, names: someOf(names) };
  return objection.hint(canClose ? say("try-moving-or-attacking", args) : say("try-attacking", args));
}

const chances = new Map<number, number>();

/** Q7: the chance that the attacker's sum beats the defender's. */
export function chanceToHit(attacker: Fighter, defender: Fighter): number {
  return chanceOf(statOf(attacker, "attack"), statOf(defender, "defence"));
}

/** The same for so many dice on each side. */
export function chanceOf(attack: number, defence: number): number {
  const key = attack * 1000 + defence;
  const chance = chances.get(key) ?? chanceToBeat(sumsOf(attack), sumsOf(defence));
  chances.set(key, chance);
  return chance;
}

function chanceToBeat(attack: readonly number[], defence: readonly number[]): number {
  let [chance, lower] = [0, 0];
  for (const [sum, likelihood] of attack.entries()) {
    chance += likelihood * lower;
    lower += defence[sum] ?? 0;
  }
  return chance;
}

/** The chance of each sum, from 0 up. */
function sumsOf(dice: number): number[] {
  if (dice === 0) return [1];
  const fewer = sumsOf(dice - 1);
  return Array.from({ length: dice * D6 + 1 }, (_, sum) =>
    fewer.slice(Math.max(0, sum - D6), sum).reduce((chance, each) => chance + each / D6, 0),
  );
}
