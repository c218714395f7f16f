import { NO_DEEDS } from "../../../engine/combatants/deeds.ts";
import { describeBlock } from "../../../engine/combatants/stat-block.ts";
import { badgesOf, describeMarks, marksOnSheet, statusesOn } from "../../../engine/effects/marks.ts";
import type { ReportedCombatant } from "../../../engine/game/report.ts";
import type { Seat } from "../../../engine/game/rule-set.ts";
import type { Figure, MapBoard, Spot, Tile } from "../../../engine/game/scene.ts";
import { allOf, type Phrase, say } from "../../../engine/phrase.ts";
import { describeHealth, type Viewer } from "../../../engine/viewer.ts";
import { type Place, placeName, spotOf } from "../../../geometry/place.ts";
import { isInDanger } from "../actions/wind-ups.ts";
import { coinsLeft } from "../ending/coins.ts";
import { goalBadgesOf, roundsToHold } from "../ending/goals.ts";
import { type Senses, threatenedPlaces } from "../enemies/intents.ts";
import { describeKey, fits, isConcealed } from "../model/field.ts";
import { type Combatant, isOfParty, onSide, purseOf, type Skirmish, sideNumberOf, stands } from "../model/state.ts";
import { knowsOf, knowsPlace, knowsTurnOf } from "../model/unseen.ts";
import { healthAs } from "./narration.ts";
import { characterBadgesOf, characterLines, intentionOf, isPlayedByBot } from "./portraits.ts";

export function rosterOf(state: Skirmish, viewer: Viewer): Seat[] {
  return state.combatants.filter((combatant) => knowsOf(viewer, combatant));
}

/** Whoever has the turn, if the viewer may know that. */
export function activeAs<C extends Combatant>(viewer: Viewer, active: C | undefined): C | undefined {
  return active && knowsTurnOf(viewer, active) ? active : undefined;
}

/** Where the active combatant can go. It is worked out without those whose place is a secret, who would show as gaps in it. */
export function reachAs<C extends Combatant, State extends Skirmish<C>>(
  state: State,
  viewer: Viewer,
  active: C | undefined,
  reachOf: (state: State, mover: C) => readonly Place[],
): readonly Place[] {
  const combatants = state.combatants.filter((other) => knowsPlace(state, viewer, other));
  return active && combatants.includes(active) ? reachOf({ ...state, combatants }, active) : [];
}

/** Somebody whom the viewer knows of. `details` come after the ones that every skirmish shows. */
export function figureOf(state: Skirmish, viewer: Viewer, of: Combatant, active: boolean, details: Phrase[]): Figure {
  const isHero = of.side === "heroes";
  const coins = isOfParty(of) ? purseOf(of) : of.gold;
  const intent = intentionOf(state, viewer, of);
  const isLocated = knowsPlace(state, viewer, of);
  return {
    name: of.name,
    side: sideNumberOf(of),
    // Deeds are shown only at the end, since they include the wounds of the hidden.
    deeds: (state.phase === "over" ? of.deeds : undefined) ?? NO_DEEDS,
    coins: of.gold,
    icon: of.block.icon,
    owner: of.owner,
    badges: [...goalBadgesOf(state, of), ...characterBadgesOf(of), ...badgesOf(of.marks)],
    ...(of.marks.length > 0 && { statuses: statusesOn(of) }),
    health: healthAs(viewer, of),
    down: !stands(of),
    active,
    at: isLocated ? spotOf(of.at) : null,
    intent,
    details: [
      ...(isLocated && stands(of) && isInDanger(state, of) ? [say("detail-in-danger")] : []),
      ...(of.champion ? [say(`choice-${of.champion}`)] : []),
      ...(intent ? [intent.words] : []),
      ...(of.hidden ? [say("detail-hidden")] : []),
      ...(of.ally ? [say("detail-ally")] : []),
      ...(of.standIn && of.owner ? [say("detail-away")] : []),
      ...describeMarks(of.marks),
      ...(isHero && of.potions > 0 ? [say("detail-potions", { count: of.potions })] : []),
      ...(coins > 0 ? [say("detail-coins", { count: coins })] : []),
      ...details,
    ],
  };
}

