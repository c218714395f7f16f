import type { Force, Foresight, Idea } from "../../../engine/game/foresight.ts";
import type { Option } from "../../../engine/game/rule-set.ts";
import { type Phrase, say } from "../../../engine/phrase.ts";
import { type Place, placeName } from "../../../geometry/place.ts";
import { isDangerous } from "../actions/wind-ups.ts";
import { roundsToHold, subjectOf } from "../ending/goals.ts";
import { layout } from "../model/field.ts";
import type { Footing } from "../model/footing.ts";
import { type Combatant, partyOf, type Skirmish, stands } from "../model/state.ts";
import { opponentsOf } from "../model/unseen.ts";
import { type Apply, forgetAllUnseenBy } from "../view/secrets.ts";

// What the master's search needs of quest and of seals alike.

type Weigh<State extends Skirmish> = (combatant: State["combatants"][number]) => Pick<Force, "harm" | "endurance">;

/** With so many steps to the flag, or rounds to hold out, the enemies count in full. */
const FAR = { steps: 12, rounds: 6 };
/** How much of an enemy's endurance counts where another is the one to defeat, and how many blows are taken for each of a ward's. */
const SHARES = { bystander: 0.4, ward: 3 };
/** The danger of standing where a spell that winds up will strike. */
const A_MARKED_PLACE = 3;
/** After this round nobody holds back any more, or a side that is losing would put its end off for ever. */
const LAST_ROUND_OF_CAUTION = 15;

export function foresightOf<State extends Skirmish>(
  apply: Apply<State>,
  weigh: Weigh<State>,
): Pick<Foresight<State>, "narrow" | "forces" | "aimOf"> {
  return {
    narrow: (state, side) => forgetAllUnseenBy(state, side, apply),
    forces: (state) => forcesOf(state, weigh),
    aimOf,
  };
}

/** A goal is counted as a change in how long a side can last. */
function forcesOf<State extends Skirmish>(state: State, weigh: Weigh<State>): Force[] {
  const standing = state.combatants.filter(stands);
  const [boss, ward, flag] = [subjectOf(state, "defeat"), subjectOf(state, "protect"), state.goal?.reach];
  const steps =
    flag === undefined
      ? []
      : partyOf(state)
          .filter(stands)
          .map(({ at }) => layout(state.field).steps(at, flag) / FAR.steps);
  const left = Math.max(0, Math.min(1, ...steps, (roundsToHold(state) ?? FAR.rounds) / FAR.rounds));
  const heroes = standing.reduce((sum, each) => sum + (ward && each.side === "heroes" ? weigh(each).endurance : 0), 0);
  const exposed = ward ? Math.min(1, (SHARES.ward * weigh(ward).endurance) / (heroes || 1)) : 1;
  return standing.map((each) => {
    const { harm, endurance } = weigh(each);
    const share = each.side === "heroes" ? exposed : left * (boss && boss !== each ? SHARES.bystander : 1);
    return { name: each.name, side: each.side, harm, endurance: endurance * share };
  });
}

function aimOf(state: Skirmish, side: string): Phrase | undefined {
  const [flag, rounds] = [state.goal?.reach, roundsToHold(state)];
  if (side !== "heroes") return undefined;
  if (flag !== undefined) return say("plan-reach", { place: placeName(flag) });
  return rounds === undefined ? undefined : say("plan-hold");
}

export function mayHoldBack(state: Skirmish): boolean {
  return state.round <= LAST_ROUND_OF_CAUTION || state.goal?.hold !== undefined;
}

/** Of all the moves, a few that differ in kind: to each of the nearest foes, to a safe place, and to the flag or a chest. */
export function moveIdeas(state: Skirmish, mover: Combatant, options: readonly Option[], footing: Footing): Idea[] {
  const foes = opponentsOf(state, mover);
  const dangerAt = (at: Place) => footing.dangerAt(at) + (isDangerous(state, mover, at) ? A_MARKED_PLACE : 0);
  const stepsTo = (at: Place, foe: Combatant) => layout(state.field).steps(at, foe.at);
  const spots = footing.reach.map((at) => ({
    at,
    danger: dangerAt(at),
    away: Math.min(...foes.map((foe) => stepsTo(at, foe))),
  }));
  const safest = (among: typeof spots, reason: Phrase, farther = 1): Idea[] =>
    among
      .toSorted((a, b) => a.danger - b.danger || farther * (b.away - a.away))
      .slice(0, 1)
      .map(({ at }) => ({ action: { verb: "move", actor: mover.name, to: placeName(at) }, reason }));

  const posts = foes
    .filter((foe) => !footing.canStrike(mover.at, foe))
    .sort((a, b) => stepsTo(mover.at, a) - stepsTo(mover.at, b))
    .flatMap((foe) =>
      safest(
        spots.filter(({ at }) => footing.canStrike(at, foe)),
        say("why-post", { name: foe.name }),
      ),
    );
  const errands = options.flatMap(({ action, variant }) =>
    variant === "errand" ? { action, reason: say("why-errand") } : [],
  );
  if (!mayHoldBack(state)) return [...errands.slice(0, 1), ...posts];

  const here = dangerAt(mover.at);
  const safe = spots.filter(({ danger }) => danger < here || danger === 0);
  const armed = spots.filter(({ at, danger }) => danger < here && foes.some((foe) => footing.canStrike(at, foe)));
  return [
    ...safest(armed, say("why-safer-post")),
    ...posts.slice(0, 1),
    ...safest(safe, say(here > 0 ? "why-step-away" : "why-let-them-come")),
    ...errands.slice(0, 1),
    ...safest(safe, say(here > 0 ? "why-step-away" : "why-stop-short"), -1),
    ...posts.slice(1, 3),
  ];
}
