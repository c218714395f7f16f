import {
  editedCombatant,
  editedEvent,
  type Mentions,
  type Rewriter,
  withOwnerEdited,
} from "../../../engine/game/mentions.ts";
import type { WarbandEvent } from "./events.ts";
import { type Character, DRAW, type Warband } from "./state.ts";

export const MENTIONS: Mentions<Warband, WarbandEvent> = { recognises: (state) => "teams" in state, inState, inEvent };

function inState(state: Warband, rewriter: Rewriter): Warband {
  return {
    ...state,
    winner: inWinner(state.winner, rewriter),
    teams: state.teams.map((team) => ({ ...withOwnerEdited(team, rewriter), name: rewriter.team(team.name) })),
    characters: state.characters.map((each) => inCharacter(each, rewriter)),
    withdrawn: state.withdrawn?.map((each) => inCharacter(each, rewriter)),
  };
}

function inEvent(event: WarbandEvent, rewriter: Rewriter): WarbandEvent {
  switch (event.type) {
    case "entered":
      return { ...event, character: inCharacter(event.character, rewriter) };
    case "founded":
      return { ...withOwnerEdited(event, rewriter), team: rewriter.team(event.team, event.owner) };
    case "handed-on":
      return { ...withOwnerEdited(event, rewriter), team: rewriter.team(event.team) };
    case "withdrawn":
      return { ...event, owner: event.owner && rewriter.user(event.owner) };
    case "renamed":
    case "ruled":
    case "marked":
    case "lifted":
    case "stand-in-set":
      return editedEvent(event, rewriter);
    case "closed":
      return { ...event, winner: inWinner(event.winner, rewriter) };
    default:
      return "team" in event ? { ...event, team: rewriter.team(event.team) } : event;
  }
}

function inWinner(winner: string | null, rewriter: Rewriter): string | null {
  return winner === null || winner === DRAW ? winner : rewriter.team(winner);
}

function inCharacter(character: Character, rewriter: Rewriter): Character {
  const { team, owner, block, saved } = character;
  const origin = { owner, block: block.name, isSaved: saved !== null };
  const edited = editedCombatant(character, origin, rewriter);
  return {
    ...edited,
    block: { ...edited.block, faction: rewriter.text(block.faction, origin) },
    team: rewriter.team(team),
  };
}
