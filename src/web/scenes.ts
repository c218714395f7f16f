// What a table shows while there is no fight to watch.
import type { Page } from "../engine/adventure.ts";
import { type Phrase, say } from "../engine/phrase.ts";
import type { View } from "../fights/outcomes.ts";
import { endingLines } from "../views/ending.ts";
import { nextStep } from "../views/lobby.ts";
import type { Wording } from "../views/wording.ts";
import type { Illustration, Table } from "./protocol.ts";

/** The pieces show how the heroes are, and the first scene's title is the table's own. */
export function sceneLines(view: View, { title, text, isFirst }: Page): Phrase[] {
  const ending = view.offer?.kind === "ending" ? [say("plain", { text: "" }), ...endingLines(view, view.offer)] : [];
  return [...(isFirst ? [] : [title]), ...text, ...view.cue.slice(1), ...ending];
}

export function illustrationOf({ theme = "meadow", icon, ways, purchases }: Page): Illustration {
  const icons = [icon, ...[...purchases, ...(ways.length > 1 ? ways : [])].map((each) => each.icon)];
  return { theme, emoji: [...new Set(icons.flatMap((each) => each || []))] };
}

export function gatheringOf(view: View, { plain }: Wording): Table["gathering"] {
  const { offer, page } = view;
  if (offer?.kind === "story" && page?.isFirst) {
    return { menu: plain(say("menu-hero")), isWaiting: page.heroes.length === 0 };
  }
  if (offer?.kind !== "lobby") return undefined;
  const { key } = nextStep(view, offer);
  const menu = plain(say(key === "lobby-next-encounter" ? "menu-encounter" : "menu-join"));
  return { menu, isWaiting: key !== "lobby-next-start" };
}
