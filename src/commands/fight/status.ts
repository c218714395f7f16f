import type { Card } from "../../views/card.ts";
import { trackerCard } from "../../views/tracker.ts";
import type { Table } from "./table.ts";

/** The fight as one user may see it, privately, or with `null` as the channel may. */
export function statusCard(table: Table, user: string | null, withDiagram: boolean): Card {
  const { rules, state, row, standing } = table;
  const viewer = table.viewerFor(user);
  const [scene, cue] = [rules.scene(state, viewer), rules.cue(state, viewer)];
  const result = standing.winner === null ? undefined : rules.sides.describeWin(standing.winner);
  const status = { game: rules.name, gm: row.gm, piloted: viewer.piloted, standing, result, scene, cue };
  return { private: user !== null, ...trackerCard(status, table.wording, withDiagram) };
}
