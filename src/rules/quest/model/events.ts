import type { Roll } from "../../../engine/dice/dice.ts";
import { ageMarks } from "../../../engine/effects/marks.ts";
import type { Play } from "../../../engine/game/rule-set.ts";
import type { Place } from "../../../geometry/place.ts";
import type { TurnEvent } from "../../skirmish/actions/turns.ts";
import { subjectOf } from "../../skirmish/ending/goals.ts";
import { applySkirmish, applyStart } from "../../skirmish/model/apply.ts";
import type { SkirmishEvent } from "../../skirmish/model/events.ts";
import { byId, onSide, type Side } from "../../skirmish/model/state.ts";
import type { Fighter, Quest } from "./state.ts";

export type QuestEvent =
  | SkirmishEvent<Fighter>
  | TurnEvent<"acting" | "passing" | "fainting" | "stun">
  | { type: "started"; surprise: boolean }
  | { type: "initiative"; who: number; value: number; roll?: Roll }
  | { type: "phase-began"; round: number; side: Side; pending: readonly number[] }
  | { type: "moved"; who: number; to: Place }
  | { type: "attacked"; who: number; target: number; attack: Roll; defence: Roll }
  | { type: "cast"; who: number; spell: string; target: number | null; at: Place }
  | { type: "potion-given"; who: number; target: number }
  | { type: "reappeared"; who: number }
  | { type: "party-fell" }
  | { type: "khumaar-came"; why: "fainted" | "fallen" | "watching" | "called"; heroes: readonly number[] }
  | { type: "rematch-began" };

export function apply(state: Quest, event: QuestEvent): void {
  if (event.type === "attacked" || event.type === "cast" || event.type === "potion-given") state.doer = event.who;
  switch (event.type) {
    case "started":
      state.surprise = event.surprise;
      for (const fighter of state.combatants) fighter.start = fighter.at;
      applyStart(state);
      break;
    case "initiative":
      byId(state, event.who).initiative = event.value;
      break;
    case "phase-began":
      state.round = event.round;
      state.side = event.side;
      state.pending = event.pending;
      state.upcoming = event.pending;
      break;
    case "turn-began":
      state.upcoming = state.upcoming.filter((id) => id !== event.who);
      break;
    case "turn-ended":
      leavePhase(state, event.who);
      ageMarks(byId(state, event.who));
      break;
    case "moved":
      byId(state, event.who).at = event.to;
      break;
    case "cast": {
      const caster = byId(state, event.who);
      const isCounted = caster.spells.some(({ name, uses }) => name === event.spell && uses !== undefined);
      if (isCounted) caster.cast = [...caster.cast, event.spell];
      break;
    }
    case "potion-given":
      byId(state, event.who).potions -= 1;
      break;
    case "reappeared": {
      const fighter = byId(state, event.who);
      fighter.marks = fighter.marks.filter(({ condition }) => condition !== "invisible");
      break;
    }
    case "khumaar-came":
      for (const hero of event.heroes.map((id) => byId(state, id))) hero.life = hero.block.life;
      break;
    case "rematch-began":
      Object.assign(state, { rematch: true, surprise: false, pending: [], upcoming: [] });
      // Q14: the fallen have left, and their coins with them.
      state.unclaimed &&= [];
      state.late &&= [];
      if (!subjectOf(state, "defeat")) state.goal &&= { ...state.goal, defeat: undefined };
      for (const fighter of state.combatants) {
        Object.assign(fighter, { at: fighter.start, cast: [], marks: [], firstRound: 1 });
      }
      for (const enemy of onSide(state, "enemies")) startOver(enemy);
      state.windUps &&= [];
      state.intents &&= {};
      break;
    case "departed":
      leavePhase(state, event.who);
      applySkirmish(state, event);
      break;
    case "attacked":
    case "party-fell":
      break;
    default:
      applySkirmish(state, event);
  }
}

/** Q15: a boss also forgets what its phases have taught it. */
function startOver(enemy: Fighter): void {
  enemy.life = enemy.block.life;
  if (!enemy.phase) return;
  const learnt = enemy.phases?.slice(0, enemy.phase).flatMap(({ spells }) => spells) ?? [];
  Object.assign(enemy, { phase: 0, spells: enemy.spells.slice(0, enemy.spells.length - learnt.length) });
}

function leavePhase(state: Quest, who: number): void {
  state.pending = state.pending.filter((id) => id !== who);
  state.upcoming = state.upcoming.filter((id) => id !== who);
}

export type QuestPlay = Play<Quest, QuestEvent>;
