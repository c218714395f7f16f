import {
  editedBlock,
  editedCombatant,
  editedEvent,
  type Mentions,
  type Rewriter,
  withLabelEdited,
  withOwnerEdited,
} from "../../../engine/game/mentions.ts";
import type { SkirmishEvent } from "./events.ts";
import type { Field } from "./field.ts";
import type { Combatant, Skirmish } from "./state.ts";

/** A game's further events and fields give combatants by id, and so pass unchanged. */
export function mentionsOf<State extends Skirmish, Event>(): Mentions<State, Event> {
  return {
    recognises: (state) => "combatants" in state,
    inState,
    inEvent: (event, rewriter) => inEvent(event as SkirmishEvent, rewriter) as Event,
  };
}

function inState<State extends Skirmish>(state: State, rewriter: Rewriter): State {
  return {
    ...state,
    field: inField(state.field, rewriter),
    fog: state.fog && { ...state.fog, map: inField(state.fog.map, rewriter) },
    combatants: state.combatants.map((each) => inCombatant(each, rewriter)),
    late: state.late?.map((each) => inCombatant(each, rewriter)),
    absences: state.absences?.map((absence) => ({ ...absence, hero: inCombatant(absence.hero, rewriter) })),
    barred: state.barred?.map((player) => withOwnerEdited(player, rewriter)),
  };
}

function inEvent(event: SkirmishEvent, rewriter: Rewriter): SkirmishEvent {
  switch (event.type) {
    case "entered":
    case "returned":
    case "arrived":
      return { ...event, combatant: inCombatant(event.combatant, rewriter) };
    case "departed":
      return { ...event, barred: event.barred && withOwnerEdited(event.barred, rewriter) };
    case "refitted":
      return {
        ...event,
        block: editedBlock(event.block, { owner: null, block: event.block.name, isSaved: false }, rewriter),
      };
    case "fitted":
      return {
        ...event,
        refits: event.refits?.map((refit) => ({ ...refit, kind: rewriter.combatant(refit.kind, refit.who) })),
      };
    case "renamed":
    case "ruled":
    case "marked":
    case "lifted":
    case "stand-in-set":
      return editedEvent(event, rewriter);
    case "terrain-changed":
      return { ...event, field: inField(event.field, rewriter) };

    default:
      return event;
  }
}

function inCombatant(combatant: Combatant, rewriter: Rewriter): Combatant {
  const { owner, block, character } = combatant;
  return editedCombatant(combatant, { owner, block: block.name, isSaved: character !== undefined }, rewriter);
}

/** A GM can lay a trap that leaves a mark. */
function inField(field: Field, rewriter: Rewriter): Field {
  const things = field.things?.map((thing) =>
    "effects" in thing
      ? { ...thing, effects: thing.effects.map((effect) => withLabelEdited(effect, rewriter)) }
      : thing,
  );
  return { ...field, things };
}
