import type { Scene } from "../../../engine/game/scene.ts";
import { namesOf } from "../../../engine/names.ts";
import { allOf, type Phrase, say } from "../../../engine/phrase.ts";
import type { Viewer } from "../../../engine/viewer.ts";
import { coinsLeft } from "../../skirmish/ending/coins.ts";
import { describeGoal } from "../../skirmish/ending/goals.ts";
import { named, onSide } from "../../skirmish/model/state.ts";
import { knowsOf, knowsTurnOf } from "../../skirmish/model/unseen.ts";
import { describeSpellEffects } from "../../skirmish/view/portraits.ts";
import { activeAs, boardOf, figureOf, lootNotes, reachAs, sheetOf } from "../../skirmish/view/scene.ts";
import { faintedHeroes } from "../actions/khumaar.ts";
import { reachOf } from "../actions/movement.ts";
import { usesLeft } from "../actions/spells.ts";
import type { Fighter, Quest } from "../model/state.ts";
import { activeOf, heroesInOrder } from "../model/turns.ts";

export function scene(state: Quest, viewer: Viewer, withReach = false): Scene {
  const [heroes, enemies] = [heroesInOrder(state), onSide(state, "enemies")];
  const order = state.surprise ? [...enemies, ...heroes] : [...heroes, ...enemies];
  const active = activeAs(viewer, activeOf(state));
  const figures = order
    .filter((fighter) => knowsOf(viewer, fighter))
    .map((fighter) => figureOf(state, viewer, fighter, fighter === active, detailsOf(fighter)));
  const reach = withReach ? reachAs(state, viewer, active, reachOf) : [];
  const notes = [...(state.rematch && state.phase === "fight" ? [say("quest-watching")] : []), ...lootNotes(state)];
  return { figures, board: boardOf(state, viewer, reach), goal: describeGoal(state), notes };
}

function detailsOf({ block, essential }: Fighter): Phrase[] {
  return [...block.traits.map((trait) => say(`term-${trait}`)), ...(essential ? [say("field-essential")] : [])];
}

export function cue(state: Quest, viewer: Viewer): Phrase[] {
  if (state.phase === "aftermath") {
    const fainted = namesOf(faintedHeroes(state));
    const coins = coinsLeft(state);
    return [fainted.length > 0 ? say("quest-cue-heal", { names: allOf(fainted) }) : say("cue-loot", { coins })];
  }
  const active = activeOf(state);
  if (!active) return [];
  return [knowsTurnOf(viewer, active) ? say("cue-turn", { name: active.name }) : say("cue-gm")];
}

export function sheet(state: Quest, who: string, viewer: Viewer): Phrase[] {
  const fighter = named(state, who);
  const spells = fighter.spells.map((spell) => {
    const reach = say("quest-sheet-reach", { range: spell.range });
    const args = { spell: spell.name, effects: describeSpellEffects(spell), reach };
    if (spell.uses === undefined) return say("quest-sheet-ability", args);
    return say("quest-sheet-spell", { ...args, left: usesLeft(fighter, spell), uses: spell.uses });
  });
  return [...sheetOf(viewer, fighter), ...spells];
}
