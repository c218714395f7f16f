import { NO_DEEDS } from "../../../engine/combatants/deeds.ts";
import { badgesOf, describeMarks, statusesOn } from "../../../engine/effects/marks.ts";
import type { Report } from "../../../engine/game/report.ts";
import type { Figure, Scene, TeamBanner } from "../../../engine/game/scene.ts";
import { namesOf } from "../../../engine/names.ts";
import { listOf, type Phrase, say } from "../../../engine/phrase.ts";
import { healthOf } from "../../../engine/viewer.ts";
import { placeName, spotOf } from "../../../geometry/place.ts";
import { FORMATION } from "../model/content.ts";
import { isAtFront } from "../model/formation.ts";
import {
  activeOf,
  type Character,
  fieldedBy,
  reserveOf,
  stands,
  type Team,
  teamNamed,
  type Warband,
} from "../model/state.ts";
import { defenceOf, strengthOf } from "../model/stats.ts";
import { bySpeed } from "../model/turns.ts";
import { describeMorale } from "./narration.ts";

/** It holds no card of any hand, and so is the same for every viewer. */
export function scene(state: Warband): Scene {
  const turnOf = ({ id }: Character) => (state.order.includes(id) ? state.order.indexOf(id) : state.order.length);
  const figures = bySpeed(enteredIn(state))
    .sort((a, b) => turnOf(a) - turnOf(b))
    .map((character) => figureOf(state, character));
  const teams = state.teams.map((team) => bannerOf(state, team));
  return { figures, board: { shape: "lines", ...FORMATION, teams }, notes: [] };
}

function enteredIn(state: Warband): Character[] {
  return state.characters.filter(({ status }) => status !== "reserve");
}

function figureOf(state: Warband, character: Character): Figure {
  const isAlive = stands(character);
  return {
    name: character.name,
    side: state.teams.findIndex(({ name }) => name === character.team),
    icon: character.block.icon,
    owner: character.owner,
    badges: [...(character.incantation ? ["🔮"] : []), ...badgesOf(character.marks)],
    ...(character.marks.length > 0 && { statuses: statusesOn(character) }),
    deeds: character.deeds ?? NO_DEEDS,
    health: healthOf(character.life, character.block.life),
    down: !isAlive,
    dead: !isAlive,
    active: character === activeOf(state),
    at: isAlive ? spotOf(character.at) : null,
    exposed: isAlive && isAtFront(state, character),
    details: isAlive ? detailsOf(state, character) : [],
  };
}

function detailsOf(state: Warband, character: Character): Phrase[] {
  const { mana, block, gear, standIn } = character;
  return [
    ...(standIn ? [say("detail-away")] : []),
    ...conditionsOf(state, character),
    say("warband-detail-defence", { defence: defenceOf(character) }),
    ...(mana > 0 || block.mana > 0 ? [say("warband-term-mana", { mana })] : []),
    ...gear.map(({ name }) => say("plain", { text: name })),
  ];
}

/** A running incantation, and what spells have left on a character. */
export function conditionsOf(state: Warband, { incantation, marks }: Character): Phrase[] {
  if (!incantation) return describeMarks(marks);
  const target = state.characters.find(({ id }) => id === incantation.target);
  const args = { spell: incantation.spell.name, turns: incantation.turns };
  const running = target
    ? say("warband-detail-incantation-at", { ...args, target: target.name })
    : say("warband-detail-incantation", args);
  return [running, ...describeMarks(marks)];
}

function bannerOf(state: Warband, { name, gold, hand, status, ceiling }: Team): TeamBanner {
  const [fielded, reserve, isSetup] = [fieldedBy(state, name), reserveOf(state, name), state.round === 0];
  const details = [
    say("warband-detail-strength", { strength: strengthOf(fielded), most: isSetup ? state.mostStrength : ceiling }),
    ...(isSetup && fielded.length > 0 ? [describeMorale(fielded)] : []),
    ...(reserve.length > 0 ? [say("warband-detail-reserve", { names: listOf(namesOf(reserve)) })] : []),
  ];
  return { name, gold, cards: hand.length, out: status !== "playing", details: status === "playing" ? details : [] };
}

export function cue(state: Warband): Phrase[] {
  const active = activeOf(state);
  if (!active) return [];
  const { name: team, gold, hand } = teamNamed(state, active.team);
  const resources =
    state.drawn.length > 0 ? say("warband-cue-drawn") : say("warband-cue-means", { team, gold, cards: hand.length });
  return [say("cue-turn", { name: active.name }), resources];
}

export function report(state: Warband): Report {
  return {
    combatants: enteredIn(state).map((character) => {
      const { name, life, mana, at } = character;
      return { name, life, mana, at: stands(character) ? placeName(at) : null, down: !stands(character) };
    }),
    teams: state.teams.map(({ name, gold, hand }) => ({ name, gold, hand })),
  };
}
