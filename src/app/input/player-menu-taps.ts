import { checkAccess } from "../../commands/core/access.ts";
import type { Context } from "../../commands/core/context.ts";
import type { Reply } from "../../commands/core/reply.ts";
import { describeBlock } from "../../engine/combatants/stat-block.ts";
import { byName, type Described } from "../../engine/names.ts";
import { listOf, type Phrase, say } from "../../engine/phrase.ts";
import type { Fight } from "../../fights/fight.ts";
import { hasBands } from "../../fights/party/bands.ts";
import { type Joinable, joinableFor } from "../../fights/party/joinable.ts";
import { MOST_CHOICES } from "../../views/message.ts";
import { listMenu } from "../../views/screens/lobby.ts";
import { CALLS, MENU_ROOM, PlayerMenu, readMenuTap } from "../../views/screens/player-menu.ts";
import { tapBand } from "./band-taps.ts";
import { picked, withControls } from "./picks.ts";
import { toolMenu } from "./tool-taps.ts";

/** **My characters…**, and the private pages behind it. */
export function tapPlayerMenu(context: Context, detail: string): Reply {
  const { fight, wording } = context;
  const tap = readMenuTap(detail);
  const menu = new PlayerMenu(fight.stamp, wording);
  if (!tap) return firstPage(context, menu, Number(detail) || 0);

  switch (tap.step) {
    case "topics":
    case "topic": {
      const [characters, decks] = [fight.rules.joinable(fight.library), decksOf(fight)];
      const controls = menu.topics(fight.rules.name, characters, decks);
      if (tap.step === "topics") return context.tellPrivately([say("pick-topic")], { controls });
      const { name } = picked([...decks, ...characters], tap.subject);
      return withControls(context, CALLS.topic(name, fight.rules.name), controls);
    }
    case "players":
    case "player": {
      checkAccess(context, "gm");
      const players = playersOf(fight);
      const controls = menu.players(players);
      if (tap.step === "players") {
        return context.tellPrivately([players.size > 0 ? say("pick-player") : say("no-players-yet")], { controls });
      }
      const users = [...players.keys()].map((name) => ({ name }));
      return withControls(context, CALLS.player(picked(users, tap.subject).name), controls);
    }
    default:
      return tapBand(context, menu, tap);
  }
}

/** Whom the caller can join as, from the `first` on. */
function firstPage(context: Context, menu: PlayerMenu, first: number): Reply {
  const { fight, caller, wording } = context;
  const tools = toolMenu(context);
  const room = MENU_ROOM - tools.length * MOST_CHOICES.menu;
  const listed = joinableFor(context).map((each, index) => {
    // A server may have thousands, and only this page's are worded.
    const stats = index >= first && index < first + room ? statsOf(each, fight) : undefined;
    return stats ? { ...each, description: wording.plain(stats) } : each;
  });
  const canArrange = hasBands(fight) && fight.standing.phase === "setup";
  const controls = [
    ...listMenu("join", listed, first, fight.stamp, wording, room),
    ...tools,
    menu.buttons({ canArrange, isGm: caller.user.id === fight.row.gm }),
  ];
  return context.tellPrivately([say("pick-character")], { controls });
}

/** A ready-made band has none, and keeps its description. */
function statsOf({ name, hero, band }: Joinable, { rules, library }: Fight): Phrase | undefined {
  if (band) return say("plain", { text: listOf(band.present.map((member) => member.name ?? member.character)) });
  const block = hero?.creature ?? (byName(name, library.bands ?? []) ? undefined : byName(name, library.creatures));
  return block && describeBlock(block, { labels: rules.fieldLabels });
}

function decksOf({ rules, library }: Fight): readonly Described[] {
  return rules.shelves(library).find(({ kind }) => kind === "deck")?.entries ?? [];
}

/** Each player but the GM, with the name of one of their combatants. */
function playersOf(fight: Fight): Map<string, string> {
  const { gm } = fight.row;
  const players = new Map<string, string>();
  for (const { owner, name } of fight.rosterFor(gm)) {
    if (owner !== null && owner !== gm && !players.has(owner)) players.set(owner, name);
  }
  return players;
}
