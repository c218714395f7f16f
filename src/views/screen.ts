import type { Arg, Phrase } from "../engine/phrase.ts";
import { allOf, groupsOf, say } from "../engine/phrase.ts";
import type { Health } from "../engine/viewer.ts";
import { describeHealth } from "../engine/viewer.ts";
import type { Screen, Status } from "../fights/outcomes.ts";
import { offerRows } from "./controls.ts";
import { endingLines } from "./ending.ts";
import { lobbyLines, nextStep } from "./lobby.ts";
import type { Message } from "./message.ts";
import { pageCue, pageLines } from "./story.ts";
import { pictureOf } from "./tracker.ts";
import type { Wording } from "./wording.ts";
import { wordingOf } from "./wording.ts";

// The channel's newest message, which has all that a player needs.

/** With the line above it that calls a player, a message has at most 16 lines. */
const MOST_LINES = 15;
const MOST_HEARTS = 8;

interface Occasion {
  readonly story?: string;
  /** Lines to end with. */
  readonly notes?: readonly Phrase[];
  readonly continues?: boolean;
  /** The users who are reminded. Otherwise it calls whoever is awaited. */
  readonly reminded?: readonly string[];
}

/** The screen, after a message with the start of its story if that is too long. */
export function screenMessages(
  screen: Screen,
  { story = "", notes = [], continues, reminded }: Occasion = {},
): Message[] {
  const { status, offer, awaited } = screen;
  const wording = wordingOf(status.locale);
  const isLobby = offer?.kind === "lobby";
  const seedHash = isLobby || offer?.kind === "story" ? offer.seedHash : undefined;
  const hash = seedHash ? [say("seed-promised", { hash: seedHash })] : [];
  const foot = wording.lines([...footOf(screen, wording), ...notes, ...hash]);
  const wantsForecast = isLobby && offer.canFit && offer.stats.size > 0 && offer.forecast.length === 0;
  const told = story.split("\n").filter(Boolean);
  // The foot says these again.
  const repeated = [
    ...hash,
    say("round-began", { round: status.standing.round }),
    ...(status.page ? [status.page.title] : []),
  ].map(wording.markdown);
  const lines = told.filter((line, index) => !((index === told.length - 1 || status.page) && repeated.includes(line)));

  const room = Math.max(0, MOST_LINES - countLines(foot) - (wantsForecast ? 2 : 1));
  const [earlier, latest] = lines.length > room ? splitStory(lines, room, wording, status) : [[], lines];
  const users = reminded ?? [awaited ?? []].flat();
  const isOver = status.standing.phase === "over";
  const message: Message = {
    private: false,
    tone: isOver ? "ending" : "story",
    text: paragraphs(latest.join("\n"), foot),
    turn: wording.lines(turnOf(screen)),
    ping:
      users.length > 0
        ? {
            users,
            text: wording.markdown(
              say(reminded ? "ping-reminder" : "ping-awaited", { user: allOf(users.map((user) => ({ user }))) }),
            ),
          }
        : undefined,
    picture: status.page ? undefined : pictureOf(status, wording),
    rows: offerRows(offer, wording),
    screen: {
      story: (isLobby ? told.slice(earlier.length) : latest).join("\n"),
      foot,
      wantsForecast,
      lasting: isOver || notes.length > 0 || offer?.kind === "story",
      continues: continues && earlier.length === 0 ? (isLobby ? "lobby" : "turn") : undefined,
    },
  };
  return earlier.length > 0 ? [{ private: false, tone: "story", text: earlier.join("\n") }, message] : [message];
}

/** A story is cut where the scene or the round begins if it can be, so that neither part starts in the middle of something. */
function splitStory(lines: string[], room: number, wording: Wording, { standing, page }: Status): [string[], string[]] {
  if (page) return [lines, []];
  const start = lines.lastIndexOf(wording.markdown(say("round-began", { round: standing.round })));
  const at = Math.max(start, lines.length - room);
  return [lines.slice(0, at), lines.slice(at)];
}

/** A screen in the place of the one before it, which had this story. There is none if both would be too long. */
export function continued(story: string, message: Message): Message | undefined {
  const { screen } = message;
  if (!screen?.continues) return undefined;
  // A lobby shows how things stand, and needs no story of how they came to.
  if (screen.continues === "lobby")
    return { ...message, text: screen.foot, screen: { ...screen, story: "", lasting: true } };
  const whole = [story, screen.story].filter(Boolean).join("\n");
  const text = paragraphs(whole, screen.foot);
  return countLines(text) > MOST_LINES ? undefined : { ...message, text, screen: { ...screen, story: whole } };
}

/** A lobby with one more line, which goes before its small print. */
export function withLine(message: Message, line: string): Message {
  return { ...message, text: message.text.replace(/\n(?=-# [^\n]*$)/, () => `\n${line}\n`) };
}

/** What is left of a screen once a newer one has come. */
export function remainsOf({ text, screen }: Message): string {
  return !screen || screen.lasting ? text : screen.story || (screen.foot.split("\n")[0] ?? "");
}

/** What stands outside the embed: who has won, what the lobby waits for, or whose turn it is. */
function turnOf({ status, offer }: Screen): Phrase[] {
  if (offer?.kind === "lobby") return [nextStep(status, offer)];
  if (offer?.kind === "story") return [pageCue(offer.page)];
  if (status.page && status.standing.phase === "over") return [say("adventure-over")];
  return status.standing.phase === "over" && status.result
    ? [say("status-winner", { winner: status.result })]
    : status.cue.slice(0, 1);
}

function footOf({ status, offer, actor }: Screen, wording: Wording): Phrase[] {
  if (offer?.kind === "lobby") return [...lobbyLines(status, offer, wording), ...offer.forecast];
  const ending = offer?.kind === "ending" ? endingLines(status, offer) : undefined;
  if (status.page && status.cue.length === 0)
    return [...pageLines(status, status.page), ...(ending ? [say("plain", { text: "" }), ...ending] : [])];
  if (ending) return ending;
  const { cue, standing, scene } = status;
  const [first, ...others] = cue;
  if (!first || standing.phase !== "fight") return [...cue];
  const figure = scene.figures.find(({ name }) => name === actor);
  const own = figure ? [say("plain", { text: groupsOf([heartsOf(figure.health), ...figure.details]) })] : [];
  return [
    say("screen-heading", { round: standing.round, cue: first }),
    ...own,
    ...others,
    ...(scene.goal ? [scene.goal] : []),
  ];
}

function heartsOf(health: Health): Arg {
  const { life, most = Number.POSITIVE_INFINITY } = health;
  if (typeof life !== "number" || Math.max(life, most) > MOST_HEARTS)
    return say("screen-life", { life: describeHealth(health) });
  return "❤️".repeat(life) + "🤍".repeat(Math.max(0, most - life));
}

function paragraphs(...texts: string[]): string {
  return texts.filter(Boolean).join("\n\n");
}

function countLines(text: string): number {
  return text.split("\n").length;
}
