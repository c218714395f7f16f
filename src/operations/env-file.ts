import { readFileSync } from "node:fs";
import { parse } from "dotenv";
import { distance } from "fastest-levenshtein";
import { decode } from "../content/formats/decode.ts";
import { Unreadable } from "../content/model/unreadable.ts";
import { Fault } from "../engine/fault.ts";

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
  const lines = textOf(path).split("\n");
  const mended = lines.map((line, index) => {
    const [, name = "", rest = ""] = LINE.exec(line) ?? [];
    const fault = (problem: string) => new Fault(`Line ${index + 1} of ${path} ${problem}`);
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
    return decode(readFileSync(path), "en").text;
  } catch (error) {
    if (error instanceof Unreadable) throw new Fault(`${path} is not plain text in one encoding. Save it as UTF-8.`);
    throw new Fault(`Cannot read ${path} (${error}). Make it a readable file, or remove it.`);
  }
}

function keyOf(name: string): string {
  return name.toUpperCase().replace(/[_.-]/g, "");
}
