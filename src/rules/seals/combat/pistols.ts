import type { Order } from "../../../engine/game/orders.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import { named } from "../../skirmish/model/state.ts";
import type { Weapon } from "../model/content.ts";
import type { SealsPlay } from "../model/events.ts";
import type { Fighter } from "../model/state.ts";
import { actionsLeft, checkActions } from "../model/stats.ts";
import { distinctWeapons } from "../model/weapons.ts";

/** S20, S22: unless a specialisation says otherwise. */
const SHOTS = 2;
const RELOAD = 2;

export function pistolsOf(fighter: Fighter): Weapon[] {
  return fighter.weapons.filter(({ kind }) => kind === "pistol");
}

export function shotsLeft(gunner: Fighter): number {
  return (gunner.block.shots ?? SHOTS) - gunner.spent.shots;
}

/** The actions that it still takes to reload a pistol, or `undefined` if it is loaded. */
export function owedFor(gunner: Fighter, pistol: Weapon): number | undefined {
  return gunner.unloaded.find(({ slot }) => gunner.weapons[slot] === pistol)?.owed;
}

/** S20: so many shots a round, however many pistols, each from a loaded one. */
export function checkShot(gunner: Fighter, pistol: Weapon): Objection {
  if (shotsLeft(gunner) === 0) return refuse("seals-no-shots", { name: gunner.name });
  return owedFor(gunner, pistol) === undefined ? undefined : refuse("seals-pistol-empty", { weapon: pistol.name });
}

/** S20: a shot empties that pistol. */
export function fire(play: SealsPlay, gunner: Fighter, pistol: Weapon): void {
  play.emit({ type: "fired", who: gunner.id, slot: gunner.weapons.indexOf(pistol), owed: reloadCostOf(gunner) });
}

export function reloadCostOf({ block }: Fighter): number {
  return block.reload ?? RELOAD;
}

/** The nearest to loaded first. */
function emptyPistols(gunner: Fighter): { slot: number; owed: number; name: string }[] {
  return gunner.unloaded
    .map(({ slot, owed }) => ({ slot, owed, name: gunner.weapons[slot]?.name ?? "" }))
    .sort((a, b) => a.owed - b.owed || a.slot - b.slot);
}

/** The pistols that `/reload` would take now, each name once. */
export function reloadable(gunner: Fighter): { name: string; owed: number }[] {
  return emptyPistols(gunner)
    .filter(({ owed }) => owed === 0 || actionsLeft(gunner) > 0)
    .filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index);
}

/** S22: pays what it can now, and a later `/reload` pays the rest. */
export function reload(play: SealsPlay, order: Order<"reload">): Objection {
  const gunner = named(play.state, order.actor);
  const { name } = gunner;
  const pistols = distinctWeapons(pistolsOf(gunner));
  if (pistols.length === 0) return refuse("seals-no-pistol", { name });
  const wanted = order.weapon === undefined ? undefined : play.find(order.weapon, pistols, "pistol");
  if (wanted instanceof Refusal) return wanted;
  const pistol = emptyPistols(gunner).find((each) => !wanted || each.name === wanted.name);
  if (!pistol)
    return wanted ? refuse("seals-pistol-loaded", { weapon: wanted.name }) : refuse("seals-all-loaded", { name });
  if (pistol.owed > 0 && actionsLeft(gunner) === 0) return checkActions(gunner, pistol.owed);

  const actions = Math.min(pistol.owed, actionsLeft(gunner));
  play.emit({ type: "reloaded", who: gunner.id, slot: pistol.slot, actions, owed: pistol.owed - actions });
  return undefined;
}
