import type { Named } from "../engine/names.ts";
import type { Key } from "../engine/phrase.ts";
import { say } from "../engine/phrase.ts";
import type { LobbyOffer, Stamp } from "../fights/outcomes.ts";
import { controlId, digest } from "./control-id.ts";
import { CAPACITY, type Choice, type Row } from "./message.ts";
import { menuRows, PAGE } from "./rows.ts";
import type { Wording } from "./wording.ts";

/** The controls of a fight that has not started. */
export function lobbyRows({ stamp, joinable, spawnable, piloted }: LobbyOffer, wording: Wording): Row[] {
  const button = (id: string, key: Key): Choice => ({ id, label: wording.plain(say(key)) });
  const buttons: Choice[] = [
    { ...button(controlId("start", stamp), "button-start"), style: "good" },
    button(controlId("joins", stamp, 0), "button-own-character"),
    ...(piloted ? [] : [button(controlId("auto", stamp), "button-auto")]),
    button(controlId("map", stamp), "button-map"),
  ];
  return [
    ...listRows("join", joinable, 0, stamp, wording, CAPACITY.entries),
    ...listRows("spawn", spawnable, 0, stamp, wording, CAPACITY.entries),
    { buttons },
  ];
}

/** Menus of whom to join as or to spawn, from the `first` on. If they overflow, the last entry leads to the rest. */
export function listRows(
  kind: "join" | "spawn",
  all: readonly Named[],
  first: number,
  stamp: Stamp,
  wording: Wording,
  room: number = PAGE,
): Row[] {
  const overflows = all.length - first > room;
  const end = overflows ? first + room - 1 : all.length;
  const entries = all.slice(first, end).map(
    ({ name }): Choice => ({
      id: controlId(kind, stamp, digest(name)),
      label: wording.plain(say(`label-${kind}`, { name })),
    }),
  );
  if (overflows) entries.push({ id: controlId(`${kind}s`, stamp, end), label: wording.plain(say("label-more")) });
  return menuRows(wording.plain(say(`menu-${kind}`)), entries);
}
