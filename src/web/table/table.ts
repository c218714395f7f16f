import { hasGivenUpScreen, hasGmScreen, screenId } from "../../app/gm-screen/ids.ts";
import { linkMayTap } from "../../app/input/link-rights.ts";
import type { Context } from "../../commands/core/context.ts";
import type { Seat } from "../../engine/game/rule-set.ts";
import { byName, namesOf } from "../../engine/names.ts";
import { groupsOf, say } from "../../engine/phrase.ts";
import { requestsOf } from "../../fights/consent.ts";
import type { Fight } from "../../fights/fight.ts";
import { isLockedOut } from "../../fights/lock.ts";
import type { View } from "../../fights/outcomes.ts";
import { recapOf } from "../../fights/recap.ts";
import { setupOf } from "../../fights/setup.ts";
import { viewOf, withPicked } from "../../fights/viewing/view.ts";
import { controlId, digest, readControlId } from "../../views/control-id.ts";
import type { Choice, Message } from "../../views/message.ts";
import { lessonIn } from "../../views/screens/lessons.ts";
import { outcomeMessages } from "../../views/screens/outcomes.ts";
import { screenMessages } from "../../views/screens/screen.ts";
import { shortcut } from "../../views/screens/shortcuts.ts";
import { tokensOf } from "../../views/tokens.ts";
import { paragraphs, plainText } from "../../views/words/text.ts";
import { type Wording, wordingOf } from "../../views/words/wording.ts";
import type { Note, Piece, Step, Table } from "../protocol.ts";
import { aimsOf } from "./aims.ts";
import { headingOf, textOf, untyped } from "./captions.ts";
import { ownOffer, usableControls } from "./controls.ts";
import { forGm, gmScreenOf, undoOfEnding } from "./gm.ts";
import { mapOf } from "./map.ts";
import { People } from "./people.ts";
import { gatheringOf, illustrationOf } from "./scenes.ts";
import { stepsOf } from "./steps.ts";

type Role = Table["role"];

/** The caller's table, and what has happened at it since an entry of its fight. It shows the turn of whoever is `picked`. */
export function tableOf(context: Context, role: Role, since: number, picked?: Seat): { table: Table; steps: Step[] } {
  if (!context.fightIfAny) return { table: emptyTable(context, role), steps: [] };
  const { fight, caller } = context;
  const user = role === "watch" ? null : caller.user.id;
  const isGm = user !== null && hasGmScreen(context);
  const usual = viewOf(fight, user, { since, withPlaces: user !== null });
  const own = picked ? withPicked(fight, usual, picked) : usual;
  const seen = isGm ? forGm(context, own) : own;
  const view = {
    ...seen,
    cue: seen.cue.map(untyped),
    offer: user === null ? seen.offer : ownOffer(context, seen.offer),
  };
  const { page } = view;
  const wording = wordingOf(view.locale);
  const people = new People(context);
  const [screen = {}]: Partial<Message>[] = screenMessages(view);
  const { picture, controls } = screen;
  const pieces = piecesOf(context, view, user, wording, people);
  const isAwaited = user !== null && view.offer?.kind === "turn" && view.offer.options.length > 0;
  const chooser = role === "hero" || isLockedOut(fight, caller.user.id) ? null : user;
  const hint = shortcut("hint", view.stamp, wording).id;
  const isAmongPlayers = view.scene.board.shape === "lines" && pieces.every(({ isHero }) => isHero);
  const isWanted = ({ id }: Choice) => {
    // A hint is for whoever has something to decide, and is about the first who may act.
    if (id === hint) return isAwaited && own === usual;
    const kind = readControlId(id)?.kind;
    // Where all teams are players', the bot has nobody to play.
    if (kind === "auto") return !isAmongPlayers;
    // The GM's screen has a better way to add enemies than a lobby's menu.
    return !(isGm && kind?.startsWith("spawn"));
  };
  const table: Table = {
    language: wording.language,
    role,
    phase: view.standing.phase,
    title: titleOf(fight, wording).title,
    heading: plainText(people.named(headingOf(view, screen, { isAwaited, chooser }, wording))),
    isAwaited,
    text: people.named(paragraphs(wording.lines(recapOf(fight)), textOf(view, screen, wording))),
    gathering: gatheringOf(view, chooser, wording),
    pieces,
    map: picture && mapOf(picture, pieces, wording),
    isShop: view.offer?.kind === "story" && user !== null && view.offer.page.purchases.length > 0,
    illustration: page && illustrationOf(page),
    isLevelUp: page && user !== null && lessonIn(view.offer) !== undefined,
    controls: usableControls(context, [...(controls ?? []), ...undoOfEnding(context)], isWanted),
    aims: user === null ? [] : aimsOf(view, wording),
    requests: requestsOf(fight).flatMap((request) =>
      outcomeMessages(request).map((message) =>
        noteOf(context, people, message, () => request.awaiting.includes(caller.user.id)),
      ),
    ),
    gm: isGm ? gmScreenOf(context, view) : undefined,
    wayToScreen: linkMayTap(caller, "rule") && hasGivenUpScreen(context) ? screenId(context, "back") : undefined,
  };
  return { table, steps: stepsOf(view.happened, wording, people) };
}

export function noteOf(
  context: Context,
  people: People,
  { tone, text, controls }: Message,
  isWanted: (choice: Choice) => boolean,
): Note {
  const named = people.named(text);
  // If all that it said was to type a command, it still has to say something.
  const shown = named.length === 0 && text.length > 0 ? context.wording.lines([say("link-may-not")]) : named;
  return { tone, text: shown, controls: usableControls(context, controls, isWanted) };
}

/** The adventure, or else the encounter, or else a fight in its game. */
export function titleOf(fight: Fight, wording: Wording): { title: string; icon: string } {
  const { adventure } = fight.adventuring ?? {};
  if (adventure) return { title: wording.name(adventure.name), icon: adventure.icon || "📖" };
  const encounter = setupOf(fight)?.opening.encounter;
  return {
    title: encounter
      ? wording.name(encounter)
      : wording.plain(say("board-fight", { game: say(`game-${fight.rules.name}`) })),
    icon: "⚔️",
  };
}

function emptyTable({ wording }: Context, role: Role): Table {
  const heading = wording.plain(say("board-empty"));
  const nothing = { text: [], pieces: [], controls: [], aims: [], requests: [] };
  return { language: wording.language, role, phase: "empty", title: "", heading, isAwaited: false, ...nothing };
}

function piecesOf(
  { fight, caller }: Context,
  view: View,
  user: string | null,
  wording: Wording,
  people: People,
): Piece[] {
  const own = namesOf(fight.rosterFor(user).filter((seat) => user !== null && fight.isDecidedBy(seat, user)));
  const hasSheets = linkMayTap(caller, "sheet");
  return tokensOf(view.scene.figures, wording.name).map((token) => {
    const { name, owner, details, health } = token;
    const purse = byName(name, view.page?.heroes ?? []);
    const life = typeof health.life === "number" ? say("board-lives", { count: health.life }) : health.life;
    return {
      ...token,
      owner: null,
      details: [],
      shownName: wording.name(name),
      life: wording.plain(life),
      about: plainText(people.named(wording.lines([say("plain", { text: groupsOf(details) })]))),
      player: people.nameOf(owner),
      purse: purse && { coins: purse.coins, potions: purse.potions },
      isHero: owner !== null,
      isOwn: own.includes(name),
      sheet: hasSheets ? controlId("sheet", { ...view.stamp, moment: 0 }, digest(name)) : undefined,
    };
  });
}
