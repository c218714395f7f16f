import { resolve } from "../../../engine/content.ts";
import type { Order } from "../../../engine/game/orders.ts";
import type { Opening } from "../../../engine/game/rule-set.ts";
import type { Find } from "../../../engine/names.ts";
import { type Objection, Refusal } from "../../../engine/refusal.ts";
import { arrivalOf, enter } from "../../skirmish/combatants/arrivals.ts";
import { phasesOf } from "../../skirmish/combatants/phases.ts";
import { absenceOf, comeBack } from "../../skirmish/combatants/returning.ts";
import { checkStart } from "../../skirmish/combatants/roster.ts";
import { readOpening } from "../../skirmish/content/encounters.ts";
import { type Combatant, newSkirmish } from "../../skirmish/model/state.ts";
import { creatureSchema, type QuestContent, type QuestCreature } from "../model/content.ts";
import type { QuestPlay } from "../model/events.ts";
import { type Fighter, HOUSE_RULES, type Kit, type Quest } from "../model/state.ts";
import { beginRound, rollAllInitiative, rollInitiative } from "../model/turns.ts";

/** Q1 */
export function open(opening: Opening, library: QuestContent, find: Find): { state: Quest; orders: Order[] } | Refusal {
  const prepared = readOpening("squares", opening, library, find);
  if (prepared instanceof Refusal) return prepared;
  const state: Quest = {
    ...newSkirmish(prepared.field, prepared.room),
    ...(prepared.isAmbush && { isAmbush: true }),
    houseRules: HOUSE_RULES.filter((rule) => opening.houseRules.includes(rule)),
    surprise: false,
    rematch: false,
    side: "heroes",
    pending: [],
    upcoming: [],
  };
  return { state, orders: prepared.orders };
}

export function arrive(play: QuestPlay, order: Order<"join" | "spawn">, library: QuestContent): Objection {
  const spawn = order.verb === "spawn" ? order : undefined;
  const arrival = arrivalOf(play.state, order, library.creatures, creatureSchema.parse);
  if (arrival instanceof Refusal) return arrival;
  const firstRound = play.state.round + 1;
  const absence = absenceOf(play.state, arrival);
  if (absence) return admit(play, comeBack(play, arrival, { ...absence.hero, firstRound }));
  const kit = kitOf(arrival.block, library);
  if (kit instanceof Refusal) return kit;
  const phases = phasesOf({ ...arrival.block, phases: spawn?.phases ?? arrival.block.phases }, library, (helper) =>
    kitOf(helper, library),
  );
  if (phases instanceof Refusal) return phases;
  const essential = spawn !== undefined && !spawn.ally && (spawn.essential ?? arrival.block.essential);
  const newcomers = enter<Fighter>(play, arrival, (newcomer) => ({
    ...fighterOf(play.state, kit, newcomer),
    ...phases,
    essential,
  }));
  return admit(play, newcomers);
}

function kitOf(block: QuestCreature, library: QuestContent): Kit | Refusal {
  const spells = resolve(block.spells, library.spells);
  return spells instanceof Refusal ? spells : { block, spells };
}

export function fighterOf(
  { round }: Quest,
  { spells }: Kit,
  { phases: _, ...newcomer }: Combatant<QuestCreature>,
): Fighter {
  return {
    ...newcomer,
    spells,
    cast: [],
    essential: false,
    initiative: null,
    firstRound: round + 1,
    start: newcomer.at,
  };
}

/** Q2: a latecomer rolls on entry. Q10: whoever comes back keeps their roll. */
function admit(play: QuestPlay, arrived: Fighter | Fighter[] | Refusal): Objection {
  if (arrived instanceof Refusal) return arrived;
  for (const fighter of play.state.phase === "fight" ? [arrived].flat() : []) {
    if (fighter.side === "heroes" && fighter.initiative === null) rollInitiative(play, fighter);
  }
  return undefined;
}

export function start(play: QuestPlay, order: Order<"start">): Objection {
  const objection = checkStart(play.state);
  if (objection) return objection;
  play.emit({ type: "started", surprise: order.surprise ?? false });
  rollAllInitiative(play);
  beginRound(play, 1);
  return undefined;
}
