// The heading of a table and the text under it, from those of the channel's screen.

import { byName } from "../../engine/names.ts";
import { groupsOf, type Key, type Phrase, say } from "../../engine/phrase.ts";
import type { View } from "../../fights/outcomes.ts";
import type { Message } from "../../views/message.ts";
import { detailsForTurn } from "../../views/screens/screen.ts";
import { lineWith, plainText, type Text } from "../../views/words/text.ts";
import type { Wording } from "../../views/words/wording.ts";
import { type Chooser, hasYetToJoin, linesBetweenFights, needOf } from "./scenes.ts";

/** The cues that name slash commands, each with the board's own wording of it. */
const UNTYPED: Partial<Record<Key, Key>> = {
  "cue-loot": "board-cue-loot",
  "warband-cue-drawn": "board-cue-drawn",
  "seals-cue-upkeep": "board-cue-upkeep",
};

export function untyped(cue: Phrase): Phrase {
  return { ...cue, key: UNTYPED[cue.key] ?? cue.key };
}

export function headingOf(
  view: View,
  { turn = [] }: Partial<Message>,
  { isAwaited, chooser }: { isAwaited: boolean; chooser: Chooser },
  wording: Wording,
): Text {
  const { offer, cue, actor = "" } = view;
  if (offer?.kind === "lobby") return wording.lines([needOf(view, offer, chooser).cue]);
  if (offer?.kind === "story" && offer.page.isFirst && hasYetToJoin(view, chooser))
    return wording.lines([say("scene-cue-join")]);
  return isAwaited && cue[0]?.key === "cue-turn"
    ? lineWith({ text: wording.plain(say("board-your-turn", { name: actor })) })
    : turn;
}

export function textOf(view: View, { turn = [], screen }: Partial<Message>, wording: Wording): Text {
  const { foot = [] } = screen ?? {};
  const own = linesBetweenFights(view, wording);
  // The small print has the hash of the dice's seed.
  if (own) return [...wording.lines(own), ...foot.filter(({ style }) => style === "small")];
  const hero = byName(view.actor ?? "", view.scene.figures);
  if (view.standing.phase === "fight" && view.cue[0]?.key === "cue-turn" && hero?.owner) {
    // The heading has their name, and their card above it their life.
    const text = groupsOf([say("round-began", { round: view.standing.round }), ...detailsForTurn(hero)]);
    return [...wording.lines([say("plain", { text })]), ...foot.slice(1)];
  }
  const heading = plainText(turn);
  return foot.filter((line) => !heading || !plainText([line]).endsWith(heading));
}
