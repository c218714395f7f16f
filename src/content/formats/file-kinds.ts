import type { KeysAfter } from "../../engine/phrase.ts";

/** What a file is that can hold no pack. It completes the message `pack-is-…`. */
type Kind = KeysAfter<"pack-is-">;

/** How each begins, with a character for each byte. */
const BEGINNINGS: readonly (readonly [Kind, RegExp])[] = [
  ["picture", /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(?:heic|avif))/s],
  ["document", /^(?:%PDF-|\{\\rtf)/],
  ["old-workbook", /^\xd0\xcf.\xe0/s],
  ["archive", /^(?:\p{Cc}\x8b|Rar!\p{Cc}|7z\xbc\xaf)/u],
  ["database", /^SQLite format 3/],
  ["web-page", /^(?:\xef\xbb\xbf)?\s*<(?:!doctype|\?xml|html|table|meta|head|body)\b/i],
];

export function kindOfFile(bytes: Uint8Array): Kind | undefined {
  const start = Buffer.from(bytes.subarray(0, 100)).toString("latin1");
  return BEGINNINGS.find(([, beginning]) => beginning.test(start))?.[0];
}

/** What a zip archive is that is no `.xlsx` file. */
export function kindOfArchive(paths: readonly string[]): Kind {
  if (paths.some((path) => /^(?:word|ppt)\//.test(path))) return "document";
  return paths.some((path) => /^content\.xml$|\.iwa$|^xl\//.test(path)) ? "other-workbook" : "archive";
}
