import type { CompleterResult } from "node:readline";
import { fold } from "../engine/names.ts";
import { readCall } from "./script.ts";
import type { Session } from "./session.ts";

/** Completes a command's name, an option's name or value, or a label to tap. */
export async function complete(session: Session, typist: string, line: string): Promise<CompleterResult> {
  const [, user = typist, rest = ""] = /^\s*(?:([^\s:/]+)\s*:\s*)?(.*)$/.exec(line) ?? [];
  const { commands } = session.dispatcher.services;
  const names = ["tap ", ...[...commands.keys()].map((name) => `/${name} `)];
  if (!names.some((name) => rest.startsWith(name))) return matching(names, rest);
  if (rest.startsWith("tap ")) {
    return matching(
      (session.offers.to(user)[0] ?? []).map(({ label }) => label),
      rest.slice("tap ".length),
    );
  }

  const call = readCall(rest.slice(1), commands);
  const specs = commands.get(call.name)?.options ?? {};
  const starts = Object.keys(specs).map((option) => ({ option, at: rest.lastIndexOf(` ${option}:`) }));
  const last = starts.filter(({ at }) => at >= 0).sort((a, b) => b.at - a.at)[0];
  if (last) {
    const typed = rest.slice(last.at + last.option.length + 2);
    const spec = specs[last.option];
    const fixed = spec?.type === "flag" ? ["true", "false"] : spec?.choices;
    const values = matching(fixed ?? (await session.suggest(user, call, last.option)).map(({ value }) => value), typed);
    if (values[0].length > 0 || !typed.includes(" ")) return values;
  }
  const unused = starts.filter(({ at }) => at < 0).map(({ option }) => `${option}:`);
  return matching(unused, rest.slice(rest.lastIndexOf(" ") + 1));
}

function matching(candidates: readonly string[], typed: string): CompleterResult {
  const start = fold(`${typed}.`).slice(0, -1);
  return [candidates.filter((candidate) => fold(`${candidate}.`).startsWith(start)), typed];
}
