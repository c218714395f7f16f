import { total } from "../../../engine/dice/dice.ts";
import { losesTurn } from "../../../engine/effects/marks.ts";
import type { Order } from "../../../engine/game/orders.ts";
import { type Objection, refuse } from "../../../engine/refusal.ts";
import { finishTurn } from "../../skirmish/actions/turns.ts";
import { search } from "../../skirmish/ground/searching.ts";
import { byId, isOfParty, named, onSide, type Side, stands } from "../../skirmish/model/state.ts";
import type { QuestPlay } from "./events.ts";
import type { Fighter, Quest } from "./state.ts";

export function activeOf(state: Quest): Fighter | undefined {
  const id = state.pending[0];
  return state.phase === "fight" && id !== undefined ? byId(state, id) : undefined;
}

/** Heroes act in their order. Enemies act in any (Q8), and so do heroes in the aftermath (Q13). */
export function awaited(state: Quest): Fighter[] {
  if (state.phase === "aftermath") return heroesInOrder(state).filter(isOfParty).filter(stands);
  const active = activeOf(state);
  if (!active) return [];
  if (state.side === "heroes") return [active];
  return state.pending.map((id) => byId(state, id)).filter((enemy) => stands(enemy) && !losesTurn(enemy));
}

/** Q4: the one action ends the turn. */
export function endTurn(play: QuestPlay, actor: Fighter): void {
  if (play.state.phase === "fight") finishTurn(play, actor, "acting");
}

/** In the aftermath there is only healing and looting. */
export function checkFighting(state: Quest): Objection {
  return state.phase === "fight" ? undefined : refuse("quest-aftermath-only-healing");
}

export function pass(play: QuestPlay, { actor }: Pick<Order<"pass">, "actor">): Objection {
  const objection = checkFighting(play.state);
  if (!objection) finishTurn(play, named(play.state, actor), "passing");
  return objection;
}

export function searchAround(play: QuestPlay, { actor }: Order<"search">): Objection {
  const hero = named(play.state, actor);
  const objection = checkFighting(play.state) ?? search(play, hero);
  if (!objection) endTurn(play, hero);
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

export function beginNextPhase(play: QuestPlay): void {
  const { round, side } = play.state;
  if (side === firstSide(play.state)) beginPhase(play, round, side === "heroes" ? "enemies" : "heroes");
  else beginRound(play, round + 1);
}

/** Whose turn begins now. Q8: any enemy may act first, so all their turns begin with their phase. */
export function nextToBegin(state: Quest): Fighter | undefined {
  const [id] = state.upcoming;
  return id !== undefined && (state.side === "enemies" || id === state.pending[0]) ? byId(state, id) : undefined;
}

/** Q2: a hero rolls 2d6. Enemies do not roll. */
export function rollInitiative(play: QuestPlay, hero: Fighter): void {
  const roll = play.dice.roll(2);
  play.emit({ type: "initiative", who: hero.id, value: total(roll), roll });
}

export function rollAllInitiative(play: QuestPlay): void {
  for (const hero of onSide(play.state, "heroes")) rollInitiative(play, hero);
}

/** Q3: Fury first. Q2: then the highest roll, and on a tie whoever joined first. */
export function heroesInOrder(state: Quest): Fighter[] {
  const fury = (hero: Fighter) => Number(hero.block.traits.includes("fury"));
  return onSide(state, "heroes").sort(
    (a, b) => fury(b) - fury(a) || (b.initiative ?? 0) - (a.initiative ?? 0) || a.id - b.id,
  );
}
