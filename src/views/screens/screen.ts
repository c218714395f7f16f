import { isDeepStrictEqual } from "node:util";
import type { Figure } from "../../engine/game/scene.ts";
import type { Line } from "../../engine/game/story.ts";
import { type Arg, allOf, groupsOf, type Key, type Phrase, say } from "../../engine/phrase.ts";
import { describeHealth, type Health } from "../../engine/viewer.ts";
import type { View } from "../../fights/outcomes.ts";
import type { Message } from "../message.ts";
import { paragraphs, type Text, type TextLine } from "../words/text.ts";
import { type Wording, wordingOf } from "../words/wording.ts";
import { offerControls } from "./controls.ts";
import { endingLines } from "./ending.ts";
import { lessonCue, lessonIn, lessonLines } from "./lessons.ts";
import { lobbyLines, nextStep } from "./lobby.ts";
import { pageCue, pageLines } from "./story.ts";
import { pictureOf } from "./tracker.ts";

// The screen: the channel's newest message, which has all that a player needs.

/** With the line above it that calls a player, a message has at most 16 lines. */
const MOST_LINES = 15;
/** A scene has no map under it. */
const MOST_SCENE_LINES = 24;
const MOST_HEARTS = 8;
/** These do not help with choosing what to do in a turn. */
const ONLY_ON_TRACKER: readonly Key[] = ["detail-coins", "seals-detail-initiative"];

interface Occasion {
  readonly story?: readonly Line[];
  /** Lines to end with. */
  readonly notes?: readonly Phrase[];
  readonly continues?: boolean;
  /** The users who are reminded. Otherwise it calls whoever is awaited. */
  readonly reminded?: readonly string[];
}

/** The screen, after a message with the start of its story if that is too long. */
export function screenMessages(view: View, { story = [], notes = [], continues, reminded }: Occasion = {}): Message[] {
  const { offer, awaited, standing, page } = view;
  const wording = wordingOf(view.locale);
  const isLobby = offer?.kind === "lobby";
  const seedHash = isLobby || offer?.kind === "story" ? offer.seedHash : undefined;
  // Only the message that opens a fight has the hash.
  const isPromised = seedHash && story.some(({ key }) => key === "seed-promised");
  const hash = isPromised ? [say("seed-promised", { hash: seedHash })] : [];
  const foot = wording.lines([...footOf(view, story, wording), ...lessonLinesOf(view), ...notes, ...hash]);
  const wantsForecast = isLobby && offer.canFit && offer.stats.length > 0 && offer.forecast.length === 0;
  const told = wording.story(story);
  // The foot says these again.
  const repeated = wording.lines([
    ...hash,
    say("round-began", { round: standing.round }),
    ...(page ? [page.title] : []),
  ]);
  const isRepeated = (line: TextLine) => repeated.some((each) => isDeepStrictEqual(each, line));
  const lines = told.filter((line, index) => !((index === told.length - 1 || page) && isRepeated(line)));
  if (lines.at(-1)?.spans.length === 0) lines.pop();
  const room = Math.max(0, (page ? MOST_SCENE_LINES : MOST_LINES) - Math.max(1, foot.length) - (wantsForecast ? 2 : 1));
  const [earlier, latest] = lines.length > room ? splitStory(lines, room, wording, view) : [[], lines];

  const users = reminded ?? [awaited ?? []].flat();
  const user = allOf(users.map((user) => ({ user })));
  // The line above says whose turn it is, so the call is only a mention. One user may be playing a whole family's
  // heroes.
  const call = reminded ? say("ping-reminder", { user }) : say("plain", { text: user });
  const isOver = standing.phase === "over";
  const message: Message = {
    private: false,
    tone: isOver ? "ending" : "story",
    text: paragraphs(latest, foot),
    turn: wording.lines(turnOf(view)),
    ping: users.length > 0 ? { users, text: wording.lines([call]) } : undefined,
    picture: page ? undefined : pictureOf(view, wording),
    controls: offerControls(offer, wording),
    screen: {
      story: isLobby ? told.slice(earlier.length) : latest,
      foot,
      wantsForecast,
      lasting: isOver || notes.length > 0 || offer?.kind === "story",
      continues: continues && earlier.length === 0 ? (isLobby || page?.isFirst ? "lobby" : "turn") : undefined,
    },
  };
  return earlier.length > 0 ? [{ private: false, tone: "story", text: earlier }, message] : [message];
}

/** A story is cut where the scene or the round begins if it can be, so that neither part starts in the middle of something. */
function splitStory(lines: Text, room: number, wording: Wording, { standing, page }: View): [Text, Text] {
  if (page) return [lines, []];
  const [heading] = wording.lines([say("round-began", { round: standing.round })]);
  const at = Math.max(
    lines.findLastIndex((line) => isDeepStrictEqual(line, heading)),
    lines.length - room,
  );
  return [lines.slice(0, at), lines.slice(at)];
}

