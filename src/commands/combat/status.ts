import { isDeepStrictEqual } from "node:util";
import { type Command, command } from "../core/command.ts";
import { controlsFor } from "../fight/controls.ts";
import { statusCard } from "../fight/status.ts";

export const combatStatus: Command = command({
  name: "combat status",
  access: "anyone",
  options: {},
  run(context) {
    const { table, caller } = context;
    const { rules, state } = table;
    // Whoever may see more than the channel gets that, privately.
    const seesMore = !isDeepStrictEqual(
      rules.scene(state, table.viewerFor(caller.user.id)),
      rules.scene(state, table.channel),
    );
    const user = seesMore ? caller.user.id : null;
    const card = { ...statusCard(table, user, caller.readsTextMaps), rows: controlsFor(context, table, user) };
    return { ok: true, cards: [card], changed: table.row.over ? undefined : table.row.id };
  },
});
