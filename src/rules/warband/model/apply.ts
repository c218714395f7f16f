import { credit } from "../../../engine/combatants/deeds.ts";
import { applyRenaming } from "../../../engine/combatants/faces.ts";
import { addMark, ageMarks, lift } from "../../../engine/effects/marks.ts";
import { discard, isCard, stockOf } from "./decks.ts";
import type { CharacterEvent, FightEvent, TeamEvent, WarbandEvent } from "./events.ts";
import { gearAfter } from "./slots.ts";
import { activeOf, byId, type Character, fieldedBy, stands, teamNamed, type Warband } from "./state.ts";
import { lifeWith } from "./stats.ts";

export function apply(state: Warband, event: WarbandEvent): void {
  if ("who" in event) applyToCharacter(state, byId(state, event.who), event);
  else if ("team" in event) applyToTeam(state, event);
  else applyToFight(state, event);
}

function applyToFight(state: Warband, event: FightEvent): void {
  if (event.type === "entered") {
    state.characters.push({ ...event.character });
    state.nextId = event.character.id + 1;
  } else if (event.type === "started") {
    state.phase = "fight";
    for (const character of state.characters.filter(stands)) character.start = character.at;
  } else if (event.type === "round-began") {
    Object.assign(state, { round: event.round, order: event.order, pending: event.order });
  } else if (event.type === "deck-refilled") {
    const stock = state.decks.find(({ name }) => name === event.deck)?.stock ?? [];
    for (const each of stock) Object.assign(each, { pile: each.discards, discards: 0 });
  } else if (event.type === "closed") {
    Object.assign(state, { phase: "over", winner: event.winner, pending: [], drawn: [], freeUsed: [] });
  }
}

function applyToTeam(state: Warband, event: TeamEvent): void {
  if (event.type === "founded") {
    const { team: name, owner } = event;
    state.teams.push({ name, owner, status: "playing", gold: state.startingGold, hand: [], morale: 0, ceiling: 0 });
  }
  const team = teamNamed(state, event.team);
  if (event.type === "handed-on") team.owner = event.owner;
  if (event.type === "disbanded") state.teams = state.teams.filter((other) => other !== team);
  if (event.type === "ceiling-set") team.ceiling = event.ceiling;
  if (event.type === "gold-changed") team.gold = event.gold;
  if (event.type === "status-changed") team.status = event.status;
  if (event.type === "morale-counted") {
    team.morale = event.morale;
    for (const member of fieldedBy(state, team.name)) member.life = lifeWith(event.morale, member);
  }
}

function applyToCharacter(state: Warband, character: Character, event: CharacterEvent): void {
  const team = teamNamed(state, character.team);
  switch (event.type) {
    case "departed":
      giveUpCards(state, character);
      leaveOrder(state, character);
      state.characters = state.characters.filter((other) => other !== character);
      break;
    case "withdrawn":
      if (!state.withdrawn?.some(({ id }) => id === character.id)) {
        state.withdrawn = [...(state.withdrawn ?? []), structuredClone(character)];
      }
      if (event.owner !== undefined) Object.assign(character, { owner: event.owner, standIn: undefined });
      break;
    case "turn-ended":
      leaveOrder(state, character);
      ageMarks(character);
      if (event.by === "incanting" && character.incantation) {
        character.incantation = { ...character.incantation, turns: character.incantation.turns - 1 };
      }
      break;
    case "moved":
      if (event.swapped !== null) byId(state, event.swapped).at = character.at;
      character.at = event.to;
      break;
    case "life-changed":
      // In this game nothing wounds or heals but in the turn of whoever does it.
      if (event.by !== "gm") credit(activeOf(state), character, event.life);
      character.life = event.life;
      break;
    case "died":
      giveUpCards(state, character);
      Object.assign(character, { status: "dead", marks: [] });
      break;
    case "revived":
      Object.assign(character, { status: "fielded", at: event.at });
      break;
    case "mana-changed":
      character.mana = event.mana;
      break;
    case "marked":
      addMark(character, event.mark);
      break;
    case "lifted":
      lift(character, event);
      break;
    case "renamed":
      applyRenaming(character, event);
      break;
    case "stand-in-set":
      character.standIn = event.standIn;
      break;
    case "cast":
      if (event.spell.incantation === 0) discard(state, [event.spell]);
      else character.incantation = { spell: event.spell, target: event.target, turns: event.spell.incantation };
      break;
    case "incantation-ended":
      endIncantation(state, character);
      break;
    case "power-used": {
      const power = character.powers.find(({ name }) => name === event.power);
      if (power?.uses) character.spent = [...character.spent, event.power];
      if (power?.kind === "free") state.freeUsed = [...state.freeUsed, event.power];
      break;
    }
    case "drew":
      stockOf(state, event.card).pile -= 1;
      team.gold -= event.cost;
      team.hand = [...team.hand, event.card];
      state.drawn = [...state.drawn, event.card];
      break;
    case "card-played":
      team.hand = team.hand.toSpliced(team.hand.lastIndexOf(event.card), 1);
      break;
    case "equipped": {
      const replaced = character.gear.filter((_, position) => event.replaced.includes(position));
      discard(state, replaced);
      character.gear = gearAfter(character, event.gear, event.replaced);
      break;
    }
    case "recruited": {
      const recruit = Object.assign(byId(state, event.recruit), { status: "fielded", at: event.at });
      team.gold -= event.cost;
      // W15: as a new member, and so the last in the order of entry.
      state.characters = [...state.characters.filter((other) => other !== recruit), recruit];
    }
  }
}

function leaveOrder(state: Warband, { id }: Character): void {
  if (state.pending[0] === id) Object.assign(state, { drawn: [], freeUsed: [] });
  state.pending = state.pending.filter((other) => other !== id);
}

/** W12: a spell card is discarded once its incantation is over, however that ends. */
function endIncantation(state: Warband, caster: Character): void {
  if (caster.incantation) discard(state, [caster.incantation.spell]);
  caster.incantation = null;
}

/** W17 */
function giveUpCards(state: Warband, character: Character): void {
  endIncantation(state, character);
  discard(state, character.gear);
  character.gear = character.gear.filter((gear) => !isCard(gear));
}
