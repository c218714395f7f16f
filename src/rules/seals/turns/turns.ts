import type { Action, Order } from "../../../engine/game/orders.ts";
import { type Objection, refuse } from "../../../engine/refusal.ts";
import { beginTurn, finishTurn } from "../../skirmish/actions/turns.ts";
import { reconsider } from "../../skirmish/enemies/intents.ts";
import { scorch } from "../../skirmish/ground/things.ts";
import { byId, named, partyOf, stands } from "../../skirmish/model/state.ts";
import { endSeal, sealsOf } from "../effects/active-seals.ts";
import { afflictOne } from "../effects/affect.ts";
import { strikeIfWoundUp } from "../magic/seal-effects.ts";
import type { SealsPlay, TurnEnding } from "../model/events.ts";
import { activeOf, type Fighter, type Seals, turnOf } from "../model/state.ts";
import { inOrder } from "./initiative.ts";
import { answer } from "./reactions.ts";
import { SENSES } from "./senses.ts";

/** Whoever is asked for a reaction, or else whoever has the turn. */
export function awaitedOf(state: Seals): Fighter | undefined {
  return state.question ? byId(state, state.question.who) : activeOf(state);
}

/** S5: in the aftermath, any hero who stands may still drink. */
export function awaited(state: Seals): Fighter[] {
  if (state.phase === "aftermath") return inOrder(partyOf(state)).filter(stands);
  const fighter = awaitedOf(state);
  return fighter ? [fighter] : [];
}

/** S5: actions are for one's own turn, and wait while a reaction is awaited. Only a potion needs no fight. */
export function onTurn<O extends Action>(handle: (play: SealsPlay, order: O) => Objection): typeof handle {
  return (play, order) => {
    if (play.state.phase !== "fight" && order.verb !== "use") return refuse("fight-decided");
    // Somebody hidden may have another name once the action has shown them.
    const actor = named(play.state, order.actor);
    const objection = play.state.question ? refuse("seals-react-first") : handle(play, order);
    if (objection || !("pass" in order && order.pass)) return objection;
    // The pass has to wait for a reaction or a move, so it is only noted here.
    play.emit({ type: "pass-noted", at: play.state.move?.path.at(-1) ?? actor.at });
    return undefined;
  };
}

/** S12: when all have had their turn, a new round starts. Whoever is out is listed too, in case the GM revives them. */
export function beginNextTurn(play: SealsPlay): void {
  const { round, pending, combatants } = play.state;
  const [who] = pending;
  if (who === undefined) {
    play.emit({ type: "round-began", round: round + 1, pending: inOrder(combatants).map(({ id }) => id) });
    return;
  }
  const next = byId(play.state, who);
  // S3: whoever waited takes up the same turn again, and has already suffered its start.
  if (next.spent.wait) play.emit({ type: "turn-began", who });
  else {
    beginTurn(play, next);
    strikeIfWoundUp(play, next);
    scorch(play, next, afflictOne);
  }
}

export function endTurn(play: SealsPlay, fighter: Fighter, by: TurnEnding): void {
  // S18: a seal neither cast nor kept up ends with the turn.
  const lapsed = turnOf(play.state).concentration === null ? sealsOf(play.state, fighter) : [];
  finishTurn(play, fighter, by);
  for (const active of lapsed) endSeal(play, active, "lapsed");
  reconsider(play, SENSES, fighter);
}

export function pass(play: SealsPlay, order: Order<"pass">): Objection {
  endTurn(play, named(play.state, order.actor), "passing");
  return undefined;
}

/** `/gm skip` declines the awaited reaction, or else passes the turn. */
export function skip(play: SealsPlay): Objection {
  const { question } = play.state;
  const active = activeOf(play.state);
  if (question) answer(play, question, false);
  else if (active) endTurn(play, active, "passing");
  else return refuse("nobody-to-skip");
  return undefined;
}
