import { freshNames } from "../../engine/names.ts";
import type { Place } from "../../geometry/place.ts";
import { windUpOf } from "../skirmish/actions/wind-ups.ts";
import { layout } from "../skirmish/model/field.ts";
import { isAsleep, isInSight, isMet } from "../skirmish/model/fog.ts";
import { freeName, kindOf, unhidden } from "../skirmish/model/naming.ts";
import { type Combatant, onSide, type Skirmish, stands } from "../skirmish/model/state.ts";
import { isUnseen } from "../skirmish/model/unseen.ts";
import type { AnyEvent, FogPlay } from "./events.ts";
import type { PlainGame } from "./game.ts";
import { partysView } from "./sight.ts";

// Who sees whom. Each event is told from the state just before it, so sight is brought up to date after every event
// that may change it.

/** `entered` is not among these. Newcomers are looked at together, once they all have their names. */
const CHANGES_SIGHT: ReadonlySet<string> = new Set([
  "moved",
  "placed",
  "door-opened",
  "thing-revealed",
  "terrain-changed",
  "revealed",
  "reappeared",
  "started",
  "rematch-began",
]);

/** A play in which the party and its enemies notice each other as soon as they can. */
export function watchful(game: PlainGame, play: FogPlay): FogPlay {
  const emit: FogPlay["emit"] = (event) => {
    play.emit(event);
    if (!CHANGES_SIGHT.has(event.type)) return;
    const { type, to }: AnyEvent = event;
    // A door opens before anybody is seen through it.
    const isInDoor = type === "moved" && to !== undefined && layout(play.state.field).stopsSight(to);
    if (!isInDoor) look(game, play);
  };
  return { ...play, emit };
}

/** Emits who has come into sight, left it or woken. It returns whether anybody has woken. */
export function look(game: PlainGame, play: FogPlay): boolean {
  const { state } = play;
  if (!state.fog) return false;
  const { awake, mover } = state.fog;
  const isInView = partysView(state);
  const seesSomebody = (at: Place) => isInView(at) && partysView(state, (hero) => !isUnseen(hero))(at);
  const sighted: Combatant[] = [];
  for (const enemy of onSide(state, "enemies")) {
    const { id: who, at } = enemy;
    const was = isInSight(state, enemy);
    // The invisible stay in or out of sight as they were, since a change would show where they are.
    const is = !enemy.hidden && (isUnseen(enemy) ? was : isInView(at) || (was && staysKnown(game, state, enemy)));
    if (is && !was) sighted.push(enemy);
    // The party knows where it has left an enemy behind, but not where one has gone.
    if (was && !is) play.emit({ type: "lost-sight", who, lead: mover === "heroes" ? at : undefined });
    if (state.phase === "fight" && stands(enemy) && isAsleep(state, enemy) && seesSomebody(at))
      play.emit({ type: "woke", who });
  }
  for (const [index, enemy] of sighted.entries()) {
    if (!isMet(state, enemy)) renumber(play, enemy, sighted.slice(index));
    play.emit({ type: "sighted", who: enemy.id });
  }
  return state.fog.awake !== awake;
}

/** The fallen stay where they lie, and the places of a wind-up stay marked. */
function staysKnown(game: PlainGame, state: Skirmish, enemy: Combatant): boolean {
  return !stands(enemy) || windUpOf(state, enemy) !== undefined || Boolean(game.isTracked?.(state, enemy));
}

/** Enemies are numbered as they are met, since a Goblin 4 would tell of three more. */
function renumber(play: FogPlay, enemy: Combatant, among: readonly Combatant[]): void {
  const { state } = play;
  const kind = kindOf(enemy);
  const alike = among.filter((other) => !isMet(state, other) && kindOf(other) === kind);
  const [name = kind] = freshNames(kind, alike.length, unhidden(state));
  if (name === enemy.name) return;
  freeName(play, name);
  play.emit({ type: "renamed", who: enemy.id, name });
}
