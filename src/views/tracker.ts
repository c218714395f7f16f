import { placeAt, placeName } from "../board/place.ts";
import { cut } from "../engine/names.ts";
import { listOf, type Phrase, say } from "../engine/phrase.ts";
import type { Board, Figure, TeamBanner } from "../engine/scene.ts";
import { describeHealth } from "../engine/viewer.ts";
import type { Status } from "../fights/outcomes.ts";
import { CAPACITY, type Message, type Picture } from "./message.ts";
import { pageLines } from "./story.ts";
import { symbolsIn, textMap } from "./text-map.ts";
import { type Token, tokensOf } from "./tokens.ts";
import { escapeMarkdown, type Wording, wordingOf } from "./wording.ts";

/** How much is said of each combatant. A crowded fight falls back on the later ones. */
const DETAIL = [
  { details: true, nameLength: 99 },
  { details: false, nameLength: 99 },
  { details: false, nameLength: 16 },
  { details: false, nameLength: 0 },
];

/** The round, the order, lives, conditions and the map, within one message's room. */
export function statusMessage(status: Status, withDiagram: boolean): Message {
  const wording = wordingOf(status.locale);
  const tone = status.standing.phase === "over" ? "ending" : "info";
  if (status.page)
    return { private: status.isPrivate, tone, text: wording.lines([...pageLines(status, status.page), ...status.cue]) };
  const { board, figures, goal, notes } = status.scene;
  const tokens = tokensOf(figures, wording.name);
  const diagram = withDiagram ? diagramOf(board, tokens, wording) : undefined;
  const [head, foot] = [
    wording.lines(headingOf(status)),
    wording.lines([...(goal ? [goal] : []), ...notes, ...status.cue]),
  ];
  let text = "";
  for (const detail of DETAIL) {
    const lineOf = (token: Token) => figureLine(token, detail, withDiagram, wording);
    const list =
      board.shape === "lines"
        ? teamLists(board.teams, tokens, lineOf, withDiagram, wording)
        : tokens.map(lineOf).join("\n");
    text = [head, list, foot].filter(Boolean).join("\n\n");
    if (text.length + (diagram?.length ?? 0) <= CAPACITY.text) break;
  }
  return {
    private: status.isPrivate,
    tone,
    text,
    turn: wording.lines(status.cue.slice(0, 1)),
    diagram,
    picture: pictureOf(status, wording),
  };
}

/** The tracker is posted under the lobby, whose controls a second map would push off a phone's screen. */
export function trackerMessage(status: Status, withDiagram: boolean): Message {
  // A scene's text would stand in the channel twice.
  if (status.page) return statusMessage({ ...status, page: { ...status.page, text: [] } }, false);
  if (status.standing.phase !== "setup") return statusMessage(status, withDiagram);
  return { ...statusMessage(status, false), picture: undefined };
}

function headingOf({ game, gm, piloted, result, standing: { phase, round } }: Status): Phrase[] {
  return [
    say(`status-${phase === "story" ? "setup" : phase}`, { game: say(`game-${game}`), round }),
    piloted ? say("status-gm-piloted", { gm: { user: gm } }) : say("status-gm", { gm: { user: gm } }),
    ...(result ? [say("status-winner", { winner: result })] : []),
  ];
}

function placeOf({ at }: Figure): string | undefined {
  return at ? placeName(placeAt(at.column, at.row)) : undefined;
}

function lifeMark({ down, dead }: Token): string {
  if (dead) return "💀";
  return down ? "💫" : "❤️";
}

/** As the map shows them: a picture by their icon if they have one, and a map in text by their label. */
function faceOf({ icon, label }: Token, withLabel: boolean): string {
  return [(withLabel || !icon) && `\`${label}\``, escapeMarkdown(icon)].filter(Boolean).join(" ");
}

function figureLine(
  token: Token,
  { details, nameLength }: (typeof DETAIL)[number],
  withLabel: boolean,
  wording: Wording,
): string {
  const name = escapeMarkdown(cut(wording.name(token.name), nameLength).trimEnd());
  const [mark, style] = token.active ? ["▶️ ", "**"] : ["", token.down ? "~~" : ""];
  const extras = [...(token.exposed ? [say("legend-exposed")] : []), ...token.details];
  const parts = [
    `${mark}${faceOf(token, withLabel)} ${name && style + name + style} ${lifeMark(token)} ${wording.markdown(describeHealth(token.health))}`,
    placeOf(token),
    details && token.owner && wording.markdown(say("plain", { text: { user: token.owner } })),
    details && extras.map(wording.markdown).join(", "),
  ];
  return parts.filter(Boolean).join(" · ");
}

function teamLists(
  teams: readonly TeamBanner[],
  tokens: readonly Token[],
  lineOf: (token: Token) => string,
  withDiagram: boolean,
  wording: Wording,
): string {
  const lists = teams.map(({ name, gold, cards, out, details }, side) => {
    const heading = say(out ? "status-team-out" : "status-team", { number: side + 1, name, gold, cards });
    const members = tokens.filter((token) => token.side === side);
    // A team of one player names them once.
    const [owner, ...others] = new Set(members.map(({ owner }) => owner));
    const sole = owner && others.length === 0 ? [say("plain", { text: { user: owner } })] : [];
    const lines = members.map((token) => lineOf(sole.length > 0 ? { ...token, owner: null } : token));
    return [[heading, ...sole, ...details].map(wording.markdown).join(" · "), ...lines].join("\n");
  });
  const order = tokens
    .filter(({ down }) => !down)
    .map(({ icon, label, name }) => (icon && !withDiagram ? icon + (/\d+$/.exec(name) ?? "") : label));
  return [
    ...lists,
    ...(order.length > 0 ? [wording.markdown(say("status-order", { labels: listOf(order) }))] : []),
  ].join("\n\n");
}

function diagramOf(board: Board, tokens: readonly Token[], wording: Wording): string {
  const map = textMap(board, tokens);
  const legend = symbolsIn(map).map(
    ({ symbol, meaning }) => `\`${symbol}\` ${wording.markdown(say(`legend-${meaning}`))}`,
  );
  return `\`\`\`\n${map}\n\`\`\`\n${legend.join(" · ")}`.trimEnd();
}

/** A map with nobody on it. */
export function mapParts(board: Board, wording: Wording, withDiagram: boolean): Pick<Message, "picture" | "diagram"> {
  return {
    picture: { board, tokens: [], traces: [], alt: altOf(board, wording) },
    diagram: withDiagram ? diagramOf(board, [], wording) : undefined,
  };
}

/** Its parts are worked out when they are first wanted, which on a busy bot is often never. */
export function pictureOf({ scene: { board, figures }, traces }: Status, wording: Wording): Picture {
  let tokens: Token[] | undefined;
  return {
    board,
    traces,
    get tokens() {
      tokens ??= tokensOf(figures, wording.name);
      return tokens;
    },
    get alt() {
      const placed = figures.flatMap((figure) =>
        figure.at ? [`${wording.name(figure.name)} ${placeOf(figure)}`] : [],
      );
      return `${altOf(board, wording)} ${placed.join(", ")}`.trimEnd();
    },
  };
}

function altOf({ shape, columns, rows }: Board, wording: Wording): string {
  return wording.plain(say(`alt-${shape}`, { columns, rows }));
}
