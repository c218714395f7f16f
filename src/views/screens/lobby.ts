import type { Call } from "../../engine/game/request.ts";
import type { Figure, TeamBanner } from "../../engine/game/scene.ts";
import { DIFFICULTIES, type Difficulty } from "../../engine/levels.ts";
import { byName, type Described, namesOf, withoutNumber } from "../../engine/names.ts";
import { type Arg, firstOf, groupsOf, listOf, type Phrase, say } from "../../engine/phrase.ts";
import { describeHealth } from "../../engine/viewer.ts";
import type { LobbyOffer, Stamp, View } from "../../fights/outcomes.ts";
import { controlId, digest } from "../control-id.ts";
import { type Choice, type Control, MOST_CHOICES, menuOf } from "../message.ts";
import type { Wording } from "../words/wording.ts";
import { shortcut } from "./shortcuts.ts";
import { toolChoice } from "./tools.ts";

const MOST_HERO_LINES = 6;
const MOST_KINDS = 8;
const GAME_ICONS = ["🐉", "🔮", "🚩"];

/** Who has joined, and whom they face. */
export function lobbyLines({ game, gm, scene }: View, offer: LobbyOffer, wording: Wording): Phrase[] {
  const { encounter, piloted, stats } = offer;
  const players = scene.figures.filter(({ owner }) => owner !== null);
  const enemies = enemiesIn(scene);
  const allies = scene.figures.filter((figure) => figure.owner === null && !enemies.includes(figure));
  const heroes =
    scene.board.shape === "lines"
      ? teamLines(scene.board.teams, players, stats)
      : players.map((hero) => heroLine(hero, briefStats(hero, stats)));
  const user = { gm: { user: gm } };
  return [
    encounter
      ? say("lobby-encounter", { icon: encounter.icon ?? "⚔️", name: encounter.name, game: say(`game-${game}`) })
      : say("lobby-heading", { game: say(`game-${game}`), about: say(`game-${game}-about`) }),
    ...(encounter?.description ? [say("plain", { text: encounter.description })] : []),
    ...(enemies.length > 0
      ? [say("lobby-enemies", { names: listOf(firstOf(kindsOf(enemies, wording), MOST_KINDS)) })]
      : []),
    ...(offer.isFogged ? [say("lobby-fog")] : []),
    ...(enemies.length > 0 || offer.isFogged
      ? [piloted ? say("lobby-played-by-bot") : say("lobby-played-by-gm", user)]
      : []),
    ...(allies.length > 0
      ? [say("lobby-allies", { names: listOf(firstOf(kindsOf(allies, wording), MOST_KINDS)) })]
      : []),
    ...(scene.goal ? [scene.goal] : []),
    ...(offer.difficulty ? [describeDifficulty(offer.difficulty)] : []),
    ...(offer.isLocked ? [say("lock-on")] : []),
    ...(heroes.length > 0 ? [say("plain", { text: "" })] : []),
    ...heroes.slice(0, MOST_HERO_LINES),
    ...(heroes.length > MOST_HERO_LINES ? [say("lobby-more", { count: heroes.length - MOST_HERO_LINES })] : []),
    ...(scene.board.shape === "lines" ? [say("lobby-band-tools")] : []),
  ];
}

function enemiesIn({ figures, board }: View["scene"]): Figure[] {
  return figures.filter(({ owner, side }) => owner === null && (board.shape === "lines" || side !== 0));
}

export function nextStep({ gm, scene }: View, { encounters, isFogged }: LobbyOffer): Phrase {
  const players = scene.figures.filter(({ owner }) => owner !== null);
  if (enemiesIn(scene).length === 0 && !isFogged && encounters.length > 0) return say("lobby-next-encounter");
  return players.length === 0 ? say("lobby-next-join") : say("lobby-next-start", { gm: { user: gm } });
}

function heroLine({ name, owner, details }: Figure, stats: Arg): Phrase {
  const away = details.filter(({ key }) => key === "detail-away");
  return say("lobby-hero", { name, user: { user: owner ?? "" }, stats: groupsOf([...away, stats]) });
}

/** A hero's sheet has the rest. The table needs to know only what sets them apart from their class. */
function briefStats({ name, health }: Figure, stats: LobbyOffer["stats"]): Phrase {
  const life = say("screen-life", { life: describeHealth(health) });
  const edits = byName(name, stats)?.edits;
  return edits ? say("lobby-edited", { stats: life, edits }) : life;
}

/**
 * While there are few members, each has a line with their stats. Otherwise each team has a line of names, and only an
 * edited character keeps a line of their own.
 */
function teamLines(teams: readonly TeamBanner[], players: readonly Figure[], stats: LobbyOffer["stats"]): Phrase[] {
  const edited = stats.filter(({ edits }) => edits);
  const editLine = ({ name, stats: text }: (typeof stats)[number]) => say("article-item", { name, text });
  const inReserve = edited.filter(({ name }) => !namesOf(players).includes(name));
  const byMember = [
    ...players.map((member) => heroLine(member, byName(member.name, stats)?.stats ?? "")),
    ...inReserve.map(editLine),
  ];
  if (byMember.length <= MOST_HERO_LINES) return byMember;
  const byTeam = teams.flatMap(({ name }, side) => {
    const members = players.filter((figure) => figure.side === side);

    return members.length > 0 ? say("lobby-team", { name, names: listOf(namesOf(members)) }) : [];
  });
  return [...byTeam, ...edited.map(editLine)];
}

