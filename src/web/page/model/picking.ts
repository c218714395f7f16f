import type { Table } from "../../protocol.ts";
import { type Aiming, selectedAim } from "./aiming.ts";
import { pieceAt } from "./sites.ts";
import { playSound } from "./sound.ts";
import { state } from "./state.ts";
import { hush, readAloud } from "./voice.ts";

/** Selects something, and says what it is. Nothing is sent until the main button is tapped. */
export function aimAt(table: Table, aiming: Aiming): void {
  const aim = selectedAim(table, aiming);
  const piece = table.map && pieceAt(aiming.at, table.pieces, table.map.board);
  const lines = (aim ? [aim.label, aim.note] : [piece?.shownName, piece?.about]).flatMap((line) => line || []);
  state.aiming.value = aiming;
  state.news.value = lines.map((text) => ({ spans: [{ text }] }));
  playSound("tap");
  hush();
  readAloud(lines.join("\n"));
}
