import type { Board, Figure, TeamBanner } from "../../engine/game/scene.ts";
import { cut } from "../../engine/names.ts";
import { groupsOf, listOf, type Phrase, say } from "../../engine/phrase.ts";
import { describeHealth } from "../../engine/viewer.ts";
import type { View } from "../../fights/outcomes.ts";
import { spotName } from "../../geometry/place.ts";
import type { Diagram, Message, Picture } from "../message.ts";
import { symbolsIn, textMap } from "../text-map.ts";
import { type Token, tokensOf } from "../tokens.ts";
import { lineWith, paragraphs, plainText, runTogether, type Text } from "../words/text.ts";
import { type Wording, wordingOf } from "../words/wording.ts";
import { pageLines } from "./story.ts";

/** How much is said of each combatant. A crowded fight falls back on the later ones. */
const DETAIL = [
  { details: true, nameLength: 99 },
  { details: false, nameLength: 99 },
  { details: false, nameLength: 16 },
  { details: false, nameLength: 0 },
];

/** A longer message is no overview any more. It counts each mention as a long name. */
const MOST_CHARACTERS = 4600;

/** The round, the order, lives, conditions and the map. */
export function statusMessage(view: View, withDiagram: boolean): Message {
  const wording = wordingOf(view.locale);
  const tone = view.standing.phase === "over" ? "ending" : "info";
  if (view.page)
    return { private: view.isPrivate, tone, text: wording.lines([...pageLines(view, view.page), ...view.cue]) };
  const { board, figures, goal, notes } = view.scene;
  const tokens = tokensOf(figures, wording.name);
  const diagram = withDiagram ? diagramOf(board, tokens, wording) : undefined;
  const [head, foot] = [
    wording.lines(headingOf(view)),
    wording.lines([...(goal ? [goal] : []), ...notes, ...view.cue]),
  ];
  let text: Text = [];
  for (const detail of DETAIL) {
    const lineOf = (token: Token) => figureLine(token, detail, withDiagram, wording);
    const list =
      board.shape === "lines" ? teamLists(board.teams, tokens, lineOf, withDiagram, wording) : tokens.flatMap(lineOf);
    text = paragraphs(head, list, foot);
    if (plainText(text).length + (diagram?.map.length ?? 0) <= MOST_CHARACTERS) break;
  }
  return {
    private: view.isPrivate,
    tone,
    text,
    turn: wording.lines(view.cue.slice(0, 1)),
    diagram,
    picture: pictureOf(view, wording),
  };
}

/** The tracker is posted under the lobby, whose controls a second map would push off a phone's screen. */
export function trackerMessage(view: View, withDiagram: boolean): Message {
  // A scene's text would stand in the channel twice.
  if (view.page) return statusMessage({ ...view, page: { ...view.page, text: [] } }, false);
  if (view.standing.phase !== "setup") return statusMessage(view, withDiagram);
  return { ...statusMessage(view, false), picture: undefined };
}

function headingOf({ game, gm, piloted, result, standing: { phase, round } }: View): Phrase[] {
  return [
    say(`status-${phase === "story" ? "setup" : phase}`, { game: say(`game-${game}`), round }),
    piloted ? say("status-gm-piloted", { gm: { user: gm } }) : say("status-gm", { gm: { user: gm } }),
    ...(result ? [say("status-winner", { winner: result })] : []),
  ];
}

function placeOf({ at }: Figure): string | undefined {
  return at ? spotName(at) : undefined;
}

function lifeMark({ down, dead }: Token): string {
  if (dead) return "💀";
  return down ? "💫" : "❤️";
}

/** As the map shows them: a picture by their icon if they have one, and a map in text by their label. */
function faceOf({ icon, label }: Token, withLabel: boolean): Text[] {
  return [withLabel || !icon ? lineWith({ text: label, code: true }) : [], icon ? lineWith({ text: icon }) : []];
}

function figureLine(
  token: Token,
  { details, nameLength }: (typeof DETAIL)[number],
  withLabel: boolean,
  wording: Wording,
): Text {
  const { active, down, owner } = token;
  const name = cut(wording.name(token.name), nameLength).trimEnd();
  const who = runTogether([
    active ? lineWith({ text: "▶️" }) : [],
    ...faceOf(token, withLabel),
    name ? lineWith({ text: name, strong: active, struck: down && !active }) : [],
    lineWith({ text: lifeMark(token) }),
    wording.lines([describeHealth(token.health)]),
  ]);
  const extras = [...(token.exposed ? [say("legend-exposed")] : []), ...token.details];
  const more = details ? [...(owner ? [{ user: owner }] : []), ...(extras.length > 0 ? [listOf(extras)] : [])] : [];
  const parts = [placeOf(token) ?? [], more].flat();
  return runTogether([who, wording.lines([say("plain", { text: groupsOf(parts) })])], " · ");
}

function teamLists(
  teams: readonly TeamBanner[],
  tokens: readonly Token[],
  lineOf: (token: Token) => Text,
  withDiagram: boolean,
  wording: Wording,
): Text {
  const lists = teams.map(({ name, gold, cards, out, details }, side) => {
    const heading = say(out ? "status-team-out" : "status-team", { number: side + 1, name, gold, cards });
    const members = tokens.filter((token) => token.side === side);
    // A team of one player names them once.
    const [owner, ...others] = new Set(members.map(({ owner }) => owner));
    const sole = owner && others.length === 0 ? [say("plain", { text: { user: owner } })] : [];
    const lines = members.flatMap((token) => lineOf(sole.length > 0 ? { ...token, owner: null } : token));
    return [...wording.lines([say("plain", { text: groupsOf([heading, ...sole, ...details]) })]), ...lines];
  });
  const order = tokens
    .filter(({ down }) => !down)
    .map(({ icon, label, name }) => (icon && !withDiagram ? icon + (/\d+$/.exec(name) ?? "") : label));
  return paragraphs(...lists, wording.lines(order.length > 0 ? [say("status-order", { labels: listOf(order) })] : []));
}

function diagramOf(board: Board, tokens: readonly Token[], wording: Wording): Diagram {
  const map = textMap(board, tokens);
  const legend = symbolsIn(map).map(({ symbol, meaning }) =>
    runTogether([lineWith({ text: symbol, code: true }), wording.lines([say(`legend-${meaning}`)])]),
  );
  return { map, legend: runTogether(legend, " · ") };
}

/** A map with nobody on it. */
export function mapParts(board: Board, wording: Wording, withDiagram: boolean): Pick<Message, "picture" | "diagram"> {
  return {
    picture: { board, tokens: [], traces: [], alt: altOf(board, wording) },
    diagram: withDiagram ? diagramOf(board, [], wording) : undefined,
  };
}

export function pictureOf({ scene: { board, figures }, traces }: View, wording: Wording): Picture {
  const describe = (figure: Figure) =>
    [wording.name(figure.name), placeOf(figure), figure.intent ? wording.plain(figure.intent.words) : []]
      .flat()
      .join(" ");
  const placed = figures.filter(({ at }) => at).map(describe);
  const alt = `${altOf(board, wording)} ${placed.join(", ")}`.trimEnd();
  return { board, traces, tokens: tokensOf(figures, wording.name), alt };
}

function altOf({ shape, columns, rows }: Board, wording: Wording): string {
  return wording.plain(say(`alt-${shape}`, { columns, rows }));
}
