// What a link to the board may do of all that its user may. Whatever is not named here is refused.

import { BOARD_GUILD, type Call, type Caller, type LinkRights } from "../../engine/game/request.ts";
import { type Kind, readControlId } from "../../views/control-id.ts";
import type { Choice } from "../../views/message.ts";

interface Rights {
  /** A name that ends in a space stands for its whole group. */
  readonly commands: readonly string[];
  readonly taps: readonly Kind[];
}

/** None of these taps opens a form, so a child can type no text. */
const HERO: Rights = {
  commands: [
    ...["attack", "cast", "move", "use", "search", "pass", "concentrate", "release", "reload", "summon", "wait"],
    ...["react", "reactions", "draw", "recruit", "hint", "sheet", "loot", "adventure choose", "adventure buy"],
    "explore",
    "character learn",
    "party",
  ],
  taps: ["act", "page", "actors", "actor", "mine", "sheet", "loot", "scene", "learn", "more", "run", "now"],
};

/** All that is about the channel's game, and nothing of the server's or of what the user has saved. */
const PLAYER: Rights = {
  commands: [
    ...HERO.commands,
    ...["adventure ", "gm ", "combat new", "combat setup", "combat start", "combat rematch", "combat end"],
    ...["combat odds", "join", "leave", "spawn", "consent", "undo", "oops", "away", "back", "help"],
    ...["give", "band place", "character keep", "character rename"],
  ],
  taps: [
    ...HERO.taps,
    ...(["open", "adventure", "next", "game", "encounter", "join", "joins", "bring", "spawn", "spawns"] as const),
    ...(["auto", "start", "tool", "rule", "proxy", "sure", "agree", "decline"] as const),
  ],
};

/** Packs are changed by the editor's own requests, which ask `isPackKeeper`. These commands open what was made there. */
const EDITOR: Rights = { commands: ["combat new", "gm auto"], taps: [] };

const NONE: Rights = { commands: [], taps: [] };

const RIGHTS: Record<LinkRights["kind"], Rights> = {
  host: PLAYER,
  player: PLAYER,
  hero: HERO,
  watch: NONE,
  invite: NONE,
  editor: EDITOR,
};

export function linkMayRun({ link, guild }: Caller, { name, options }: Call): boolean {
  if (!link) return true;
  // `/join bring` takes a hero out of another channel's game. Only the board's own tables allow it, as they share a host.
  if (options.bring && guild !== BOARD_GUILD) return false;
  return RIGHTS[link.kind].commands.some((each) => (each.endsWith(" ") ? name.startsWith(each) : name === each));
}

export function linkMayTap({ link }: Caller, kind: Kind): boolean {
  return !link || RIGHTS[link.kind].taps.includes(kind);
}

export function linkMayChoose(caller: Caller, { id, call }: Choice): boolean {
  const kind = readControlId(id)?.kind;
  return kind !== undefined && linkMayTap(caller, kind) && (!call || linkMayRun(caller, call));
}
