// The host's start page.

import { unlessBroken } from "../../app/own-work.ts";
import type { Context } from "../../commands/core/context.ts";
import { adventuresFor } from "../../commands/core/games.ts";
import type { Adventuring } from "../../engine/game/adventure.ts";
import { BOARD_GUILD } from "../../engine/game/request.ts";
import { byName } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { Fight } from "../../fights/fight.ts";
import { EXPEDITION_GAMES } from "../../fights/party/expeditions.ts";
import { finishedByCaller } from "../../fights/party/last-party.ts";
import { viewOf } from "../../fights/viewing/view.ts";
import { controlId, NO_STAMP } from "../../views/control-id.ts";
import { shortcut } from "../../views/screens/shortcuts.ts";
import { adventureChoice, expeditionChoice } from "../../views/screens/story.ts";
import { type Wording, wordingOf } from "../../views/words/wording.ts";
import type { Home, Listed } from "../protocol.ts";
import { withoutCall } from "./controls.ts";
import { titleOf } from "./table.ts";

const MOST_LISTED = 50;

export function homeOf(context: Context): Home {
  const { wording } = context;
  const finished = finishedByCaller(context, adventuresFor(context));
  const cardOf = (adventure: Adventuring["adventure"]) => {
    const choice = adventureChoice(adventure, {}, wording);
    return byName(adventure.name, finished) ? { ...choice, label: `${choice.label}\u00a0✅` } : choice;
  };
  return {
    adventures: [
      ...adventuresFor(context).map(cardOf),
      ...EXPEDITION_GAMES.map(({ name }) => expeditionChoice(name, {}, wording)),
    ].map(withoutCall),
    fight: withoutCall(shortcut("begin", NO_STAMP, wording)),
    warband: {
      ...withoutCall(shortcut("run_warband", NO_STAMP, wording)),
      note: wording.plain(say("board-warband-about")),
    },
    gm: (["quest", "seals"] as const).map((game) => ({
      ...withoutCall(shortcut(`run_${game}`, NO_STAMP, wording)),
      note: wording.plain(say(`game-${game}-about`)),
    })),
    tables: fightsOf(context).map((fight) => listed(fight, wordingOf({ ...fight.locale, language: wording.language }))),
  };
}

/**
 * A table that an earlier tap on the same choice opened, and that nobody has joined. It is used again, so that looking
 * around does not fill the start page with empty tables.
 */
export function untouchedTable(context: Context, choice: string): string | undefined {
  const { wording } = context;
  const openerOf = (adventure: Adventuring["adventure"], game: string) =>
    adventure.depth ? expeditionChoice(game, {}, wording) : adventureChoice(adventure, {}, wording);
  // A GM may have laid out a map with no hero on it yet, and that is not for the next game to take over.
  const isBare = ({ details, rules }: Fight) =>
    details.head.last === 1 &&
    (choice === controlId("open", NO_STAMP, `run_${rules.name}`) || choice === shortcut("begin", NO_STAMP, wording).id);
  const isWanted = (fight: Fight) =>
    fight.adventuring
      ? fight.adventuring.page?.isFirst && openerOf(fight.adventuring.adventure, fight.rules.name).id === choice
      : isBare(fight);
  return fightsOf(context).find(
    (fight) =>
      !fight.row.over &&
      fight.locale.language === wording.language &&
      isWanted(fight) &&
      fight.rosterFor(null).every(({ owner }) => owner === null),
  )?.row.channel;
}

function fightsOf({ services, store, settings }: Context): Fight[] {
  return store.fights
    .latestOfEach(BOARD_GUILD, MOST_LISTED)
    .flatMap((row) => unlessBroken(services, row, () => Fight.read(services, row, settings)) ?? []);
}

function listed(fight: Fight, wording: Wording): Listed {
  const { scene, standing, page, game } = viewOf(fight, null);
  const { phase, round } = standing;
  const status =
    page && !page.isFirst && phase !== "over"
      ? page.title
      : say(`status-${phase === "story" ? "setup" : phase}`, { game: say(`game-${game}`), round });
  return {
    id: fight.row.channel,
    ...titleOf(fight, wording),
    status: wording.plain(status),
    heroes: scene.figures.flatMap(({ name, icon, owner }) =>
      owner === null ? [] : { name: wording.name(name), icon },
    ),
    isOver: fight.row.over,
  };
}
