import { NO_DEEDS } from "../../../engine/combatants/deeds.ts";
import { ageMarks, isHeld } from "../../../engine/effects/marks.ts";
import { applySkirmish, applyStart } from "../../skirmish/model/apply.ts";
import { byId } from "../../skirmish/model/state.ts";
import type { SealsEvent } from "./events.ts";
import { type ActiveSeal, type Fighter, nothingSpent, type Seals, turnOf } from "./state.ts";

export function apply(state: Seals, event: SealsEvent): void {
  switch (event.type) {
    case "started":
      applyStart(state);
      break;
    case "initiative":
      byId(state, event.who).initiative = event.value;
      break;
    case "round-began":
      Object.assign(state, { round: event.round, pending: event.pending });
      for (const fighter of state.combatants) fighter.spent = nothingSpent();
      break;
    case "order-changed":
      state.pending = event.pending;
      break;
    case "turn-began":
      state.pending = state.pending.filter((id) => id !== event.who);
      state.turns.push({
        who: event.who,
        begun: false,
        concentration: null,
        ambushed: false,
        unveiled: [],
        triedFree: [],
      });
      break;
    case "turn-ended":
      state.turns.pop();
      ageMarks(byId(state, event.who));
      break;
    case "pass-noted":
      turnOf(state).passesAt = event.at;
      break;
    case "waited":
      state.turns.pop();
      byId(state, event.who).spent.wait = true;
      break;
    case "actions-set":
      byId(state, event.who).spent.actions = event.spent;
      break;
    case "potion-drunk":
      state.doer = event.who;
      if (state.phase === "fight") spendActions(state, event);
      byId(state, event.who).potions -= 1;
      break;
    case "summoned":
      spendActions(state, event).deck = byId(state, event.who).deck.toSpliced(event.card, 1);
      break;
    case "move-began":
      delete turnOf(state).passesAt;
      state.move = { who: spendActions(state, event).id, path: event.path, declined: [] };
      break;
    case "moved":
      spendActions(state, event).spent.steps += event.steps;
      byId(state, event.who).at = event.to;
      state.move &&= { who: event.who, path: state.move.path.slice(event.hexes), declined: [] };
      break;
    case "move-ended":
      state.move = null;
      break;
    case "faced":
      byId(state, event.who).facing = event.facing;
      break;
    case "turned":
      byId(state, event.who).facing = event.facing;
      if (state.phase === "setup") byId(state, event.who).turnedTo = event.towards;
      break;
    case "attacked":
      state.doer = event.who;
      if (event.manner === "opportunity") byId(state, event.who).spent.opportunity = true;
      else spendActions(state, event);
      if (event.manner !== "opportunity" && event.actions === 0) noteFree(state, event.weapon, event.target);
      if (event.manner === "ambush") turnOf(state).ambushed = true;
      break;
    case "fired":
      byId(state, event.who).spent.shots += 1;
      setReloadOwed(byId(state, event.who), event.slot, event.owed);
      break;
    case "reloaded":
      setReloadOwed(spendActions(state, event), event.slot, event.owed > 0 ? event.owed : null);
      break;
    case "asked":
      state.question = event.question;
      break;
    case "question-closed":
      state.question = null;
      break;
    case "blocked":
      byId(state, event.who).spent.blocks += 1;
      break;
    case "opportunity-declined":
      state.move &&= { ...state.move, declined: [...state.move.declined, event.who] };
      break;
    case "answers-set":
      byId(state, event.who).answers = event.answers;
      break;
    case "concentrated":
      state.doer = event.who;
      spendActions(state, event);
      turnOf(state).concentration = event.concentration;
      break;
    case "cast":
      state.doer = event.who;
      spendConcentration(state, event.cost);
      if (event.cost === 0) noteFree(state, event.spell, event.target);
      break;
    case "seal-kept":
      spendConcentration(state, event.cost);
      break;
    case "life-changed":
      for (const turn of state.turns) turn.triedFree = [];
      applySkirmish(state, event);
      break;
    case "entered": {
      // With `deeds` there from the start all fighters have the same fields, and V8 reads such objects much faster.
      const { combatant } = event;
      applySkirmish(state, { ...event, combatant: { deeds: NO_DEEDS, ...combatant, spent: { ...combatant.spent } } });
      break;
    }
    case "seal-raised":
      state.seals = [...state.seals, event.active];
      break;
    case "seal-bound":
      setSeals(state, (active) => [active.id === event.id ? { ...active, bearers: event.bearers } : active]);
      break;
    case "seal-ended":
      if (event.why === "released") spendActions(state, event);
      setSeals(state, (active) => (active.id === event.id ? [] : [active]));
      break;
    case "reappeared": {
      const fighter = byId(state, event.who);
      fighter.marks = fighter.marks.filter(({ condition }) => condition !== "invisible");
      for (const turn of state.turns) turn.unveiled = [...turn.unveiled, event.who];
      break;
    }
    case "uncovered":
      for (const turn of state.turns) turn.uncovered = [...(turn.uncovered ?? []), event.who];
      break;
    case "unveiled":
      for (const turn of state.turns) turn.unveiled = [...turn.unveiled, event.who];
      break;
    case "placed":
      if (state.move?.who === event.who) state.move = null;
      applySkirmish(state, event);
      break;
    case "departed":
      dropReferencesTo(state, event.who);
      applySkirmish(state, event);
      break;
    case "heroes-won":
    case "closed":
      Object.assign(state, { pending: [], turns: [], move: null, question: null });
      setSeals(state, () => []);
      applySkirmish(state, event);
      break;
    case "damaged":
    case "resist-rolled":
    case "seal-cut-off":
      break;
    default:
      applySkirmish(state, event);
  }
}

/** Spends an event's actions, marks the turn as begun, and returns whoever acts. */
function spendActions(state: Seals, { who, actions = 0 }: { who: number; actions?: number }): Fighter {
  const fighter = byId(state, who);
  fighter.spent.actions += actions;
  turnOf(state).begun = true;
  return fighter;
}

function spendConcentration(state: Seals, cost: number): void {
  const turn = turnOf(state);
  turn.concentration = (turn.concentration ?? 0) - cost;
}

function setReloadOwed(gunner: Fighter, slot: number, owed: number | null): void {
  const others = gunner.unloaded.filter((pistol) => pistol.slot !== slot);
  gunner.unloaded = owed === null ? others : [...others, { slot, owed }];
}

/** A mark with no time of its own lasts while a seal of its name holds its bearer. */
function setSeals(state: Seals, change: (active: ActiveSeal) => ActiveSeal[]): void {
  state.seals = state.seals.flatMap(change);
  for (const fighter of state.combatants) {
    const isKeptUp = (source: string) =>
      state.seals.some(({ seal, bearers }) => seal.name === source && bearers.includes(fighter.id));
    fighter.marks = fighter.marks.filter((mark) => !isHeld(mark) || isKeptUp(mark.source));
  }
}

function dropReferencesTo(state: Seals, who: number): void {
  state.pending = state.pending.filter((id) => id !== who);
  state.turns = state.turns.filter((turn) => turn.who !== who);
  if (state.move?.who === who) state.move = null;
  if (state.question?.who === who) state.question = null;
  setSeals(state, (active) => (active.caster === who || active.target === who ? [] : [active]));
}

function noteFree(state: Seals, means: string, target: number | null): void {
  const turn = turnOf(state);
  turn.triedFree = [...turn.triedFree, { means, target }];
}
