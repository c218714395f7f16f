// Whom a locked table lets in.

import type { Fight } from "./fight.ts";

/** Whether the table is locked, and the user is not of it. */
export function isLockedOut(fight: Fight, user: string): boolean {
  const { lock } = fight.details;
  return lock !== undefined && user !== fight.row.gm && ![...lock.players, ...playersOf(fight)].includes(user);
}

export function playersOf(fight: Fight): string[] {
  return [
    ...new Set(
      fight.rosterFor(fight.row.gm).flatMap(({ owner, standIn }) => [owner ?? [], standIn?.owner ?? []].flat()),
    ),
  ];
}
