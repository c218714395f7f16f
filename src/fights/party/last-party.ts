import type { Order } from "../../engine/game/orders.ts";
import type { Named } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { charactersOf, type OwnCharacter } from "../../heroes/characters.ts";
import { hasFinished } from "../../heroes/feats.ts";
import type { FightRow } from "../../storage/tables/fights.ts";
import { Fight, type FightContext } from "../fight.ts";
import { unlessSetAside } from "../set-aside.ts";
import { savedPartyOf } from "./party.ts";

const MOST_FIGHTS_BACK = 20;

/** The channel's newest fight that anybody played in, or else the last such on the server whose GM the caller was. */
export function lastWithParty(context: Asking): Fight | undefined {
  const { services, caller } = context;

  const led = () => services.store.fights.ledBy(caller.guild, caller.user.id, MOST_FIGHTS_BACK);
  return lastPartyHere(context) ?? firstAmong(context, led(), hasParty);
}

/** The fight whose party `party:last` brings along, if that option is given. */
export function partyAsked(context: Asking, party: "last" | undefined): Fight | undefined {
  const last = party && lastWithParty(context);
  if (party && !last) throw new UserError(say("no-last-party"));
  return last;
}

/** The channel's newest fight that anybody played in. Its heroes are the channel's party. */
export function lastPartyHere(context: Asking): Fight | undefined {
  return firstAmong(context, channelsFights(context), hasParty);
}

/** Those of the channel's party who are saved. */
export function partyOfChannel(context: Asking): OwnCharacter[] {
  const last = lastPartyHere(context);
  return last ? savedPartyOf(last).map(({ hero }) => hero) : [];
}

function hasParty({ rules, state }: Fight): boolean {
  return rules.party(state).length > 0;
}

/** The channel's newest fight in which the caller had a hero. */
export function lastPlayedBy(context: Asking): Fight | undefined {
  const isOwn = ({ user }: Order<"join">) => user.id === context.caller.user.id;
  return firstAmong(context, channelsFights(context), ({ rules, state }) => rules.party(state).some(isOwn));
}

type Asking = Pick<FightContext, "services" | "caller">;

function firstAmong(
  { services, caller }: Asking,
  rows: Iterable<FightRow>,
  test: (fight: Fight) => boolean,
): Fight | undefined {
  const settings = services.store.settings.of(caller.guild);
  for (const row of rows) {
    const fight = unlessSetAside(services, row, () => Fight.read(services, row, settings));
    if (fight && test(fight)) return fight;
  }
  return undefined;
}

function* channelsFights({ services, caller }: Asking): Generator<FightRow> {
  const { fights } = services.store;
  let row = fights.latest(caller.guild, caller.channel);
  for (let back = 0; row && back < MOST_FIGHTS_BACK; back += 1) {
    yield row;
    row = fights.previous(row);
  }
}

/** Those of the adventures that any hero of the caller's has played to the end. */
export function finishedByCaller({ services, caller }: Asking, adventures: readonly Named[]): Named[] {
  const heroes = charactersOf(services.store, caller);
  return adventures.filter((adventure) => heroes.some((hero) => hasFinished(hero, adventure)));
}
