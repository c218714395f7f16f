import { type Objection, refuse } from "../../engine/refusal.ts";
import { anyStands, type Skirmish } from "./state.ts";

export function checkStart(state: Skirmish): Objection {
  if (state.phase !== "setup") return refuse("already-started");
  if (!anyStands(state, "heroes")) return refuse("start-needs-hero");
  if (!anyStands(state, "enemies")) return refuse("start-needs-enemy");
  return undefined;
}
