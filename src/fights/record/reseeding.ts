import { randomUUID } from "node:crypto";
import { sha256 } from "../../engine/dice/seed.ts";
import type { Caller } from "../../engine/game/request.ts";
import { say } from "../../engine/phrase.ts";
import type { FightRow } from "../../storage/tables/fights.ts";
import { Change } from "../change.ts";
import { Fight } from "../fight.ts";
import type { FightServices } from "../services.ts";
import { addEntry } from "./history.ts";

/** An undo has reopened the fight. The old seed is public by now, so the dice to come need another. */
export function reopen({ fight, story }: Change): void {
  fight.details.consent.isExported = undefined;
  story.push(say("seed-renewed", { hash: sha256(addSeed(fight)) }));
}

/**
 * Gives a new seed to an open fight that has come back from a backup. Since then it may have closed and revealed
 * its seed, and in any case its players have seen the dice that would come next. `bot` is the caller in its record.
 */
export function reseed(services: FightServices, row: FightRow, bot: Caller): void {
  const { store, now } = services;
  const { guild, channel } = row;
  const fight = Fight.read(services, row, store.settings.of(guild));
  const { details } = fight;
  const seed = addSeed(fight, { isAfterRestore: true });

  const change = new Change({ services, caller: bot, call: { name: "restore", options: {} }, agreed: false }, fight);
  change.story.push(say("seed-restored", { hash: sha256(seed) }));
  addEntry(change, "control");
  const story = JSON.stringify(services.translatorFor(fight.plainLocale).story(change.story));
  // Nobody is to lose their turn for the time that has passed since the backup.
  Object.assign(details.waiting, { since: now(), reminded: false, passes: 0 });
  fight.save();
  // The bot delivers the story when it next runs. Saving counts a fight as live, though its channel may be gone.
  if (row.live) store.receipts.add({ id: randomUUID(), guild, channel, at: now(), untold: story });
  else store.fights.abandon(guild, channel);
}

/** It rolls the dice from the next entry on. */
function addSeed({ row, details, services }: Fight, why: { isAfterRestore?: true } = {}): string {
  const from = details.head.last + 1;
  const seed = services.dice.newSeed(`fight ${row.id} from ${from}`);
  details.dice.seeds.push({ from, seed, ...why });
  details.dice.rolled = 0;
  return seed;
}
