import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { unreadable } from "../model/unreadable.ts";

/** Control codes other than tabs and line breaks. */
const BINARY = /[^\t\n\r -\uffff]/;
/** What decoding leaves in the place of bytes that are not UTF-8. */
export const LOST_LETTER = "\ufffd";

/** The text of a file in UTF-8, or in UTF-16 with its mark, with only `\n` between its lines. */
export function decode(bytes: Uint8Array): string {
  const text = withoutPasteMarks(
    legacyHookDecode(bytes, "utf-8")
      .replaceAll("\ufeff", "")
      .replace(/\r\r?\n|\r/g, "\n"),
  );
  if (BINARY.test(text)) throw unreadable("pack-not-text", {}, lineAt(text, text.search(BINARY)));
  if (text.includes(LOST_LETTER)) throw unreadable("pack-not-utf8", {}, lineAt(text, text.indexOf(LOST_LETTER)));
  return text;
}

/** JSON whose strings are hashed, and so must stay as they are. Only what stands before a line's first value goes. */
export function decodeHashed(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes, "utf-8").replace(/(?<=^|\n)[\ufeff\u00a0 ]*(```\w*)?/g, "");
  if (BINARY.test(text)) throw unreadable("pack-not-text");
  return text;
}

/** Text copied from a chat or a web page comes with a code fence, or indented by non-breaking spaces. */
export function withoutPasteMarks(text: string): string {
  return text.replace(/^```\w*$/gm, "").replaceAll("\u00a0", " ");
}

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split("\n").length;
}
