import { type Arg, firstOf, groupsOf, listOf, type Phrase, say } from "../../engine/phrase.ts";
import { Fight } from "../../fights/fight.ts";
import { isDeserted, isLeftToBot } from "../../fights/stand-ins.ts";
import { offeredTo } from "../../fights/viewing/offers.ts";
import { lineWith, runTogether } from "../../views/words/text.ts";
import { wordingOf } from "../../views/words/wording.ts";
import { type Command, command } from "../core/command.ts";

/** Each has to be read to learn whom it waits for, and more would not fit in a message. */
const MOST_FIGHTS = 25;
const MOST_NAMES = 4;

export const combatList: Command = command({
  name: "combat list",
  access: "anyone",
  options: {},
  run(context) {
    const { services, store, settings, caller, wording } = context;
    const user = caller.user.id;
    const rows = store.fights.liveWith(caller.guild, user, MOST_FIGHTS + 1);
    const fights = rows
      .slice(0, MOST_FIGHTS)
      .map((row) => Fight.read(services, row, settings))
      .filter((fight) => fight.isPlayedBy(user))
      .sort((a, b) => Number(awaits(b, user)) - Number(awaits(a, user)));
    const lines = fights.flatMap((fight) => {
      const where = lineWith(
        { text: awaits(fight, user) ? "👉 " : "⏳ " },
        { text: fight.row.channel, refersTo: "channel" },
      );
      return runTogether([
        where,
        wordingOf({ ...fight.locale, language: wording.language }).lines([describeFight(fight, user)]),
      ]);
    });
    const heading = fights.length > 0 ? say("fights-heading") : say("fights-none");
    const cut = rows.length > MOST_FIGHTS ? [say("fights-newest", { most: MOST_FIGHTS })] : [];
    return context.tellPrivately([], { text: [...wording.lines([heading]), ...lines, ...wording.lines(cut)] });
  },
});

function awaits(fight: Fight, user: string): boolean {
  const seats = fight.standing.phase === "story" ? fight.rosterFor(user) : offeredTo(fight);
  // Where everybody is away, the fight does wait for them.
  return seats.some(
    (seat) => fight.userOf(seat) === user && (!isLeftToBot(seat) || isDeserted(fight.rules, fight.state)),
  );
}

function describeFight(fight: Fight, user: string): Phrase {
  const own = fight
    .rosterFor(user)
    .filter(({ owner, standIn }) => owner === user || standIn?.owner === user)
    .map(({ name, owner, standIn }) => (standIn && owner === user ? say("fights-away", { name }) : name));
  const parts = [...(fight.row.gm === user ? [say("fights-as-gm")] : []), ...firstOf(own, MOST_NAMES)];
  const call = awaits(fight, user) ? [say("fights-awaited")] : [];
  const game = fight.adventuring?.adventure.name ?? say(`game-${fight.rules.name}`);
  return say("plain", { text: groupsOf([...call, game, stageOf(fight), listOf(parts)]) });
}

function stageOf({ standing: { phase, round }, adventuring }: Fight): Arg {
  if (phase === "fight") return say("fights-round", { round });
  if (phase === "aftermath") return say("fights-aftermath");
  return adventuring?.page?.isFirst === false ? adventuring.scene : say("fights-not-started");
}
