import type { Content } from "../../engine/content.ts";
import { D6 } from "../../engine/dice.ts";
import { byName } from "../../engine/names.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { Refusal } from "../../engine/refusal.ts";
import { doorFaultsOf } from "../skirmish/doors.ts";
import { type Adventure, type AdventureScene, exitsOf } from "./format.ts";
import type { Game } from "./journey.ts";
import { stageFor } from "./staging.ts";

/** The rolls and doors that no party could get past. Only a new pack is asked, so that a stored one still opens. */
export function deadEndsOf(
  game: Game,
  { name, scenes }: Adventure,
  content: Content,
): { path: string[]; phrase: Phrase }[] {
  const inReach = scenes.slice(0, 1).flatMap((first) => reachedFrom(first, scenes));
  return scenes.flatMap((scene) => {
    const { fight, roll } = scene;
    const stage = fight && stageFor(game, { content, houseRules: [] }, fight);
    const phrases = fight && stage && !(stage instanceof Refusal) ? doorFaultsOf(stage.state.field, fight) : [];
    const isStuck = inReach.includes(scene) && !reachedFrom(scene, scenes).some(({ ending }) => ending);
    if (roll && isStuck && possibleExitsOf(scene).length === 1) {
      phrases.push(say("adventure-roll-certain", { need: roll.need, least: roll.dice, most: roll.dice * D6 }));
    }
    return phrases.map((phrase) => ({ path: [name, scene.name], phrase }));
  });
}

function reachedFrom(start: AdventureScene, scenes: readonly AdventureScene[]): AdventureScene[] {
  const reached = new Set([start]);
  for (const scene of reached) for (const name of possibleExitsOf(scene)) reached.add(byName(name, scenes) ?? scene);
  return [...reached];
}

function possibleExitsOf(scene: AdventureScene): string[] {
  if (!scene.roll) return exitsOf(scene).map(({ to }) => to);
  const { dice, need, won, lost } = scene.roll;
  return [...(need <= dice * D6 ? [won] : []), ...(need > dice ? [lost] : [])];
}
