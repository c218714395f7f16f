import { CAPACITY, type Choice, type Row } from "./message.ts";

export const PAGE: number = CAPACITY.rows * CAPACITY.entries;

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

export function buttonRows(buttons: readonly Choice[]): Row[] {
  return chunks(buttons, CAPACITY.buttons).map((row) => ({ buttons: row }));
}

/** As many menus as the entries need. Where there are several, each says where it starts and ends. */
export function menuRows(title: string, entries: readonly Choice[]): Row[] {
  return chunks(entries, CAPACITY.entries).map((part, _, parts) => ({
    menu: parts.length === 1 ? title : `${part[0]?.label} … ${part.at(-1)?.label}`,
    entries: part,
  }));
}
