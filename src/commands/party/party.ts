import { firstOfEachName } from "../../engine/content.ts";
import { describeLevel } from "../../engine/game/growth.ts";
import { withIcon } from "../../engine/game/shelves.ts";
import type { Described } from "../../engine/names.ts";
import { groupsOf, type Phrase, type Series, say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { lastPartyHere } from "../../fights/party/last-party.ts";
import { heroesIn } from "../../fights/party/party.ts";
import { profileOf } from "../../fights/party/profiles.ts";
import { featsOf } from "../../heroes/feats.ts";
import { wordingOf } from "../../views/words/wording.ts";
import { type Command, command } from "../core/command.ts";

const MOST_LISTED = 12;

export const party: Command = command({
  name: "party",
  access: "anyone",
  options: {},
  run(context) {
    const fight = lastPartyHere(context);
    const heroes = fight ? heroesIn(fight) : [];
    if (!fight || heroes.length === 0) throw new UserError(say("party-none"));
    const members = heroes.map((hero) => ({ ...hero, ...profileOf(fight, hero) }));
    const lines = members
      .slice(0, MOST_LISTED)
      .flatMap(({ name, user, growth, notes }) => [
        say("party-hero", { name, user: { user: user.id }, level: describeLevel(growth ?? {}) }),
        ...notes,
      ]);

    const feats = featsOf(members.flatMap(({ character }) => character ?? [])).toReversed();
    const trophies = feats.filter(({ isWon }) => isWon).map(({ ending }) => ending);
    const text = wordingOf(fight.locale).lines([
      say("party-heading"),
      ...lines,
      ...unlisted(heroes),
      feats.length > 0 ? say("party-stories", { names: latestOf(feats) }) : say("party-no-stories"),
      ...(trophies.length > 0 ? [say("party-trophies", { names: latestOf(trophies) })] : []),
    ]);
    return context.tellPrivately([], { text });
  },
});

function latestOf(entries: readonly Described[]): Series {
  const all = firstOfEachName(entries);
  const listed = all.slice(0, MOST_LISTED).map(({ name, icon }) => withIcon(icon, say("plain", { text: name })));
  return groupsOf([...listed, ...unlisted(all)]);
}

function unlisted({ length }: readonly unknown[]): Phrase[] {
  return length > MOST_LISTED ? [say("party-more", { count: length - MOST_LISTED })] : [];
}
