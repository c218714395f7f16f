import { readEntry } from "../../content/typed/stats.ts";
import { openFight } from "../../engine/game/decide.ts";
import type { Call } from "../../engine/game/request.ts";
import type { RuleSet } from "../../engine/game/rule-set.ts";
import { THEMES, type Theme } from "../../engine/game/scene.ts";
import { findByName } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { orThrow } from "../../engine/user-error.ts";
import { CHANNEL } from "../../engine/viewer.ts";
import { controlId, NO_STAMP, NotOnOffer } from "../../views/control-id.ts";
import { mapParts } from "../../views/screens/tracker.ts";
import { type Command, command } from "../core/command.ts";
import { game, intoPack } from "../core/common-options.ts";
import type { Context } from "../core/context.ts";
import { choice, lines, newName, required } from "../core/options.ts";
import type { Reply } from "../core/reply.ts";
import { gameMeant, invent } from "./inventions.ts";

const SKETCH = "🌲🌲🌲🌲🌲🌲\n🙂⬜⬜🚪⬜👹\n⬜⬜🌊🌲⬜💰\n🌲🌲🌲🌲🌲🌲";

export const packAddMap: Command = command({
  name: "pack add-map",
  access: "pack-keeper",
  options: {
    name: required(newName("add-name")),
    rows: lines("map-rows"),
    rules: game("add-rules"),
    pack: intoPack,
    theme: choice("map-theme", THEMES),
  },
  run(context, { name, rows, rules: named, pack, theme }) {
    const rules = gameMeant(context, named, "maps");
    if (rows === undefined) return askForRows(context, name, rules, theme, pack);
    const library = context.library(rules);
    const base = { name, rows: rows.split(/[/\n]/).filter((row) => row.trim()), ...(theme && { theme }) };
    const map = orThrow(readEntry("", base, rules.format.maps, library));
    // A name that is spelt like a size would open a bare field.
    const shown = { ...library, maps: [{ ...map, name: "map" }] };
    const { state } = orThrow(openFight(rules, { map: "map", houseRules: [] }, shown, findByName));
    const { board } = rules.scene(state, { ...CHANNEL, isGm: true });
    return invent(context, rules, pack, { list: "maps", entry: map }, (later, told) =>
      later.tellPrivately(
        [say("invented-map", { name }), ...told],
        mapParts(board, later.wording, later.caller.readsTextMaps),
      ),
    );
  },
});

function askForRows(context: Context, name: string, rules: RuleSet, theme: Theme | undefined, pack = ""): Reply {
  const label = context.wording.plain(say("box-rows"));
  const boxes = [{ id: "rows", label, text: SKETCH, isLong: true, isRequired: true }];
  const detail = `${rules.name}${theme ? `-${theme}` : ""}_${name.length}_${name}${pack}`;
  const form = { id: controlId("sketch", NO_STAMP, detail), title: name, boxes };
  return { ...context.tellPrivately([say("invented-map-how")]), form };
}

/** The command that a box of rows stands for. */
export function callForSketch(detail: string, rows: string): Call {
  const [, rules, theme, length, names] = /^([a-z]+)(?:-([a-z]+))?_(\d+)_(.*)$/s.exec(detail) ?? [];
  if (names === undefined) throw new NotOnOffer();
  return {
    name: "pack add-map",
    options: { name: names.slice(0, Number(length)), rows, rules, theme, pack: names.slice(Number(length)) },
  };
}
