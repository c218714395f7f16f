import { isDeepStrictEqual } from "node:util";
import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { characterWithId, type OwnCharacter } from "../../heroes/characters.ts";
import { originOf } from "../../heroes/edits.ts";
import { noteFeat } from "../../heroes/feats.ts";
import { lossesOf, purseIn } from "../../heroes/purse.ts";
import { noteWhereabouts } from "../../heroes/whereabouts.ts";
import type { Entry } from "../../storage/tables/entries.ts";
import type { Change } from "../change.ts";
import type { Fight } from "../fight.ts";
import { followRenaming, keepAllHeroes, keepGiftedHeroes } from "./keeping.ts";
import { entrantsIn, savedHeroesIn, savedPartyOf } from "./party.ts";
import { payHeroes } from "./paying.ts";
import { editsOf, tellEdits } from "./profiles.ts";

// A fight plays with copies of saved heroes. This keeps the heroes and their copies in step.

/** A single fight pays when it closes, and says so. An adventure lasts for weeks, and so pays as it goes. */
export function settleWithHeroes(change: Change, kind: Entry["kind"]): void {
  const { fight } = change;
  const isOver = fight.standing.phase === "over";
  if (!fight.row.over) fight.details.areKeptByName = undefined;
  followRenaming(change);
  if (fight.adventuring && isOver) keepAllHeroes(fight);
  if (!fight.adventuring && isOver) keepGiftedHeroes(fight);
  const { purses, levels, short } = payHeroes(fight);
  const spender = short.find(({ id }) => change.mustPay.includes(id));
  if (spender) throw new UserError(say("give-spent-elsewhere", { name: spender.name }));
  if (!fight.adventuring && isOver !== fight.row.over) change.story.push(...purses);
  change.story.push(...levels);
  if (!fight.adventuring) return;
  noteFeats(fight);
  const party = savedHeroesIn(fight);
  for (const { character } of fight.details.paid) {
    const hero = characterWithId(fight.services.store, fight.row.guild, character);
    if (!hero) continue;
    const name = party.get(character);
    noteWhereabouts(fight.services.store, hero, fight.row, name !== undefined && !isOver);
    // An undo or a control is never replayed, so it must have no events.
    if (name !== undefined && kind !== "undo" && kind !== "control") outfit(change, name, hero);
  }
}

/** Between fights, an adventure's copy gets what the hero has gained or spent elsewhere. */
export function outfit(change: Change, who: string, hero: OwnCharacter): void {
  const { fight, events } = change;
  if (fight.standing.phase !== "story") return;
  const before = events.length;
  const { model } = originOf(hero, fight.library);
  change.order(
    { verb: "outfit", who, purse: purseIn(hero.creature), won: hero.won, lost: lossesOf(hero), class: model?.name },
    fight.library,
  );
  const entrant = events.length > before && entrantsIn(fight).find(({ name }) => name === who);
  const edits = entrant ? tellEdits(who, editsOf(fight, entrant)) : [];
  // A hero who has just joined has had theirs told.
  change.story.push(...edits.filter((line) => !change.story.some((told) => isDeepStrictEqual(told, line))));
}

/** An ending counts for all who are in the party then. An adventure that is given up has no winner, and counts for nobody. */
export function noteFeats(fight: Fight): void {
  const { adventuring, standing, row, details, services } = fight;
  if (!adventuring || (standing.phase !== "over" && !row.over)) return;
  const { description: _, ...adventure } = adventuring.adventure;
  const ending = standing.phase === "over" && standing.winner ? adventuring.trail.at(-1) : undefined;
  const feat = ending && { ...adventure, fight: row.id, isWon: standing.winner === "heroes", ending };
  const party = savedPartyOf(fight).map(({ hero }) => hero.id);
  for (const { character } of details.paid) {
    const hero = characterWithId(services.store, row.guild, character);
    if (hero) noteFeat(services.store, hero, row.id, party.includes(character) ? feat : undefined);
  }
}
