import { LIMITS } from "../../../engine/limits.ts";
import { byName } from "../../../engine/names.ts";
import type { Order } from "../../../engine/orders.ts";
import { Refusal, refuse } from "../../../engine/refusal.ts";
import { type Band, creatureSchema } from "../model/content.ts";
import type { WarbandContent } from "../model/library.ts";
import type { Kit } from "../model/state.ts";
import { kitOf } from "./kits.ts";

/** Those whom a `/join` or `/spawn` brings, of one stat block. */
export interface Arrival {
  readonly kit: Kit;
  readonly count: number;
  readonly name?: string;
  readonly icon?: string;
  readonly at?: string;
  readonly reserve?: boolean;
  /** A member of a band takes another place if their own is taken. */
  readonly isOfBand?: boolean;
}

export function arrivalsOf(order: Order<"join" | "spawn">, library: WarbandContent): Arrival[] | Refusal {
  const [own, wanted] = order.verb === "join" ? [order.saved?.creature, order.character] : [order.oneOff, order.enemy];
  const [count = 1, reserve] = order.verb === "join" ? [1, order.reserve] : [order.count, false];
  if (count > LIMITS.combatants) return refuse("fight-full", { most: LIMITS.combatants });
  const { name, icon, at } = order;
  const band = own ? undefined : byName(wanted, library.bands);
  if (band) {
    const isAltered = [name, icon, at].some((given) => given !== undefined) || reserve || count !== 1;
    return isAltered ? refuse("warband-band-comes-whole", { band: band.name }) : arrivalsOfBand(band, library);
  }
  if (reserve && at !== undefined) return refuse("warband-reserve-has-no-place");
  const kit = own ? kitOf(creatureSchema.parse(own), library) : kitNamed(wanted, library);
  return kit instanceof Refusal ? kit : [{ kit, count, name, icon, at, reserve }];
}

function arrivalsOfBand({ formation, reserve }: Band, library: WarbandContent): Arrival[] | Refusal {
  const arrivals: Arrival[] = [];
  for (const { character, ...where } of [...formation, ...reserve.map((character) => ({ character, reserve: true }))]) {
    const kit = kitNamed(character, library);
    if (kit instanceof Refusal) return kit;
    arrivals.push({ kit, count: 1, isOfBand: true, ...where });
  }
  return arrivals;
}

function kitNamed(name: string, library: WarbandContent): Kit | Refusal {
  const block = byName(name, library.creatures);
  return block ? kitOf(block, library) : refuse("content-gone", { name });
}
