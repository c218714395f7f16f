import { readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { parse } from "dotenv";
import { distance } from "fastest-levenshtein";
import { Fault } from "../engine/fault.ts";

export type Variables = Readonly<Record<string, string | undefined>>;

/** What decoding leaves of a letter in another encoding, and the control codes of a file that is no text. */
const UNREADABLE = /\ufffd|[^\t -\uffff]/;
/** A shell's word for setting a variable, the variable's name, and the rest of the line. */
const LINE = /^\s*(?:(?:export|set)\s+|\$env:|-\s+)?["']?([\w.-]+)["']?(.*)$/i;
const CURLY_QUOTED = /^(\s*[=:]\s*)[“”„‘’«](.*)[“”‘’»]/;
/** In double quotes, the `\n` of `C:\new` would be a line break. */
const QUOTED_WITH_BACKSLASH = /^(\s*[=:]\s*)"([^"']*\\[^"']*)"/;

/**
 * The variables of a `.env` file. The parser passes over any line that it cannot read, so each line that looks like
 * one of `settings` is first put in the form that it can, or refused.
 */
export function readEnvFile(path: string, settings: readonly string[]): Record<string, string> {
  const lines = textOf(path).split(/\r*\n|\r/);
  const mended = lines.map((line, index) => {
    const [, name = "", rest = ""] = LINE.exec(line) ?? [];
    const fault = (problem: string) => new Fault(`Line ${index + 1} of ${path} ${problem}`);
    if (UNREADABLE.test(line))
      throw fault('is not plain text in UTF-8. In your editor, use "Save as" with the encoding UTF-8.');
    const within = (edits: number) => settings.find((each) => distance(keyOf(each), keyOf(name)) <= edits);
    const setting = within(0);
    if (!setting) {
      const meant = within(2);
      if (meant) throw fault(`sets ${name}, which is no setting. Write ${meant}, or remove the line.`);
      return line;
    }
    if (!/^\s*=|^: /.test(rest)) throw fault(`has no = after ${name}. Write ${setting}=VALUE.`);
    const assignment = rest.replace(CURLY_QUOTED, '$1"$2"').replace(QUOTED_WITH_BACKSLASH, "$1'$2'");
    if (/^\s*[=:]\s*(["'`])(?!.*\1)/.test(assignment)) throw fault("opens a quote that it does not close.");
    if (setting === "DATABASE_PATH" && /^[^"'`#]*[^\s"'`#]#/.test(assignment)) {
      throw fault("has a # in its path, which would start a comment. Put the path in quotes.");
    }
    return setting + assignment;
  });
  return parse(mended.join("\n"));
}

function textOf(path: string): string {
  try {
    return legacyHookDecode(readFileSync(path), "utf-8");
  } catch (error) {
    throw new Fault(`Cannot read ${path} (${error}). Make it a readable file, or remove it.`);
  }
}

function keyOf(name: string): string {
  return name.toUpperCase().replace(/[_.-]/g, "");
}
