import { total } from "../../../engine/dice/dice.ts";
import type { Trace } from "../../../engine/game/scene.ts";
import { act, detail, diceOf, inCrowd, type Line, opening, outcome, sumOf } from "../../../engine/game/story.ts";
import { type Arg, allOf, say } from "../../../engine/phrase.ts";
import type { Viewer } from "../../../engine/viewer.ts";
import { placeName, spotOf } from "../../../geometry/place.ts";
import { byId } from "../../skirmish/model/state.ts";
import { isUnseen, knowsOf, knowsPlace } from "../../skirmish/model/unseen.ts";
import { isSecret, narrateSkirmish, tellCast, tellRoutine } from "../../skirmish/view/narration.ts";
import { traceOf } from "../../skirmish/view/traces.ts";
import { walkTo } from "../actions/movement.ts";
import { isInArea } from "../actions/targets.ts";
import type { QuestEvent } from "../model/events.ts";
import type { Quest } from "../model/state.ts";

export function narrate(state: Quest, event: QuestEvent, viewer: Viewer): Line[] {
  if (isSecret(state, event, viewer)) return [];
  const nameOf = (id: number) => byId(state, id).name;
  switch (event.type) {
    case "started":
      return [event.surprise ? say("quest-started-surprised") : say("started")];
    case "initiative":
      return event.roll
        ? [tellInitiative(nameOf(event.who), sumOf(event.roll.faces))]
        : [say("value-set", { name: nameOf(event.who), field: say("field-initiative"), value: event.value })];
    case "phase-began":
      return event.side === (state.surprise ? "enemies" : "heroes") ? [say("round-began", { round: event.round })] : [];
    case "turn-began":
      return [];
    case "turn-ended":
      if (event.by === "stun") return [say("loses-turn", { name: nameOf(event.who) })];
      return event.by === "passing"
        ? [tellRoutine(byId(state, event.who), "crowd-passed", say("passed", { name: nameOf(event.who) }))]
        : [];
    case "moved": {
      const mover = byId(state, event.who);
      if (!knowsPlace(state, viewer, mover)) return [say("moved-unseen", { name: mover.name })];
      return [
        tellRoutine(
          mover,
          "crowd-moved",
          say("moved", { name: mover.name, from: placeName(mover.at), to: placeName(event.to) }),
        ),
      ];
    }
    case "attacked": {
      const [name, target] = [nameOf(event.who), nameOf(event.target)];
      const { attack, defence } = event;
      const blow = say(total(attack) > total(defence) ? "opening-hit" : "opening-miss", { name, target });
      return [
        { ...opening(target, blow), dice: [diceOf(name, attack), diceOf(target, defence)] },
        detail(say("dice-against", { dice: sumOf(attack.faces), against: sumOf(defence.faces) })),
      ];
    }
    case "life-changed":
      // Lives are few, and the map shows them as hearts.
      return narrateSkirmish(state, event, viewer).filter(({ part }) => viewer.livesInWords || part !== "detail");
    case "cast":
      return [tellCast(state, event, viewer)];
    case "potion-given": {
      if (!knowsOf(viewer, byId(state, event.target))) return [];
      const [name, target] = [nameOf(event.who), nameOf(event.target)];
      return [
        name === target ? act(name, say("act-potion")) : opening(target, say("opening-potion", { name, target })),
      ];
    }
    case "reappeared":
      return [say("reappeared", { name: nameOf(event.who), place: placeName(byId(state, event.who).at) })];
    case "fell":
      return [outcome(nameOf(event.who), say("outcome-fainted"))];
    case "party-fell":
      return [say("quest-party-fell")];
    case "khumaar-came": {
      const restored =
        event.heroes.length > 0 ? [say("quest-restored", { names: allOf(event.heroes.map(nameOf)) })] : [];
      return [say(`quest-khumaar-${event.why}`), ...restored];
    }
    case "rematch-began":
      return [say("quest-rematch")];
    default:
      return narrateSkirmish(state, event, viewer);
  }
}

function tellInitiative(name: string, roll: Arg): Line {
  return inCrowd("crowd-initiative", say("initiative-of", { name, roll }), say("quest-initiative", { name, roll }));
}

export function trace(state: Quest, event: QuestEvent): Trace[] {
  switch (event.type) {
    case "khumaar-came": {
      const restored = event.heroes.map((id) => byId(state, id)).filter((hero) => !isUnseen(hero));
      return [{ kind: "khumaar", places: restored.map(({ at }) => spotOf(at)) }];
    }
    case "moved":
      return traceOf(state, event, isInArea, walkTo(state, byId(state, event.who), event.to));
    case "attacked":
    case "cast":
    case "potion-given":
    case "wind-up-struck":
    case "placed":
    case "life-changed":
      return traceOf(state, event, isInArea);
    default:
      return [];
  }
}
