import { describeGains, looksOfTalent } from "../../engine/game/growth.ts";
import { say } from "../../engine/phrase.ts";
import { libraryFor } from "../../guilds/library.ts";
import { levelToLearn, talentsOffered } from "../../heroes/talents.ts";
import type { Store } from "../../storage/store.ts";
import type { Fight } from "../fight.ts";
import type { Lesson } from "../outcomes.ts";
import { type SavedHero, savedPartyOf } from "./party.ts";

export function lessonsIn(fight: Fight): Lesson[] {
  return savedPartyOf(fight).flatMap((learner) => lessonOf(fight.services.store, learner) ?? []);
}

export function lessonOf(store: Store, { name, hero }: SavedHero): Lesson | undefined {
  const level = levelToLearn(hero);
  if (level === undefined) return undefined;
  const library = libraryFor(store, hero.guild, hero.rules).whole;
  const talents = talentsOffered(hero, library).map((talent) => {
    const { description, ...looks } = looksOfTalent(talent, library);
    return {
      ...looks,
      note: description ? say("plain", { text: description }) : describeGains(talent, library, hero.rules.fieldLabels),
    };
  });
  return talents.length > 0 ? { hero: name, character: hero.id, level, talents } : undefined;
}
