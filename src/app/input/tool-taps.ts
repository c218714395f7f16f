import type { Context } from "../../commands/core/context.ts";
import type { Suggestion } from "../../commands/core/options.ts";
import type { Result } from "../../commands/core/reply.ts";
import { lineOf, type RawOptions } from "../../engine/game/request.ts";
import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { type ControlId, controlId, digest, NotOnOffer } from "../../views/control-id.ts";
import { buttonsOf, type Control, fewOrMenu, MOST_CHOICES, menuOf } from "../../views/message.ts";
import { gmTools, type ToolName, toolNamed } from "../../views/screens/tools.ts";
import { commandFor, invoke } from "./invoke.ts";

/** The GM's menu of rulings and inventions. Nobody else has one. */
export function toolMenu(context: Context): Control[] {
  const { fight, caller, wording } = context;
  if (caller.user.id !== fight.row.gm) return [];
  const maps = fight.rules.format.maps !== undefined;
  const field = maps && ["setup", "fight"].includes(fight.standing.phase);
  const tools = gmTools(
    {
      maps,
      lobby: maps && fight.standing.phase === "setup",
      field,
      facings: fight.hasFacings,
      packs: context.isPackKeeper && !caller.link,
    },
    fight.stamp,
    wording,
  );
  return menuOf(wording.plain(say("menu-tools")), tools);
}

/**
 * A tap on a tool, or on a pick in one of its menus. The id lists the picks so far, so nothing is kept between taps.
 * `typed` is what was sent in its box.
 */
export function tapTool(context: Context, control: ControlId, typed?: RawOptions): Result {
  const { wording } = context;
  const [name = "", ...picked] = control.detail.split("_");
  const tool = toolNamed(name);
  if (!tool) throw new NotOnOffer();
  const { options: specs } = commandFor(context, tool.call.name);
  const options = { ...tool.call.options };

  // A pick that was not asked for is in the id all the same.
  const idWith = (...more: string[]) => controlId("tool", control, [name, ...picked, ...more].join("_"));
  for (const [index, option] of tool.picks.entries()) {
    const suggestions = specs[option]?.suggest?.(context, options) ?? otherPlayers(context);
    const [only] = tool.isPlayers && option === "as" && suggestions.length === 1 ? suggestions : [];
    if (only) picked[index] ??= digest(only.value);
    if (picked[index] === undefined) {
      if (suggestions.length === 0) throw new UserError(say(option === "as" ? "not-in-fight" : "tool-nothing-to-pick"));
      const isLast = index === tool.picks.length - 1 && tool.boxes.length === 0;
      const entries = suggestions.slice(0, MOST_CHOICES.message).map(({ label, value }) => ({
        id: idWith(digest(value)),
        label,
        call: isLast ? { ...tool.call, options: { ...options, [option]: value } } : undefined,
      }));
      if (option === "icon") return context.tellPrivately([say("pick-face")], { controls: buttonsOf(entries) });
      const question = say(option === "as" ? "pick-own-hero" : "tool-pick");
      const layOut = tool.isPlayers ? fewOrMenu : menuOf;
      return context.tellPrivately([question], { controls: layOut(wording.plain(question), entries) });
    }
    options[option] = suggestions.find(({ value }) => digest(value) === picked[index])?.value;
    if (options[option] === undefined) throw new NotOnOffer();
  }

  if (tool.boxes.length === 0 || typed) {
    return invoke(context, {
      ...tool.call,
      options: { ...options, ...Object.fromEntries(tool.boxes.map((id) => [id, typed?.[id] || undefined])) },
    });
  }
  const boxes = tool.boxes.map((id) => ({
    id,
    label: wording.plain(say(`box-${id}`)),
    about: wording.plain(say(`option-${specs[id]?.about}`)),
    isLong: id === "rows",
    isRequired: id === "rows" || specs[id]?.required,
  }));
  const command = `${lineOf({ ...tool.call, options })} ${tool.boxes.map((id) => `${id}:…`).join(" ")}`;
  const form = {
    id: idWith(),
    title: wording.plain(say(`tool-${name as ToolName}`)),
    boxes,
  };
  return { ...context.tellPrivately([say("tool-type", { command })]), form };
}

/** A menu cannot show a mention, so each is known by their combatant. */
function otherPlayers({ fight, caller, wording }: Context): Suggestion[] {
  const players = fight
    .rosterFor(null)
    .flatMap(({ name, owner }) => (owner ? [[owner, say("label-player-of", { name })] as const] : []));
  const labels = new Map([[fight.row.gm, say("tool-gm")] as const, ...players.toReversed()]);
  labels.delete(caller.user.id);
  return [...labels].map(([value, label]) => ({ value, label: wording.plain(label) }));
}
