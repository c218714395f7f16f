import type { Order } from "../../../engine/game/orders.ts";
import type { Option } from "../../../engine/game/rule-set.ts";
import { namesOf } from "../../../engine/names.ts";
import { say, someOf } from "../../../engine/phrase.ts";
import { type Objection, Refusal, refuse } from "../../../engine/refusal.ts";
import { isInSight } from "../../skirmish/model/fog.ts";
import { byId, named, stands } from "../../skirmish/model/state.ts";
import { knownTo } from "../../skirmish/model/unseen.ts";
import type { SealsPlay } from "../model/events.ts";
import { type Fighter, type Seals, turnOf } from "../model/state.ts";
import { goesWith } from "./initiative.ts";

/** S3: those whom `/wait` could let go first, in their order. A tie with a hidden enemy, or one beyond the fog, must not show. */
function tiedWith(state: Seals, waiter: Fighter): [Fighter, ...Fighter[]] | Refusal {
  const { name } = waiter;
  if (waiter.spent.wait) return refuse("seals-waited-already", { name });
  if (turnOf(state).begun || state.turns.length > 1) return refuse("seals-wait-too-late");
  const [next, ...later] = state.pending
    .map((id) => byId(state, id))
    .filter((other) => other.initiative === waiter.initiative && stands(other) && !goesWith(waiter, other))
    .filter((other) => (!other.hidden || waiter.hidden) && (isInSight(state, other) || !isInSight(state, waiter)));
  return next ? [next, ...later] : refuse("seals-nobody-tied", { name });
}

/** S3: before doing anything in the turn, once a round. The waiter's own monsters wait along. */
export function wait(play: SealsPlay, order: Order<"wait">): Objection {
  const { state } = play;
  const waiter = named(state, order.actor);
  const tied = tiedWith(state, waiter);
  if (tied instanceof Refusal) return tied;
  const last = order.for === undefined ? tied[0] : play.find(order.for, knownTo(state, waiter), "combatant");
  if (last instanceof Refusal) return last;
  if (!tied.includes(last)) return refuse("seals-not-tied", { name: last.name, names: someOf(namesOf(tied)) });

  const passed = state.pending.slice(0, state.pending.indexOf(last.id) + 1);
  const monsters = passed.filter((id) => goesWith(waiter, byId(state, id)));
  const ahead = passed.filter((id) => !monsters.includes(id));
  const pending = [...ahead, waiter.id, ...monsters, ...state.pending.slice(passed.length)];
  play.emit({ type: "waited", who: waiter.id });
  play.emit({ type: "order-changed", pending });
  return undefined;
}

export function waitOptions(state: Seals, waiter: Fighter): Option[] {
  const tied = tiedWith(state, waiter);
  if (tied instanceof Refusal) return [];
  const action = { verb: "wait", actor: waiter.name } as const;
  const waitFor = ({ name }: Fighter, index: number): Option => {
    const label = say("seals-option-wait-for", { name });
    // To wait for the first of them is the same as a plain `/wait`.
    return { action: { ...action, for: name }, label, rare: true, unlisted: index === 0 };
  };
  return [{ action, rare: true }, ...tied.map(waitFor)];
}
