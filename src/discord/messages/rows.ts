import { chunks } from "../../engine/lists.ts";
import { type Control, choicesOf } from "../../views/message.ts";

/** A message has five rows, each of five buttons or one menu. */
const ROOM = { rows: 5, buttons: 5, entries: 25 };

/** Controls as the rows of one message. Where they would need more, the choices move together in menus, and none is lost. */
export function rowsOf(controls: readonly Control[]): Control[] {
  const rows = controls.flatMap(split);
  if (rows.length <= ROOM.rows) return rows;
  const all = controls.flatMap(choicesOf);
  const fitsMenus = all.length - ROOM.buttons <= (ROOM.rows - 1) * ROOM.entries;
  const buttons = fitsMenus
    ? controls.flatMap((control) => ("buttons" in control ? control.buttons : [])).slice(0, ROOM.buttons)
    : [];
  return [...split({ menu: "…", entries: all.filter((choice) => !buttons.includes(choice)) }), ...split({ buttons })];
}

/** Where a menu needs several rows, each says where it starts and ends. */
function split(control: Control): Control[] {
  if ("buttons" in control) return chunks(control.buttons, ROOM.buttons).map((buttons) => ({ buttons }));
  return chunks(control.entries, ROOM.entries).map((entries, _, parts) => ({
    menu: parts.length === 1 ? control.menu : `${entries[0]?.label} … ${entries.at(-1)?.label}`,
    entries,
  }));
}
