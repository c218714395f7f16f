import { firstOfEachName } from "../../engine/content.ts";
import { describeLevel } from "../../engine/game/growth.ts";
import { byName } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { orThrow, UserError } from "../../engine/user-error.ts";
import { learnInFight } from "../../fights/changing/gaining.ts";
import type { Lesson } from "../../fights/outcomes.ts";
import { lessonOf } from "../../fights/party/learning.ts";
import { type SavedHero, savedHeroesIn } from "../../fights/party/party.ts";
import { chooseAmong } from "../../fights/seats.ts";
import { libraryFor } from "../../guilds/library.ts";
import { learn, talentsOffered } from "../../heroes/talents.ts";
import { lessonsMessage } from "../../views/screens/lessons.ts";
import { type Command, command } from "../core/command.ts";
import type { Context } from "../core/context.ts";
import { text } from "../core/options.ts";
import { ownHeroesFor, wordingFor } from "../core/own-heroes.ts";
import { replyWith } from "../core/reply.ts";
import { suggestNames } from "../core/suggestions.ts";

export const characterLearn: Command = command({
  name: "character learn",
  access: "anyone",
  options: {
    talent: text("learn-talent", (context, { as }) => {
      const lessons = lessonsFor(context, ownHeroesFor(context));
      const meant = lessons.filter(({ hero }) => hero === as);
      return suggestNames(
        context,
        firstOfEachName((meant.length > 0 ? meant : lessons).flatMap(({ talents }) => talents)),
      );
    }),
    as: text("rename-as", (context) => suggestNames(context, ownHeroesFor(context))),
  },
  run(context, { talent: typed, as }) {
    const { store, caller } = context;
    const all = ownHeroesFor(context);
    if (all.length === 0) throw new UserError(say("learn-nobody"));
    const meant = as === undefined ? all : [orThrow(context.find(as, all, "hero"))];
    const lessons = lessonsFor(context, meant);
    if (lessons.length === 0)
      throw new UserError(
        say("learn-nothing"),
        ...meant.slice(0, 1).map(({ name, hero }) => say("label-by", { name, label: describeLevel(hero.creature) })),
      );
    if (typed === undefined) return replyWith(lessonsMessage([], lessons, wordingFor(context, all)));

    const { name } = orThrow(context.find(typed, firstOfEachName(lessons.flatMap(({ talents }) => talents)), "talent"));
    const offers = meant.flatMap((learner) => {
      const talent = byName(
        name,
        talentsOffered(learner.hero, libraryFor(store, caller.guild, learner.hero.rules).whole),
      );
      return talent ? { ...learner, talent } : [];
    });
    const [offer, another] = offers;
    if (!offer || another) throw chooseAmong(offers);
    if (context.hasOpenFight && savedHeroesIn(context.fight).has(offer.hero.id))
      return learnInFight(context, offer, offer.talent);
    learn(store, offer.hero, offer.talent);
    // A page on the board shows the next offer by itself.
    const next = caller.link ? [] : lessonsFor(context, ownHeroesFor(context));
    return replyWith(
      lessonsMessage([say("talent-learnt", { name: offer.name, talent: name })], next, wordingFor(context, all)),
    );
  },
});

function lessonsFor({ store }: Context, learners: readonly SavedHero[]): Lesson[] {
  return learners.flatMap((learner) => lessonOf(store, learner) ?? []);
}
