import { isUtf8 } from "node:buffer";
import { type Phrase, say } from "../../engine/phrase.ts";
import { unreadable } from "../model/unreadable.ts";
import { decodeCodePage } from "./code-pages.ts";

interface Decoded {
  readonly text: string;
  readonly notes: readonly Phrase[];
}

/** Control codes other than tabs and line breaks. */
const BINARY = /[^\t\n\r -\uffff]/;
/** A Latin letter or a punctuation mark in UTF-8. A code page hardly ever spells these by chance. */
const UTF8_LETTER = /[\xc3-\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]|^\xef\xbb\xbf/;
/** Such a letter after it was opened in a code page and saved again: `Ã¤` for `ä`. */
const GARBLED = /[ÃÅÄĂĹ][\xa1-\xbfˇ˝ľŤ]/;
const LOST_LETTER = "\ufffd";
const DOS_END_OF_FILE = "\x1a";

/** A file's text, with no byte-order mark and only `\n` between its lines. */
export function decode(bytes: Uint8Array, language: string): Decoded {
  const { text: raw, notes } = decodeAsSaved(Buffer.from(bytes), language);
  const text = withoutPasteMarks(
    withoutEndMark(raw)
      .replaceAll("\ufeff", "")
      .replace(/\r\r?\n|\r/g, "\n"),
  );
  if (BINARY.test(text)) throw unreadable("pack-not-text");
  return { text, notes: [...notes, ...notesOnDamage(text)] };
}

/** What an earlier program has done to the letters cannot be undone here, but should not go unseen. */
function notesOnDamage(text: string): Phrase[] {
  const garbled = GARBLED.exec(text);
  return [
    ...(text.includes(LOST_LETTER) ? [say("pack-note-lost-letters", { line: String(lineOfLoss(text)) })] : []),
    ...(garbled ? [say("pack-note-garbled", { line: String(lineAt(text, garbled.index)), found: garbled[0] })] : []),
  ];
}

/** JSON whose strings are hashed, and so must stay as they are. Only what stands before a line's first value goes. */
export function decodeHashed(bytes: Uint8Array): Decoded {
  const { text: raw, notes } = decodeAsSaved(Buffer.from(bytes), "en");
  const text = withoutEndMark(raw).replace(/(?<=^|\n)[\ufeff\u00a0 ]*(```\w*)?/g, "");
  if (BINARY.test(text)) throw unreadable("pack-not-text");
  return { text, notes };
}

function withoutEndMark(text: string): string {
  return text.endsWith(DOS_END_OF_FILE) ? text.slice(0, -1) : text;
}

/** Text copied from a chat or a web page comes with a code fence, or indented by non-breaking spaces. */
export function withoutPasteMarks(text: string): string {
  return text.replace(/^```\w*$/gm, "").replaceAll("\u00a0", " ");
}

function decodeAsSaved(bytes: Buffer, language: string): Decoded {
  const utf16 = utf16Of(bytes);
  if (utf16) return { text: new TextDecoder(utf16).decode(bytes), notes: [] };
  if (isUtf8(bytes)) return { text: bytes.toString(), notes: [] };
  const raw = bytes.toString("latin1");
  if (BINARY.test(raw.slice(0, -1))) throw unreadable("pack-not-text");
  if (UTF8_LETTER.test(raw)) throw unreadable("pack-mixed-encodings", {}, lineOfLoss(bytes.toString()));
  return decodeCodePage(bytes, language);
}

/** Without a byte-order mark, UTF-16 shows in the zero that goes with each plain letter. */
function utf16Of(bytes: Buffer): string | undefined {
  const mark = bytes.toString("hex", 0, 2);
  if (mark === "fffe") return "utf-16le";
  if (mark === "feff") return "utf-16be";
  const start = bytes.subarray(0, 400);
  const mostlyZero = (parity: number) =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length > start.length / 4;
  if (mostlyZero(1)) return "utf-16le";
  return mostlyZero(0) ? "utf-16be" : undefined;
}

function lineOfLoss(text: string): number {
  return lineAt(text, text.indexOf(LOST_LETTER));
}

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split("\n").length;
}
