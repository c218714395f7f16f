import { suffers } from "../../engine/marks.ts";
import type { Order } from "../../engine/orders.ts";
import { type Objection, refuse } from "../../engine/refusal.ts";
import { byId, named, onSide, type Side, stands } from "../skirmish/state.ts";
import { heroesInOrder, rollAllInitiative } from "./initiative.ts";
import type { Fighter, Quest, QuestPlay } from "./state.ts";

export function activeOf(state: Quest): Fighter | undefined {
  const id = state.pending[0];
  return state.phase === "fight" && id !== undefined ? byId(state, id) : undefined;
}

/** Heroes act in their order. Enemies act in any (Q8), and so do heroes in the aftermath (Q13). */
export function awaited(state: Quest): Fighter[] {
  if (state.phase === "aftermath") return heroesInOrder(state).filter(stands);
  const active = activeOf(state);
  if (!active) return [];
  if (state.side === "heroes") return [active];
  return state.pending.map((id) => byId(state, id)).filter((enemy) => stands(enemy) && !suffers(enemy, "stunned"));
}

/** Q4: the one action ends the turn. */
export function endTurn(play: QuestPlay, actor: Fighter): void {
  if (play.state.phase === "fight") play.emit({ type: "turn-ended", who: actor.id, by: "acting" });
}

/** In the aftermath there is only healing and looting. */
export function checkFighting(state: Quest): Objection {
  return state.phase === "fight" ? undefined : refuse("quest-aftermath-only-healing");
}

export function pass(play: QuestPlay, { actor }: Pick<Order<"pass">, "actor">): Objection {
  const objection = checkFighting(play.state);
  if (!objection) play.emit({ type: "turn-ended", who: named(play.state, actor).id, by: "passing" });
  return objection;
}

export function skip(play: QuestPlay): Objection {
  const active = activeOf(play.state);
  return active ? pass(play, { actor: active.name }) : refuse("nobody-to-skip");
}

/** Q9: with surprise, the enemies open every round. */
function firstSide(state: Quest): Side {
  return state.surprise ? "enemies" : "heroes";
}

export function beginRound(play: QuestPlay, round: number): void {
  if (round > 1 && play.state.houseRules.includes("reroll-initiative")) rollAllInitiative(play);
  beginPhase(play, round, firstSide(play.state));
}

/** The fainted heroes are listed too, since they may be woken before their turn comes. */
function beginPhase(play: QuestPlay, round: number, side: Side): void {
  const fighters =
    side === "heroes"
      ? heroesInOrder(play.state).filter(({ firstRound }) => firstRound <= round)
      : onSide(play.state, "enemies").filter(stands);
  play.emit({ type: "phase-began", round, side, pending: fighters.map(({ id }) => id) });
}

/** Goes on to the next one who can act. Both sides have someone standing, and every stun wears off. */
export function advance(play: QuestPlay): void {
  const { state } = play;
  for (;;) {
    const next = activeOf(state);
    if (next && stands(next) && !suffers(next, "stunned")) return;
    if (next) play.emit({ type: "turn-ended", who: next.id, by: stands(next) ? "stun" : "fainting" });
    else if (state.side !== firstSide(state)) beginRound(play, state.round + 1);
    else beginPhase(play, state.round, state.side === "heroes" ? "enemies" : "heroes");
  }
}
