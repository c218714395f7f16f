import type { Named } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { type ControlId, digest } from "../../views/control-id.ts";
import { listRows } from "../../views/lobby.ts";
import { checkAccess } from "../core/access.ts";
import { invoke } from "../core/command.ts";
import type { Context } from "../core/context.ts";
import { refused } from "../core/refused.ts";
import type { Call, Reply } from "../core/request.ts";
import { joinableFor } from "./joining.ts";
import { stale } from "./turn-taps.ts";

const MOST_TAPS_KEPT = 200;

/** The opening message's controls stay valid while others join, so each counts once for each user instead. */
export function tapInLobby(context: Context, { kind, detail }: ControlId, tapKey: string): Reply {
  const { table } = context;
  const { ledger, rules } = table;
  const joins = kind === "join" || kind === "joins";
  if (!joins) checkAccess(context, "gm");
  const { phase } = table.standing;
  if (phase !== "setup" && !(joins && phase === "fight")) return stale(context);
  const listed = (): readonly Named[] => (joins ? joinableFor(context) : rules.spawnable(context.library(rules)));
  if (kind === "joins" || kind === "spawns") {
    const rows = listRows(joins ? "join" : "spawn", listed(), Number(detail) || 0, table.stamp, table.wording);
    return context.confide([joins ? say("pick-character") : say("pick-enemy")], { rows });
  }
  if (ledger.tapped.includes(tapKey)) throw refused("tap-repeated");
  ledger.tapped = [...ledger.tapped, tapKey].slice(-MOST_TAPS_KEPT);
  return invoke(
    context,
    lobbyCall(kind, () => listed().find(({ name }) => digest(name) === detail)),
  );
}

function lobbyCall(kind: ControlId["kind"], picked: () => Named | undefined): Call {
  if (kind === "start") return { name: "combat start", options: {} };
  if (kind === "auto") return { name: "gm auto", options: { mode: "on" } };
  const name = picked()?.name;
  if (name === undefined) throw refused("tap-not-yours");
  return kind === "join" ? { name: "join", options: { character: name } } : { name: "spawn", options: { enemy: name } };
}
