import { type Phrase, say } from "../../engine/phrase.ts";
import { unreadable } from "../model/unreadable.ts";

const CENTRAL = "Windows-1250";
const WESTERN = "Windows-1252";

/** A byte that a page leaves undefined, or a sign in a word where the other page has a letter: `Krá¾` for `Kráľ`. */
const MISREAD = /[\x80-\x9f]|\p{L}[£¥¯³¹¼¾¿ˇ˘˙˛˝]|[£¥¯³¹¼¾ˇ˘˙˛˝]\p{L}/u;

/** Reads the bytes in the code page that they fit. Where they fit both, the language decides. */
export function decodeCodePage(bytes: Uint8Array, language: string): { text: string; notes: Phrase[] } {
  const [first, second] = (language === "sk" ? [CENTRAL, WESTERN] : [WESTERN, CENTRAL])
    // Without `stream`, some releases of Node take Windows-1252 for Latin-1 and lose œ, š and €.
    .map((page) => ({ page, text: new TextDecoder(page).decode(bytes, { stream: true }) }))
    .filter(({ text }) => !MISREAD.test(text));
  if (!first) throw unreadable("pack-unknown-encoding");
  const { page, text } = first;
  if (!second || second.text === text) return { text, notes: [say("pack-note-code-page", { page })] };
  let differsAt = 0;
  while (text[differsAt] === second.text[differsAt]) differsAt += 1;
  const readings = { word: wordAt(text, differsAt), other: wordAt(second.text, differsAt) };
  return { text, notes: [say("pack-note-code-page-guessed", { page, ...readings })] };
}

function wordAt(text: string, index: number): string {
  const before = /\p{L}*$/u.exec(text.slice(Math.max(0, index - 20), index));
  const after = /^.\p{L}*/u.exec(text.slice(index, index + 20));
  return `${before?.[0] ?? ""}${after?.[0] ?? ""}`;
}
