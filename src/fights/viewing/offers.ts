import { describeBlock } from "../../engine/combatants/stat-block.ts";
import { looksOf } from "../../engine/content.ts";
import { sha256 } from "../../engine/dice/seed.ts";
import type { Seat } from "../../engine/game/rule-set.ts";
import { type Described, namesOf } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { hasFinished } from "../../heroes/feats.ts";
import { RULE_SETS } from "../../rules/index.ts";
import { describeForecast } from "../autopilot/forecast.ts";
import { currentSeed } from "../details.ts";
import type { Fight } from "../fight.ts";
import { isLockedOut } from "../lock.ts";
import { optionsOf } from "../options.ts";
import type { EndingOffer, LobbyOffer, Offer, TurnOffer } from "../outcomes.ts";
import { depthFor } from "../party/expeditions.ts";
import { unkeptHeroes } from "../party/keeping.ts";
import { lessonsIn } from "../party/learning.ts";
import { savedPartyOf } from "../party/party.ts";
import { editsOf } from "../party/profiles.ts";
import { setupOf } from "../setup.ts";

/** Those whose choices are offered: the default one in a fight, and all who may act in its aftermath. */
export function offeredTo(fight: Fight): readonly Seat[] {
  if (fight.awaitsAutopilot) return [];
  return fight.standing.phase === "fight" ? fight.awaited.slice(0, 1) : fight.awaited;
}

/** Whether the fight waits for the GM's side. All such waits look alike to the channel, so that none shows a hidden enemy. */
export function awaitsEnemies(fight: Fight): boolean {
  return offeredTo(fight).some(({ name }) => fight.rules.secrets.hidesTurnOf?.(fight.state, name));
}

export function hasSecretOptions(fight: Fight): boolean {
  return awaitsEnemies(fight) || optionsOf(fight, offeredTo(fight)).some(({ secret }) => secret);
}

/** What one user can tap, or with `null` the channel. */
export function offerFor(fight: Fight, user: string | null): Offer | undefined {
  const { rules, stamp } = fight;
  const { phase } = fight.standing;
  if (fight.awaitsAutopilot) return undefined;
  if (phase === "setup") return lobbyOffer(fight, user);
  if (phase === "over") return endingOffer(fight);
  const page = fight.adventuring?.page;
  if (page)
    return {
      kind: "story",
      stamp,
      page,
      potions: optionsOf(fight, fight.awaited),
      lessons: lessonsIn(fight),
      seedHash: page.isFirst ? sha256(currentSeed(fight.details.dice)) : undefined,
      joinable: isClosedTo(fight, user) ? [] : looksOfAll(rules.joinable(fight.library)),
    };

  const board = user === null && fight.services.boardUrl ? (["board"] as const) : [];
  const own = offeredTo(fight).filter((seat) => fight.isDecidedBy(seat, user));
  if (own.length === 0 && awaitsEnemies(fight)) {
    return { kind: "turn", stamp, options: [], veiled: [], extras: ["enemies", ...board] };
  }
  const known = new Set(namesOf(fight.rosterFor(user)));
  const loot = phase === "aftermath" && !rules.holdsLoot?.(fight.state) ? (["loot"] as const) : [];
  const othersMayAct = phase === "fight" && fight.awaited.slice(1).some(({ name }) => known.has(name));
  const extras = othersMayAct ? ([...loot, "actors"] as const) : loot;
  if (user === null) return channelOffer(fight, known, [...extras, ...board]);

  const options = optionsOf(fight, own);
  return { kind: "turn", stamp, options, veiled: [], extras: own.length > 0 ? extras : loot };
}

function channelOffer(fight: Fight, known: ReadonlySet<string>, extras: TurnOffer["extras"]): TurnOffer {
  const { secrets } = fight.rules;
  const all = optionsOf(fight, offeredTo(fight));
  const veiledOptions = all.filter((option) => secrets.isVeiled?.(fight.state, option));
  const veiled = [...new Set(veiledOptions.map(({ action }) => action.verb))];
  const others = all.filter(({ action }) => !veiled.includes(action.verb));
  const options = others.filter((option) => !option.secret && known.has(option.action.actor));
  const secret = options.length < others.length ? (["secret"] as const) : [];
  // The hand is always offered, since a button that came and went would say what it holds.
  const own = secrets.hands ? (["hand"] as const) : secret;
  // Whether the only open option is the first would say whether a secret one is better.
  const shown = options.length === 1 ? options.map((option) => ({ ...option, first: false })) : options;
  return { kind: "turn", stamp: fight.stamp, options: shown, veiled, extras: [...extras, ...own] };
}

