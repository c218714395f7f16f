import { total } from "../../engine/dice.ts";
import { onSide } from "../skirmish/state.ts";
import type { Fighter, Quest, QuestPlay } from "./state.ts";

/** Q2: a hero rolls 2d6. Enemies do not roll. */
export function rollInitiative(play: QuestPlay, hero: Fighter): void {
  const roll = play.dice.roll(2);
  play.emit({ type: "initiative", who: hero.id, value: total(roll), roll });
}

export function rollAllInitiative(play: QuestPlay): void {
  for (const hero of onSide(play.state, "heroes")) rollInitiative(play, hero);
}

/** Q3: Fury first. Q2: then the highest roll, and on a tie whoever joined first. */
export function heroesInOrder(state: Quest): Fighter[] {
  const fury = (hero: Fighter) => Number(hero.block.traits.includes("fury"));
  return onSide(state, "heroes").sort(
    (a, b) => fury(b) - fury(a) || (b.initiative ?? 0) - (a.initiative ?? 0) || a.id - b.id,
  );
}
