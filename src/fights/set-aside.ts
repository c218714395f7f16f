import { isDamage, troubleOf } from "../storage/file/trouble.ts";
import type { FightRow } from "../storage/tables/fights.ts";
import type { Fight } from "./fight.ts";
import type { FightServices } from "./services.ts";

/** `/combat end` closes a fight that cannot be read. From then on it must hold up nothing that can do without it. */
export function unlessSetAside({ store }: FightServices, row: FightRow, read: () => Fight): Fight | undefined {
  // A request that has read a damaged page cannot be stored, so its second try leaves closed fights alone.
  if (row.over && store.commits.damageMet) return undefined;
  try {
    return read();
  } catch (error) {
    if (!row.over || troubleOf(error) || isDamage(error)) throw error;
    return undefined;
  }
}