/** The channel counts as an outsider of a locked table. Its own players still join through **My characters…**. */
function isClosedTo(fight: Fight, user: string | null): boolean {
  return user === null ? fight.details.lock !== undefined : isLockedOut(fight, user);
}

function lobbyOffer(fight: Fight, user: string | null): LobbyOffer {
  const { rules, state, openLibrary: library, stamp } = fight;
  const players = fight.rosterFor(null).filter(({ owner }) => owner !== null);
  const encounters = looksOfAll(library.encounters ?? []);
  const difficulty = rules.fitting?.difficultyOf(state);
  const entrants = new Map(rules.party(state).map((entrant) => [entrant.name, entrant]));
  const statsOf = (name: string) => {
    const stats = describeBlock(rules.creatureOf(state, name), { labels: rules.fieldLabels });
    const entrant = entrants.get(name);
    const edits = entrant && editsOf(fight, entrant);
    return { name, stats: edits ? say("lobby-edited", { stats, edits }) : stats, edits };
  };
  return {
    kind: "lobby",
    stamp,
    games: players.length > 0 ? [] : namesOf(RULE_SETS),
    encounters,
    encounter: looksOfAll(fight.library.encounters ?? []).find(
      ({ name }) => name === setupOf(fight)?.opening.encounter,
    ),
    joinable: isClosedTo(fight, user) ? [] : looksOfAll(rules.joinable(library)),
    isLocked: fight.details.lock !== undefined,
    spawnable: looksOfAll(rules.spawnable(library)),
    piloted: fight.viewerFor(null).piloted,
    difficulty,
    canFit:
      rules.fitting !== undefined && !difficulty && (fight.isFogged || fight.rosterFor(null).length > players.length),
    isFogged: fight.isFogged,
    forecast: describeForecast(fight),
    stats: players.map(({ name }) => statsOf(name)),
    seedHash: sha256(currentSeed(fight.details.dice)),
  };
}

function endingOffer(fight: Fight): EndingOffer | undefined {
  if (fight.rules.party(fight.state).length === 0) return undefined;
  const setup = setupOf(fight);
  const { encounter, adventure, expedition } = setup?.opening ?? {};
  const isAdventure = fight.adventuring !== undefined;
  // An adventure's scenes can be secret, but not its name.
  const all = looksOfAll((isAdventure ? fight.library.adventures : fight.openLibrary.encounters) ?? []);
  const at = all.findIndex(({ name }) => name === (adventure ?? encounter));
  const next = isAdventure
    ? nextAdventure(fight, [...all.slice(at + 1), ...all.slice(0, Math.max(0, at))])
    : all[(at + 1) % all.length];
  const canKeep = (isAdventure || fight.standing.winner !== null) && unkeptHeroes(fight).length > 0;
  return {
    kind: "ending",
    stamp: fight.stamp,
    canRematch: setup !== undefined,
    next,
    isAdventure,
    expedition: isAdventure && (expedition || !next) ? expeditionAfter(fight) : undefined,
    canKeep,
    lessons: lessonsIn(fight),
  };
}

function expeditionAfter(fight: Fight): EndingOffer["expedition"] {
  const { rules, state } = fight;
  const depth = depthFor(savedPartyOf(fight).map(({ hero }) => hero));
  return { rules: rules.name, depth, difficulty: rules.fitting?.difficultyOf(state) };
}

/** The first that is new to all of the party, or else to any of them. There is none once they have all finished every one. */
function nextAdventure(fight: Fight, others: readonly Described[]): Described | undefined {
  const party = savedPartyOf(fight).map(({ hero }) => hero);
  const veterans = (adventure: Described) => party.filter((hero) => hasFinished(hero, adventure)).length;
  return others.find((each) => veterans(each) === 0) ?? others.find((each) => veterans(each) < party.length);
}

/** An entry's other fields may be secrets, as an encounter's hidden enemies are. */
export function looksOfAll(entries: readonly Described[]): Described[] {
  return entries.map((entry) => ({ name: entry.name, ...looksOf(entry) }));
}
