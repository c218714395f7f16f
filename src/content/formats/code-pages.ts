import { type Phrase, say } from "../../engine/phrase.ts";
import { unreadable } from "../model/unreadable.ts";

const CENTRAL = "Windows-1250";
const WESTERN = "Windows-1252";
/** What Excel on a Mac long saved a table in. */
const MAC = "Macintosh";

/** A byte that a page leaves undefined, or a sign in a word where the other page has a letter: `Krá¾` for `Kráľ`. */
const MISREAD = /[\x80-\x9f]|\p{L}[£¥¯³¹¼¾¿ˇ˘˙˛˝]|[£¥¯³¹¼¾ˇ˘˙˛˝]\p{L}/u;
/** Unlikely in a word: an accented capital (`KŠfer`), a sign (`R‰uber`), or nothing but accents (`Ãîáëèí`). */
const ODD =
  /\p{Ll}[^\P{Lu}A-Z]|\p{Lu}[^\P{Lu}A-Z]\p{Ll}|\p{L}[^\p{L}\s -~’‘´–—…]+\p{L}|[ƒˆ‡‰∂∑∏∫√≈∆◊˚¸]|[^\P{L}A-Za-z]{4}/u;

interface Reading {
  readonly page: string;
  readonly text: string;
}

/** Reads the bytes in the code page that they fit. Where they fit several, the language decides. */
export function decodeCodePage(bytes: Uint8Array, language: string): { text: string; notes: Phrase[] } {
  const possible = [...(language === "sk" ? [CENTRAL, WESTERN] : [WESTERN, CENTRAL]), MAC]
    // Without `stream`, some releases of Node take Windows-1252 for Latin-1 and lose œ, š and €.
    .map((page) => ({ page, text: new TextDecoder(page).decode(bytes, { stream: true }) }))
    .filter(({ text }) => !MISREAD.test(text));
  const likely = possible.filter(({ text }) => !ODD.test(text));
  const reading = likely[0] ?? possible.find(({ page }) => page !== MAC);
  if (!reading) throw unreadable("pack-unknown-encoding");
  return { text: reading.text, notes: [noteOn(reading, likely)] };
}

function noteOn({ page, text }: Reading, likely: readonly Reading[]): Phrase {
  const rival = likely.find((other) => other.text !== text);
  if (rival) {
    let differsAt = 0;
    while (text[differsAt] === rival.text[differsAt]) differsAt += 1;
    return say("pack-note-code-page-guessed", {
      page,
      word: wordAt(text, differsAt),
      other: wordAt(rival.text, differsAt),
    });
  }
  if (likely.length > 0 && page !== MAC) return say("pack-note-code-page", { page });
  return say("pack-note-code-page-doubted", { page, word: wordAt(text, text.search(page === MAC ? /[^\s -~]/ : ODD)) });
}

function wordAt(text: string, index: number): string {
  const before = /\p{L}*$/u.exec(text.slice(Math.max(0, index - 20), index));
  const after = /^.[^\s,;"|]*/u.exec(text.slice(index, index + 20));
  return `${before?.[0] ?? ""}${after?.[0] ?? ""}`;
}
