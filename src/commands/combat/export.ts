import { say } from "../../engine/phrase.ts";
import { recordOf } from "../../fights/record.ts";
import { type Command, command } from "../core/command.ts";

export const combatExport: Command = command({
  name: "combat export",
  access: "anyone",
  options: {},
  run(context) {
    const { fight, store } = context;
    const { entries, ...head } = recordOf(store, fight);
    // An entry to a line stays readable, and is a third of the size that full indentation would be.
    const lines = entries.map((entry) => `    ${JSON.stringify(entry)}`).join(",\n");
    const json = `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "entries": [\n${lines}\n  ]\n}\n`;
    const file = { name: `fight-${fight.row.id}.json`, bytes: Buffer.from(json) };
    return context.tellPrivately([head.closed ? say("exported-closed") : say("exported-running")], { file });
  },
});
