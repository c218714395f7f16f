import { readControlId } from "../../views/control-id.ts";
import type { Context } from "../core/context.ts";
import { refused } from "../core/refused.ts";
import type { Reply } from "../core/request.ts";
import { answerPetition } from "./consent.ts";
import { tapInLobby } from "./lobby-taps.ts";
import { statusCard } from "./status.ts";
import { ownView, tapInTurn } from "./turn-taps.ts";

/** A tap stands for a slash command, and runs as one. Its id is trusted no further than typed text is. */
export function tap(context: Context, id: string): Reply {
  const control = readControlId(id);
  if (!control || control.fight !== context.fight?.id) throw refused("tap-other-fight");
  const { table, caller } = context;
  switch (control.kind) {
    case "map":
      return { ok: true, cards: [statusCard(table, caller.user.id, caller.readsTextMaps)] };
    case "mine":
      return ownView(context);
    case "agree":
    case "decline":
      return answerPetition(context, control.kind === "agree", Number(control.detail));
    case "act":
    case "page":
    case "actors":
    case "actor":
    case "loot":
      return tapInTurn(context, control);
    default:
      return tapInLobby(context, control, `${caller.user.id} ${id}`);
  }
}