/**
 * A screen in the place of the one before it. There is none if both would be too long. After a restart only the old
 * one's text is known, and its story is all but the last paragraph.
 */
export function continued(old: Pick<Message, "text" | "screen">, message: Message): Message | undefined {
  const { screen } = message;
  if (!screen?.continues) return undefined;
  // A lobby shows how things stand, and needs no story of how they came to. The seed's hash must stay.
  if (screen.continues === "lobby") {
    const text = [...screen.foot, ...old.text.filter(isSmallPrint)];
    return { ...message, text, screen: { ...screen, story: [], lasting: true } };
  }
  const lastGap = old.text.findLastIndex(({ spans }) => spans.length === 0);
  const whole = [...(old.screen?.story ?? old.text.slice(0, Math.max(0, lastGap))), ...screen.story];
  const text = paragraphs(whole, screen.foot);
  const most = message.picture ? MOST_LINES : MOST_SCENE_LINES;
  return text.length > most ? undefined : { ...message, text, screen: { ...screen, story: whole } };
}

/** A lobby with one more line, which goes before its small print. */
export function withLine(message: Message, line: Text): Message {
  const end = message.text.findLastIndex((each) => !isSmallPrint(each)) + 1;
  return { ...message, text: message.text.toSpliced(end, 0, ...line) };
}

function isSmallPrint({ style }: TextLine): boolean {
  return style === "small";
}

/** What is left of a screen once a newer one has come. */
export function remainsOf({ text, screen }: Message): Text {
  if (!screen || screen.lasting) return text;
  return screen.story.length > 0 ? screen.story : screen.foot.slice(0, 1);
}

/** What stands outside the embed: who has won, what the lobby waits for, or whose turn it is. */
function turnOf(view: View): Phrase[] {
  const { offer } = view;
  if (offer?.kind === "lobby") return [nextStep(view, offer)];
  // After a single fight this line is the only one that says who has won, so a talent takes it only in an adventure.
  const lesson = view.page && lessonIn(offer);
  if (lesson) return [lessonCue(lesson)];
  if (offer?.kind === "story") return [pageCue(offer.page)];
  if (view.page && view.standing.phase === "over") return [say("adventure-over")];
  return view.standing.phase === "over" && view.result
    ? [say("status-winner", { winner: view.result })]
    : view.cue.slice(0, 1);
}

function footOf(view: View, story: readonly Line[], wording: Wording): Phrase[] {
  const { offer, actor } = view;
  if (offer?.kind === "lobby") return [...lobbyLines(view, offer, wording), ...offer.forecast];
  const ending = offer?.kind === "ending" ? endingLines(view, offer) : undefined;
  if (view.page && view.cue.length === 0)
    return [...pageLines(view, view.page, story), ...(ending ? [say("plain", { text: "" }), ...ending] : [])];
  if (ending) return ending;
  const { cue, standing, scene } = view;
  const [first, ...others] = cue;
  if (!first || standing.phase !== "fight") return [...cue];
  const figure = scene.figures.find(({ name }) => name === actor);
  const details = figure ? detailsForTurn(figure) : [];
  const own =
    figure && groupsOf([say("screen-actor", { name: figure.name, life: heartsOf(figure.health) }), ...details]);
  // The line above the message has just said whose turn it is.
  const lines = own && first.key === "cue-turn" ? [own] : [first, ...(own ? [own] : [])];
  // The map marks the goal, so after the first round its words come once a round, and with a reminder.
  const recallsGoal = standing.round === 1 || story.length === 0 || story.some(({ key }) => key === "round-began");
  return [
    ...lines.map((text, index) =>
      index === 0 ? say("screen-heading", { round: standing.round, cue: text }) : say("plain", { text }),
    ),
    ...others,
    ...(scene.goal && recallsGoal ? [scene.goal] : []),
  ];
}

export function detailsForTurn({ details }: Figure): Phrase[] {
  return details.filter(({ key }) => !ONLY_ON_TRACKER.includes(key));
}

function lessonLinesOf({ offer }: View): Phrase[] {
  const lesson = lessonIn(offer);
  return lesson ? [say("plain", { text: "" }), ...lessonLines(lesson)] : [];
}

function heartsOf(health: Health): Arg {
  const { life, most = Number.POSITIVE_INFINITY } = health;
  if (typeof life !== "number" || Math.max(life, most) > MOST_HEARTS)
    return say("screen-life", { life: describeHealth(health) });
  return "❤️".repeat(life) + "🤍".repeat(Math.max(0, most - life));
}
