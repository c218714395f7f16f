import type { Order } from "../engine/orders.ts";
import { lastRoundFrom } from "../engine/simulation.ts";
import type { FightRow } from "../storage/fights.ts";
import type { Change } from "./change.ts";
import { Fight } from "./fight.ts";
import type { FightServices } from "./services.ts";
import { type OpeningOptions, repeatDirections, setupOf } from "./setup.ts";

const MOST_FIGHTS_BACK = 20;

/** The channel's newest fight that anybody played in, looking back from its latest. */
export function lastWithParty(services: FightServices, latest: FightRow | undefined): Fight | undefined {
  const { fights, settings } = services.store;
  for (let [row, back] = [latest, 0]; row && back < MOST_FIGHTS_BACK; [row, back] = [fights.previous(row), back + 1]) {
    const fight = Fight.read(services, row, settings.of(row.guild));
    if (fight.rules.party(fight.state).length > 0) return fight;
  }
  return undefined;
}

/** The limits that a party was put together under hold again, unless others are asked for. */
export function withLimitsOf(last: Fight, options: OpeningOptions): OpeningOptions {
  const { strength, gold } = knownSetupOf(last)?.opening ?? {};
  return { ...options, strength: options.strength ?? strength, gold: options.gold ?? gold };
}

/** Among rivals, the host's teams belong to the party, and so does the autopilot that played them. */
export function bringHostsTeams(change: Change, last: Fight): void {
  if (last.rules.sides.gmActsForPlayers) return;
  const { fight } = change;
  const orders = knownSetupOf(last)?.orders ?? [];
  keepNamesIn(orders, last, fight);
  repeatDirections(change, orders, fight.library);
  if (last.details.autopilot.mode === "on") fight.details.autopilot = { mode: "on", lastRound: lastRoundFrom(0) };
}

/** The names of those who do not come along stay behind, where an erasure finds them. */
export function keepNamesIn(orders: readonly Order[], last: Fight, fight: Fight): void {
  const json = JSON.stringify(orders);
  fight.keepAsGiven(...last.locale.givenNames.filter((name) => json.includes(JSON.stringify(name))));
}

/** The first release noted no setup, so its fights have only what their state tells. */
function knownSetupOf(fight: Fight): ReturnType<typeof setupOf> {
  return setupOf(fight) ?? fight.rules.setupOf?.(fight.state);
}
