import { tellRuling } from "../../../engine/game/rulings.ts";
import { inCrowd, type Line } from "../../../engine/game/story.ts";
import { type Phrase, say } from "../../../engine/phrase.ts";
import type { Viewer } from "../../../engine/viewer.ts";
import { placeName } from "../../../geometry/place.ts";
import type { FightEvent, TeamEvent, WarbandEvent } from "../model/events.ts";
import { byId, type Character, DRAW, fieldedBy, teamNamed, type Warband } from "../model/state.ts";
import { countFactions, moraleOf, strengthOf } from "../model/stats.ts";
import { tellOfCharacter } from "./character-narration.ts";

export function narrate(state: Warband, event: WarbandEvent, viewer: Viewer): Line[] {
  if ("who" in event) return tellOfCharacter(state, byId(state, event.who), event, viewer);
  return "team" in event ? tellOfTeam(state, event) : tellOfFight(state, event);
}

function tellOfFight(state: Warband, event: FightEvent): Line[] {
  switch (event.type) {
    case "entered":
      return tellEntry(event.character);
    case "started":
      return [say("started")];
    case "ruled":
      return [
        tellRuling(
          event.targets.map((id) => byId(state, id).name),
          event.note,
        ),
      ];
    case "round-began":
      return [say("round-began", { round: event.round })];
    case "deck-refilled":
      return [say("warband-deck-refilled", { deck: event.deck })];
    case "closed":
      if (event.winner === null) return [say("closed-undecided")];
      return [event.winner === DRAW ? say("warband-closed-draw") : say("warband-closed-won", { team: event.winner })];
  }
}

function tellEntry({ name, team, at, status }: Character): Line[] {
  const told =
    status === "reserve"
      ? say("warband-entered-reserve", { name, team })
      : say("warband-entered", { name, team, place: placeName(at) });
  return [inCrowd("crowd-joined", name, told)];
}

function tellOfTeam(state: Warband, event: TeamEvent): Line[] {
  const { team } = event;
  const fielded = fieldedBy(state, team);
  switch (event.type) {
    case "founded":
      return [say("warband-founded", { team })];
    case "handed-on":
      return [say("warband-handed-on", { team, user: { user: event.owner } })];
    case "disbanded":
      return [say("warband-disbanded", { team })];
    case "reviewed": {
      const strength = say("warband-strength", { team, strength: strengthOf(fielded), most: state.mostStrength });
      return fielded.length > 0 ? [strength, say("aside", { text: describeMorale(fielded) })] : [strength];
    }
    case "morale-counted":
      if (event.morale === 0) return [];
      return event.morale > 0
        ? [say("warband-morale-gained", { team })]
        : [say("warband-morale-lost", { team, factions: countFactions(fielded), life: -event.morale })];
    case "ceiling-set":
      return [];
    case "gold-changed": {
      const [before, after] = [teamNamed(state, team).gold, event.gold];
      return [say(`warband-gold-by-${event.by}`, { team, amount: after - before, before, after })];
    }
    case "status-changed":
      return [say(`warband-team-${event.status}`, { team })];
  }
}

/** W2: what morale will do, if the team starts as it stands. */
export function describeMorale(fielded: readonly Character[]): Phrase {
  const morale = moraleOf(fielded);
  if (morale === 0) return say("warband-morale-even");
  if (morale > 0) return say("warband-morale-high");
  return say("warband-morale-low", { factions: countFactions(fielded), life: -morale });
}