type MutableTile = { -readonly [Key in keyof Tile]: Tile[Key] };

/** `seals` is for ground that magic has changed. */
export function boardOf(
  state: Skirmish,
  viewer: Viewer,
  reach: readonly Place[],
  seals: ReadonlyMap<Place, Tile["seal"]> = new Map(),
): MapBoard {
  const { field, piles, goal } = state;
  const isOpen = state.phase === "setup" || state.phase === "fight";
  const tiles = new Map<Place, MutableTile>();
  const tileAt = (place: Place): MutableTile => {
    const tile = tiles.get(place) ?? spotOf(place);
    tiles.set(place, tile);
    return tile;
  };
  for (const place of field.walls) tileAt(place).wall = true;
  for (const place of field.raised) tileAt(place).raised = true;
  for (const place of field.ladders) tileAt(place).ladder = true;
  for (const place of field.openDoors ?? []) tileAt(place).openDoor = true;
  for (const { at, element } of field.elements) tileAt(at).elements = [...(tileAt(at).elements ?? []), element];
  for (const thing of field.things ?? []) {
    if (!isConcealed(thing)) tileAt(thing.at).thing = thing.kind;
    else if (viewer.isGm) Object.assign(tileAt(thing.at), { thing: thing.kind, concealed: true });
    if (viewer.isGm && thing.kind === "chest" && thing.key) tileAt(thing.at).hasKey = true;
  }
  if (isOpen && goal?.reach !== undefined) tileAt(goal.reach).goal = true;
  for (const { at, coins } of piles) tileAt(at).coins = (tileAt(at).coins ?? 0) + coins;
  for (const [place, seal] of seals) tileAt(place).seal = seal;
  for (const place of state.windUps?.flatMap(({ places }) => places) ?? []) tileAt(place).marked = true;
  return {
    shape: field.shape,
    columns: field.columns,
    rows: field.rows,
    theme: field.theme,
    tiles: [...tiles.values()],
    countdown: isOpen ? roundsToHold(state) : undefined,
    reach: reach.map(spotOf),
  };
}

/** The keys that may still be of use, and the coins that lie about. */
export function lootNotes(state: Skirmish): Phrase[] {
  const { keys = [], things = [] } = state.field;
  const useful = keys.filter((key) => things.some((thing) => thing.kind === "locked-door" && fits(key, thing.key)));
  if (state.phase === "fight" && useful.length > 0)
    return [say("keys-carried", { keys: allOf([...new Set(useful)].map(describeKey)) })];
  return state.piles.length > 0 ? [say("coins-lying", { coins: coinsLeft(state) })] : [];
}

/** How every sheet begins. Weapons and spells are left to the lines that follow, which have one each. */
export function sheetOf(viewer: Viewer, combatant: Combatant): Phrase[] {
  const health = healthAs(viewer.isGm ? { ...viewer, livesInWords: false } : viewer, combatant);
  const { name, block, potions } = combatant;
  const life = describeHealth(health);
  return [
    say("sheet-heading", { name, life }),
    describeBlock(
      { ...block, potions, coins: purseOf(combatant) },
      { without: ["life", "weapons", "spells", "tactic", "phases"] },
    ),
    ...marksOnSheet(combatant),
    ...characterLines(combatant),
  ];
}

export function reportOf(state: Skirmish, viewer: Viewer, combatant: Combatant): ReportedCombatant {
  const { name, life, at, gold, potions } = combatant;
  const intent = isPlayedByBot(viewer, combatant) && { intent: intentionOf(state, viewer, combatant)?.target ?? null };
  return { name, life, at: placeName(at), down: !stands(combatant), gold, potions, ...intent };
}

/** `RuleSet.threats`, for the enemies whom a person plays. */
export function threatsOf<C extends Combatant, State extends Skirmish<C>>(
  senses: Senses<State, C>,
): (state: State, viewer: Viewer) => Spot[] {
  return (state, viewer) => {
    const enemies = onSide(state, "enemies").filter((enemy) => !isPlayedByBot(viewer, enemy));
    return state.phase === "fight" && enemies.length > 0 ? threatenedPlaces(state, senses, enemies).map(spotOf) : [];
  };
}
