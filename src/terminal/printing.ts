import { styleText } from "node:util";
import { type Control, choicesOf, type Message } from "../views/message.ts";
import { plainSpan, plainText, type Span, type Text } from "../views/words/text.ts";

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

export function painted(text: Text, paint: Paint): string {
  return text
    .map(({ spans, style }) => (style === "item" ? "- " : "") + spans.map((span) => paintedSpan(span, paint)).join(""))
    .join("\n");
}

function paintedSpan(span: Span, paint: Paint): string {
  const text = plainSpan(span);
  if (span.refersTo) return paint("magenta", text);
  if (span.code) return paint("cyan", text);
  if (span.struck) return paint("dim", paint === noColour ? `~${text}~` : text);
  return span.strong ? paint("bold", text) : text;
}

/** A long menu goes on in further lines, so that the terminal does not break it in the middle of a label. */
function controlText(control: Control, paint: Paint): string {
  const lines: string[] = [];
  for (const choice of choicesOf(control)) {
    const label = choice.icon ? `${choice.icon} ${choice.label}` : choice.label;
    const last = lines.at(-1);
    if (last && `${last} [${label}]`.length <= ROW_WIDTH) lines[lines.length - 1] = `${last} [${label}]`;
    else lines.push(`[${label}]`);
  }
  return lines.map((line) => paint("green", line)).join("\n");
}

/** A message as its reader sees it, with its buttons and menu entries under it. */
export function messageText(message: Message, paint: Paint): string {
  const { text, diagram, screen, turn = [], ping } = message;
  const call = screen && !plainText(text).includes(plainText(turn)) ? turn : [];
  const parts = [
    painted(text, paint),
    diagram?.map,
    ...[diagram?.legend, call, ping?.text].map((part = []) => painted(part, paint)),
  ];
  const words = parts.filter(Boolean);
  const file = message.file ? [`📎 ${message.file.name}`] : [];
  return [...words, ...file, ...(message.controls ?? []).map((control) => controlText(control, paint))].join("\n");
}

/** A message behind a bar in its colour, as an embed has. The bar of a private one is dotted. */
export function framed(message: Message, paint: Paint): string {
  const bar = paint(TONES[message.tone], message.private ? "┆" : "│");
  return messageText(message, paint).replace(/^/gm, `${bar} `).replace(/ $/gm, "");
}
