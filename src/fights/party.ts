import type { Entrant } from "../engine/orders.ts";
import type { Phrase } from "../engine/phrase.ts";
import { say } from "../engine/phrase.ts";
import type { Takings } from "../engine/rule-set.ts";
import { characterWithId } from "../heroes/characters.ts";
import { describeEdits } from "../heroes/edits.ts";
import { purseIn, settle } from "../heroes/purse.ts";
import type { Fight } from "./fight.ts";

// The players' heroes in a fight, and the saved characters behind them.

/** The name that each saved hero has in the fight, by their id. */
export function savedHeroesIn({ rules, state }: Fight): Map<number, string> {
  return new Map(
    rules.party(state).flatMap(({ saved, character, name = character }) => (saved ? [[saved.id, name]] : [])),
  );
}

/** What sets somebody's saved character apart from their class, besides what they have won. */
export function editsOf(fight: Fight, { saved }: Entrant): Phrase | undefined {
  const character = saved && characterWithId(fight.services.store, fight.row.guild, saved.id);
  return character && describeEdits(character, saved.creature, fight.library);
}

/** What the table is told of an edited character. */
export function tellEdits(fight: Fight, name: string): Phrase[] {
  const entrant = fight.rules.party(fight.state).find((each) => each.name === name);
  const edits = entrant && editsOf(fight, entrant);
  return edits ? [say("edited-character", { name, edits })] : [];
}

/** Pays or takes back whatever the fight now owes saved heroes, and tells their purses. */
export function payHeroes(fight: Fight): Phrase[] {
  const { rules, state, details, row, services } = fight;
  const isDue = fight.adventuring || fight.standing.phase === "over";
  const takings = (isDue && rules.takings?.(state, details.kept ?? [])) || [];
  const told: Phrase[] = [];
  const ids = new Set([...details.paid, ...takings].map(({ character }) => character));
  details.paid = [...ids].map((id) => {
    const [paid, due] = [sumFor(id, details.paid), sumFor(id, takings)];
    const hero =
      JSON.stringify(paid) === JSON.stringify(due) ? undefined : characterWithId(services.store, row.guild, id);
    if (!hero) return paid;
    const now = settle(services.store, hero, paid, due);
    const { coins, potions } = purseIn(hero.creature);
    const purse = { coins: coins + now.coins - paid.coins, potions: potions + now.potions - paid.potions };
    told.push(say("character-purse", { name: hero.name, ...purse }));
    return now;
  });
  return told;
}

function sumFor(character: number, all: readonly Takings[]): Required<Takings> {
  const own = all.filter((takings) => takings.character === character);
  const sum = (field: "coins" | "potions") => own.reduce((total, takings) => total + takings[field], 0);
  return { character, coins: sum("coins"), potions: sum("potions"), bought: own.flatMap(({ bought = [] }) => bought) };
}
