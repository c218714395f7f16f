import { randomUUID } from "node:crypto";
import { checkAccess } from "../../commands/core/access.ts";
import type { Command } from "../../commands/core/command.ts";
import { Context } from "../../commands/core/context.ts";
import { withValues } from "../../commands/core/meanings.ts";
import { isSlow, type Reply, type Result, type Slow } from "../../commands/core/reply.ts";
import { COMMANDS } from "../../commands/index.ts";
import type { Call } from "../../engine/game/request.ts";
import { oneOf, say, someOf } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import type { ConsentGranted } from "../../fights/consent.ts";
import { outcomeMessages } from "../../views/screens/outcomes.ts";
import { linkMayRun } from "./link-rights.ts";

export const commands: ReadonlyMap<string, Command> = new Map(COMMANDS.map((command) => [command.name, command]));

/** The command of that name, if the caller may use it. */
export function commandFor(context: Context, name: string): Command {
  const found = commands.get(name);
  if (!found) {
    const starting = (start: string) => [...commands.keys()].filter((each) => each.startsWith(start));
    const inGroup = starting(`${name.split(" ")[0]} `);
    const alike = (inGroup.length > 0 ? inGroup : starting(name.slice(0, 2))).map((each) => `/${each}`);
    const hints = alike.length > 0 ? [say("try-names", { names: someOf(alike, 12) })] : [];
    throw new UserError(say("unknown-command", { name }), ...hints);
  }
  checkAccess(context, found.access);
  return found;
}

/** The one way in which a command runs, whether it was typed, tapped or agreed to. */
export function invoke(context: Context, call: Call, agreed = false): Result {
  if (!linkMayRun(context.caller, call)) throw new UserError(say("link-may-not"));
  const found = commandFor(context, call.name);
  const known = Object.keys(found.options);
  const stray = Object.keys(call.options).find((option) => !known.includes(option));
  if (stray !== undefined) {
    const args = { name: call.name, option: stray, count: known.length, options: oneOf(known) };
    throw new UserError(say("unknown-option", args));
  }
  const options = withValues(context.running(call, agreed), found, call.options);
  const values = Object.entries(found.options).map(([option, spec]) => [option, spec.read(options[option], option)]);
  return found.run(context.running({ ...call, options }, agreed), Object.fromEntries(values));
}

/** Has a command's result worded. */
export function replyTo(context: Context, result: Exclude<Result, Slow>): Reply {
  if (!("kind" in result)) return result;
  if (result.kind === "consent-granted") return runAgreed(context, result);
  const reply = { ok: result.kind !== "hero-busy", messages: outcomeMessages(result) };
  if (result.kind !== "changed") return reply;
  const { forChannel, fight, awaitsAutopilot, elsewhere: other } = result;
  const elsewhere = other && { ...replyTo(context, other.outcome), id: randomUUID(), channel: other.channel };
  return { ...reply, changed: forChannel && fight, awaitsAutopilot, elsewhere };
}

/** A command to which all have agreed is a request of its own, with its asker's rights and no more. */
function runAgreed(context: Context, { asker, call, managesServer = false }: ConsentGranted): Reply {
  const caller = { ...context.caller, user: asker, roles: [], managesServer, link: undefined };
  const askers = Context.of(context.services, caller);
  const result = invoke(askers, call, true);
  if (isSlow(result)) throw new Error(`/${call.name} cannot wait for consent`);
  const reply = replyTo(askers, result);
  // The reply goes to whoever agreed last, and what is private in it is the asker's.
  const messages = reply.messages.filter((message) => !message.private);
  return messages.length > 0 ? { ...reply, messages } : { ...reply, ...context.tellPrivately([say("done")]) };
}
