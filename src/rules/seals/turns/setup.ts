import { isHeld } from "../../../engine/effects/marks.ts";
import type { Order } from "../../../engine/game/orders.ts";
import type { Opening } from "../../../engine/game/rule-set.ts";
import { LIMITS } from "../../../engine/limits.ts";
import type { Find } from "../../../engine/names.ts";
import { type Objection, Refusal } from "../../../engine/refusal.ts";
import { type Arrival, arrivalOf, enter } from "../../skirmish/combatants/arrivals.ts";
import { phasesOf } from "../../skirmish/combatants/phases.ts";
import { absenceOf, comeBack } from "../../skirmish/combatants/returning.ts";
import { checkStart } from "../../skirmish/combatants/roster.ts";
import { readOpening } from "../../skirmish/content/encounters.ts";
import { readPlace } from "../../skirmish/model/field.ts";
import { type Absence, byId, newSkirmish, type StatBlock, sideNumberOf } from "../../skirmish/model/state.ts";
import { revealTheLast } from "../../skirmish/model/unseen.ts";
import { facingFrom, takeFirstFacing } from "../combat/facing.ts";
import { creatureSchema, type SealsContent } from "../model/content.ts";
import type { SealsPlay } from "../model/events.ts";
import { checkSize, fighterOf, fullKitOf } from "../model/kits.ts";
import { type Fighter, nothingSpent, type Seals } from "../model/state.ts";
import { admitLatecomer, inOrder, rollInitiative } from "./initiative.ts";

/** S1 */
export function open(opening: Opening, library: SealsContent, find: Find): { state: Seals; orders: Order[] } | Refusal {
  const prepared = readOpening("hexes", opening, library, find);
  if (prepared instanceof Refusal) return prepared;
  const state: Seals = {
    ...newSkirmish(prepared.field, prepared.room),
    ...(prepared.isAmbush && { isAmbush: true }),
    pending: [],
    turns: [],
    move: null,
    question: null,
    seals: [],
  };
  return { state, orders: prepared.orders };
}

export function arrive(play: SealsPlay, order: Order<"join" | "spawn">, library: SealsContent): Objection {
  const spawn = order.verb === "spawn" ? order : undefined;
  const arrival = arrivalOf(play.state, order, library.creatures, creatureSchema.parse);
  if (arrival instanceof Refusal) return arrival;
  const absence = absenceOf(play.state, arrival);
  if (absence) return readmit(play, arrival, absence);
  const kit = fullKitOf(arrival.block, library);
  if (kit instanceof Refusal) return kit;
  const phases = phasesOf({ ...arrival.block, phases: spawn?.phases ?? arrival.block.phases }, library, (helper) =>
    fullKitOf(helper, library),
  );
  if (phases instanceof Refusal) return phases;
  const tooLarge = checkSize(play.state, { ...kit, ...phases }, Math.min(arrival.count, LIMITS.combatants));
  if (tooLarge) return tooLarge;
  const initiative = spawn?.initiative ?? null;
  const turnedTo = spawn?.facing === undefined ? undefined : readPlace(play.state.field, spawn.facing);
  if (turnedTo instanceof Refusal) return turnedTo;
  const newcomers = enter<Fighter>(play, arrival, (newcomer) => ({
    ...fighterOf(newcomer, kit, kit.bestiary),
    ...phases,
    initiative,
    ...(turnedTo !== undefined && { turnedTo, facing: facingFrom(newcomer.at, turnedTo) }),
  }));
  if (newcomers instanceof Refusal) return newcomers;
  for (const { id } of play.state.phase === "fight" ? newcomers : []) admit(play, byId(play.state, id));
  return undefined;
}

/** For whoever enters a fight that is under way. */
export function admit(play: SealsPlay, latecomer: Fighter): void {
  admitLatecomer(play, latecomer);
  takeFirstFacing(play, latecomer);
}

/** Q10: whoever comes back in the round in which they left has no more of it, so that nobody gains a turn. */
function readmit(play: SealsPlay, arrival: Arrival<StatBlock>, { hero, round }: Absence<Fighter>): Objection {
  const { state } = play;
  const isSameRound = round === state.round;
  // The seals that held them ended as they left.
  const marks = hero.marks.filter((mark) => !isHeld(mark));
  const spent = isSameRound ? hero.spent : nothingSpent();
  const returned = checkSize(state, hero, 1) ?? comeBack(play, arrival, { ...hero, marks, spent });
  if (returned instanceof Refusal) return returned;
  if (!isSameRound) admitLatecomer(play, returned);
  return undefined;
}

/** S2: initiative is rolled once, in order of entry. S9: with surprise, the enemies strike first and from behind. */
export function start(play: SealsPlay, { surprise }: Order<"start">): Objection {
  const objection = checkStart(play.state);
  if (objection) return objection;
  play.emit({ type: "started", ...(surprise && { surprise }) });
  // An enemy who is alone comes out of hiding in any case, and the heroes are then to have their backs to them.
  if (surprise) revealTheLast(play);
  for (const fighter of play.state.combatants) {
    rollInitiative(play, fighter);
    takeFirstFacing(play, fighter, surprise && fighter.side === "heroes");
  }
  if (surprise) {
    const order = inOrder(play.state.combatants).sort((a, b) => sideNumberOf(b) - sideNumberOf(a));
    play.emit({ type: "round-began", round: 1, pending: order.map(({ id }) => id) });
  }
  return undefined;
}
