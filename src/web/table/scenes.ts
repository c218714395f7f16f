// What a table shows while there is no fight to watch.
import type { Page } from "../../engine/game/adventure.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import type { LobbyOffer, View } from "../../fights/outcomes.ts";
import { endingLines } from "../../views/screens/ending.ts";
import { lobbyLines, nextStep } from "../../views/screens/lobby.ts";
import type { Wording } from "../../views/words/wording.ts";
import type { Illustration, Table } from "../protocol.ts";

/** The user who views a lobby, unless their link can choose nothing in one. */
export type Chooser = string | null;

/** The text of a scene or a lobby, less what its pieces, choices and title show anyway. */
export function linesBetweenFights(view: View, wording: Wording): Phrase[] | undefined {
  const { page, offer, cue } = view;
  if (offer?.kind === "lobby") {
    // Everybody is to see stats that a player has changed.
    const isEdited = offer.stats.some(({ stats }) => stats.key === "lobby-edited");
    // What the game is about helps only until somebody has picked it.
    const isPicked = view.scene.figures.length > 0;
    const needless = ["lobby-band-tools", !isEdited && "lobby-hero", isPicked && "lobby-heading"];
    const lines = lobbyLines(view, offer, wording).filter(({ key }) => !needless.includes(key));
    return [...lines, ...offer.forecast];
  }
  if (!page) return undefined;
  return [
    ...(page.isFirst ? [] : [page.title]),
    ...page.text.filter((line) => page.purchases.length === 0 || !listsWare(line)),
    ...cue.slice(1),
    ...(offer?.kind === "ending" ? [say("plain", { text: "" }), ...endingLines(view, offer)] : []),
  ];
}

function listsWare({ key, args }: Phrase): boolean {
  return key === "article-with-icon" ? listsWare(args?.text as Phrase) : key === "ware";
}

export function illustrationOf({ theme = "meadow", icon, ways, purchases }: Page): Illustration {
  const icons = [icon, ...[...purchases, ...(ways.length > 1 ? ways : [])].map((each) => each.icon)];
  return { theme, emoji: [...new Set(icons.flatMap((each) => each || []))] };
}

export function gatheringOf(view: View, chooser: Chooser, { plain }: Wording): Table["gathering"] {
  const { offer, page } = view;
  if (offer?.kind === "story" && page?.isFirst) {
    return { menu: plain(say("menu-hero")), isWaiting: page.heroes.length === 0 || hasYetToJoin(view, chooser) };
  }
  if (offer?.kind !== "lobby") return undefined;
  const { menu, isWaiting } = needOf(view, offer, chooser);
  return { menu: plain(menu), isWaiting };
}

/** A guest without a hero is asked to pick one before they are shown the way to begin. The GM may do without. */
export function hasYetToJoin({ gm, scene }: View, chooser: Chooser): boolean {
  return chooser !== null && chooser !== gm && !scene.figures.some(({ owner }) => owner === chooser);
}

/** What a lobby needs next from this viewer. */
export function needOf(
  view: View,
  offer: LobbyOffer,
  chooser: Chooser,
): { cue: Phrase; menu: Phrase; isWaiting: boolean } {
  const waiting = { cue: say("board-cue-wait"), menu: say("menu-join"), isWaiting: true };
  const joining = { ...waiting, cue: say("board-cue-join") };
  if (!chooser) return waiting;
  const cue = nextStep(view, offer);
  const lacksEnemies = cue.key === "lobby-next-encounter";
  if (lacksEnemies && chooser === view.gm) return { cue, menu: say("menu-encounter"), isWaiting: true };
  if (lacksEnemies && view.scene.figures.some(({ owner }) => owner === chooser)) return waiting;
  if (lacksEnemies || cue.key === "lobby-next-join" || hasYetToJoin(view, chooser)) return joining;
  // A GM's enemies may be hidden, so only the teams of battle lines can be counted.
  const { board } = view.scene;
  if (board.shape !== "lines" || board.teams.length > 1) return { cue, menu: say("menu-join"), isWaiting: false };
  if (chooser !== view.gm) return waiting;
  // A host who has not joined is most likely the guest's opponent.
  return view.scene.figures.some(({ owner }) => owner === chooser)
    ? { cue: say("board-cue-opponent"), menu: say("menu-spawn"), isWaiting: true }
    : joining;
}
