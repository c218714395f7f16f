import { styleText } from "node:util";
import { choicesOf, type Message, type Row } from "../views/message.ts";

type Style = Parameters<typeof styleText>[0];
type Paint = (style: Style, text: string) => string;

export const noColour: Paint = (_, text) => text;

export function paintFor(stream: NodeJS.WriteStream): Paint {
  return stream.isTTY && stream.hasColors() ? (style, text) => styleText(style, text) : noColour;
}

const ROW_WIDTH = 78;
const TONES: Readonly<Record<Message["tone"], Style>> = {
  story: "yellow",
  info: "blue",
  refusal: "red",
  ending: "green",
};
const MARKUP = /```\n([\s\S]*?)\n```|\\(.)|`([^`]*)`|<@&?([^>]+)>|\*\*((?:\\.|[^\\])+?)\*\*|~~((?:\\.|[^\\])+?)~~/g;

/** As much of Discord's Markdown as our messages use. */
export function fromMarkdown(markdown: string, paint: Paint): string {
  return markdown.replace(/^-# /gm, "").replace(MARKUP, (_, block?: string, ...groups: (string | undefined)[]) => {
    const [escaped, code, user, bold, struck] = groups;
    if (code !== undefined) return paint("cyan", code);
    if (user !== undefined) return paint("magenta", `@${user}`);
    if (bold !== undefined) return paint("bold", fromMarkdown(bold, paint));
    if (struck !== undefined) return paint("dim", fromMarkdown(struck, paint));
    return block ?? escaped ?? "";
  });
}

/** A long menu goes on in further lines, so that the terminal does not break it in the middle of a label. */
function rowText(row: Row, paint: Paint): string {
  const lines: string[] = [];
  for (const choice of choicesOf(row)) {
    const label = choice.icon ? `${choice.icon} ${choice.label}` : choice.label;
    const last = lines.at(-1);
    if (last && `${last} [${label}]`.length <= ROW_WIDTH) lines[lines.length - 1] = `${last} [${label}]`;
    else lines.push(`[${label}]`);
  }
  return lines.map((line) => paint("green", line)).join("\n");
}

/** A message as its reader sees it, with its buttons and menu entries under it. */
export function messageText(message: Message, paint: Paint): string {
  const turn = message.screen && !message.text.includes(message.turn ?? "") ? message.turn : undefined;
  const words = [message.text, message.diagram, turn, message.ping?.text].flatMap((part) =>
    part ? fromMarkdown(part, paint) : [],
  );
  const file = message.file ? [`📎 ${message.file.name}`] : [];
  return [...words, ...file, ...(message.rows ?? []).map((row) => rowText(row, paint))].join("\n");
}

/** A message behind a bar in its colour, as an embed has. The bar of a private one is dotted. */
export function framed(message: Message, paint: Paint): string {
  const bar = paint(TONES[message.tone], message.private ? "┆" : "│");
  return messageText(message, paint).replace(/^/gm, `${bar} `).replace(/ $/gm, "");
}
