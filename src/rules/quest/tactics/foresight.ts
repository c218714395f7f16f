import type { Force, Foresight, Idea } from "../../../engine/game/foresight.ts";
import { say } from "../../../engine/phrase.ts";
import { named } from "../../skirmish/model/state.ts";
import { keepsToIntent } from "../../skirmish/tactics/conduct.ts";
import { foresightOf, mayHoldBack, moveIdeas } from "../../skirmish/tactics/foresight.ts";
import { chanceOf } from "../actions/attack.ts";
import { POTION_LIVES } from "../actions/healing.ts";
import { usesLeft } from "../actions/spells.ts";
import { apply } from "../model/events.ts";
import type { Fighter, Quest } from "../model/state.ts";
import { options } from "../turns/options.ts";
import { footingOf } from "./footing.ts";

export const FORESIGHT: Foresight<Quest> = { ...foresightOf(apply, weigh), steps: 250_000, rounds: 4, ideas };

/** A potion costs a turn, and so is worth less than its lives. A spell that is kept counts as a life, up to so many uses. */
const KEPT = { potion: POTION_LIVES / 2, spell: 0.7, uses: 2 };

/** A fighter is weighed against a usual foe, who has two dice to defend with, and two or three to attack. */
function weigh(fighter: Fighter): Pick<Force, "harm" | "endurance"> {
  const { attack, defence } = fighter.block;
  const spells = fighter.spells.reduce(
    (sum, spell) => sum + (spell.uses ? Math.min(usesLeft(fighter, spell), KEPT.uses) : 0),
    0,
  );
  const hit = Math.max(0.1, (chanceOf(2, defence) + chanceOf(3, defence)) / 2);
  return {
    harm: Math.max(0.2, chanceOf(attack, 2)),
    endurance: (fighter.life + KEPT.potion * fighter.potions) / hit + KEPT.spell * spells,
  };
}

function ideas(state: Quest, name: string): Idea[] {
  const actor = named(state, name);
  const legal = options(state, name);
  const all: Idea[] = [
    ...legal.filter(({ action: { verb }, unlisted }) => !["move", "pass", "search"].includes(verb) && !unlisted),
    ...moveIdeas(state, actor, legal, footingOf(state, actor)),
    ...(mayHoldBack(state)
      ? [{ action: { verb: "pass", actor: name }, reason: say("why-let-them-come") } as const]
      : []),
  ];
  return all.filter(({ action }) => keepsToIntent(state, action));
}