/** Copies such as `Goblin 1` and `Goblin 2` are counted together. */
function kindsOf(figures: readonly Figure[], wording: Wording): Arg[] {
  const kinds = new Map<string, Figure[]>();
  for (const figure of figures) {
    const kind = withoutNumber(wording.name(figure.name));
    kinds.set(kind, [...(kinds.get(kind) ?? []), figure]);
  }
  return [...kinds].map(([name, [first, ...others]]) =>
    others.length === 0
      ? (first?.name ?? name)
      : say("lobby-copies", { icon: first?.icon ?? "", name, count: others.length + 1 }),
  );
}

/** The controls of a fight that has not started, in the order in which they are needed. */
export function lobbyControls(offer: LobbyOffer, wording: Wording): Control[] {
  const { stamp, encounter, stats } = offer;
  const { plain } = wording;
  const games = offer.games.map(
    (name, index): Choice => ({
      id: controlId("game", stamp, name),
      label: plain(say(`game-${name}`)),
      icon: GAME_ICONS[index],
      note: plain(say(`game-${name}-about`)),
      call: { name: "combat setup", options: { rules: name } },
    }),
  );
  const encounters = offer.encounters.slice(0, MOST_CHOICES.menu).map(
    (each): Choice => ({
      ...described(each, wording),
      id: controlId("encounter", stamp, digest(each.name)),
      label: wording.name(each.name),
      call: { name: "combat setup", options: { encounter: each.name, difficulty: offer.difficulty ?? "easy" } },
    }),
  );
  const menus = [
    // Whoever has set a difficulty for enemies of their own has picked their game.
    ...menuOf(plain(say("menu-game")), offer.difficulty && !encounter ? [] : games),
    ...menuOf(plain(say("menu-encounter")), encounters),
    ...listMenu("join", offer.joinable, 0, stamp, wording, MOST_CHOICES.menu),
    ...(encounter ? [] : listMenu("spawn", offer.spawnable, 0, stamp, wording, MOST_CHOICES.menu)),
    ...(offer.difficulty ? difficultyMenu(stamp, wording) : []),
  ];
  const buttons = [
    ...lobbyButtons(offer, wording),
    ...(offer.canFit ? [shortcut("fit", stamp, wording)] : []),
    ...(stats.length > 0 ? [toolChoice("name", stamp, wording), shortcut("back", stamp, wording)] : []),
  ];
  return [...menus, { buttons }];
}

function lobbyButtons({ stamp, piloted }: LobbyOffer, wording: Wording): Choice[] {
  const { plain } = wording;
  const start: Choice = {
    id: controlId("start", stamp),
    label: plain(say("button-start")),
    icon: "▶️",
    style: "good",
    call: START,
  };
  const auto: Choice = {
    id: controlId("auto", stamp),
    label: plain(say("button-auto")),
    icon: "🤖",
    style: "main",
    call: AUTO,
  };
  return [...(piloted ? [] : [auto]), start, ownCharacters(stamp, wording)];
}

export function difficultyMenu(stamp: Stamp, wording: Wording): Control[] {
  const entries = DIFFICULTIES.map((each) => shortcut(each, stamp, wording));
  return menuOf(wording.plain(say("menu-difficulty")), entries);
}

export function ownCharacters(stamp: Stamp, { plain }: Wording): Choice {
  return { id: controlId("joins", stamp, 0), label: plain(say("button-own-character")) };
}

export const START: Call = { name: "combat start", options: {} };
export const AUTO: Call = { name: "gm auto", options: { mode: "on" } };

export function callToBring(character: string): Call {
  return { name: "join", options: { character, bring: true } };
}

export function callToAdd(kind: "join" | "spawn", name: string): Call {
  return { name: kind, options: kind === "join" ? { character: name } : { enemy: name } };
}

/** Menus of whom to join as or to spawn, from the `first` on. If they overflow, the last entry leads to the rest. */
export function listMenu(
  kind: "join" | "spawn",
  all: readonly Described[],
  first: number,
  stamp: Stamp,
  wording: Wording,
  room: number = MOST_CHOICES.message,
): Control[] {
  const overflows = all.length - first > room;
  const end = overflows ? first + room - 1 : all.length;
  const entries = all.slice(first, end).map(
    (each): Choice => ({
      ...described(each, wording),
      id: controlId(kind, stamp, digest(each.name)),
      label: wording.plain(say(`label-${kind}`, { name: each.name })),
      call: callToAdd(kind, each.name),
    }),
  );
  if (overflows) entries.push({ id: controlId(`${kind}s`, stamp, end), label: wording.plain(say("label-more")) });
  return menuOf(wording.plain(say(`menu-${kind}`)), entries);
}

function described({ icon, description }: Described, wording: Wording): Pick<Choice, "icon" | "note"> {
  return { icon: icon || undefined, note: description ? wording.name(description) : undefined };
}

function describeDifficulty(difficulty: Difficulty): Phrase {
  if (difficulty === "off") return say("lobby-as-written");
  return say("lobby-difficulty", { difficulty: say(`difficulty-${difficulty}`) });
}
