// What a way with a `risk` says of itself before it is taken.

import { describePurse } from "../../engine/game/rulings.ts";
import { withIcon } from "../../engine/game/shelves.ts";
import { byName } from "../../engine/names.ts";
import { groupsOf, type Phrase, say } from "../../engine/phrase.ts";
import type { Adventure, ChoiceWay } from "./format.ts";

/** The reward is read from the scene that a win leads to, so it cannot differ from what is given. */
function describeRisk({ scenes }: Adventure, { risk, next }: ChoiceWay): Phrase | undefined {
  const scene = byName(next, scenes);
  if (!risk || !scene) return undefined;
  const { fight, roll } = scene;
  const won = (fight ?? roll)?.won;
  const { coins = 0, potions = 0 } = (won === undefined ? scene : byName(won, scenes))?.gift ?? {};
  const danger = fight
    ? say(`risk-fight-${risk}`)
    : roll
      ? say(`risk-roll-${risk}`, { need: roll.need })
      : say(`risk-way-${risk}`);
  const reward = coins + potions > 0 ? [say("risk-reward", { things: describePurse({ coins, potions }) })] : [];
  return say("plain", { text: groupsOf([danger, ...reward]) });
}

export function riskLines(adventure: Adventure, ways: readonly ChoiceWay[]): Phrase[] {
  return ways.flatMap((way) => {
    const text = describeRisk(adventure, way);
    return text ? withIcon(way.icon, say("risk-of-way", { way: way.label, text })) : [];
  });
}
