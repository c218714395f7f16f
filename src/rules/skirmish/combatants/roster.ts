import { chosenIconOf } from "../../../engine/combatants/faces.ts";
import type { Order } from "../../../engine/game/orders.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { type Objection, refuse } from "../../../engine/refusal.ts";
import type { AnyPlay } from "../model/events.ts";
import { anyStands, isHurt, partyOf, purseOf, type Skirmish, type StatBlock, stands } from "../model/state.ts";

export function heroesOf<B extends StatBlock>({ creatures }: { creatures: readonly B[] }): B[] {
  return creatures.filter(({ hero }) => hero);
}

/** The GM may field a ready-made hero too, as a rival. */
export function enemiesOf<B extends StatBlock>({ creatures }: { creatures: readonly B[] }): B[] {
  return [...creatures.filter(({ hero }) => !hero), ...heroesOf({ creatures })];
}

/** The orders that would bring the same heroes into another fight. */
export function partyOrders(state: Skirmish): Order<"join">[] {
  return partyOf(state).flatMap((hero): Order<"join">[] => {
    const { owner, name, block, character } = hero;
    const saved = character === undefined ? undefined : { id: character, creature: block };
    const carries = saved ? undefined : Math.min(purseOf(hero), LIMITS.coins);
    const experience = Math.min((block.experience ?? 0) + (hero.earned ?? 0), LIMITS.experience);
    return owner
      ? [
          {
            verb: "join",
            user: { id: owner, name },
            character: block.name,
            saved,
            carries,
            ...(!saved && experience > 0 && { experience }),
            name,
            ...chosenIconOf(hero),
          },
        ]
      : [];
  });
}

export function checkStart(state: Skirmish): Objection {
  if (state.phase !== "setup") return refuse("already-started");
  if (!partyOf(state).some(stands)) return refuse("start-needs-hero");
  if (!anyStands(state, "enemies")) return refuse("start-needs-enemy");
  return undefined;
}

/** `/leave`. */
export function leave(play: AnyPlay, { user, who }: Order<"leave">): Objection {
  const leaving = play.state.combatants.filter(({ owner, name }) => owner === user.id && (who ?? name) === name);
  if (leaving.length === 0) return refuse("not-in-fight");
  for (const hero of leaving) {
    // Q10. Before the start, only a correction can have left anything to remember.
    const hasChanged =
      play.state.phase !== "setup" ||
      isHurt(hero) ||
      hero.potions !== hero.block.potions ||
      hero.gold !== 0 ||
      hero.marks.length > 0 ||
      hero.bought !== undefined ||
      hero.earned !== undefined ||
      hero.hasTraded;
    play.emit({ type: "departed", who: hero.id, why: "left", mayReturn: hasChanged && !hero.summoned });
  }
  return undefined;
}
