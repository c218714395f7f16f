import type { Site, Trace } from "../../../engine/game/scene.ts";
import type { Described } from "../../../engine/names.ts";
import { type Place, spotOf } from "../../../geometry/place.ts";
import type { WarbandEvent } from "../model/events.ts";
import { byId, type Character, type Warband } from "../model/state.ts";

export function traceOf(state: Warband, event: WarbandEvent): Trace[] {
  if (!("who" in event) || state.phase === "setup") return [];
  const actor = byId(state, event.who);
  const teamOf = ({ team }: Character) => state.teams.findIndex(({ name }) => name === team);
  const siteOf = (character: Character, at: Place = character.at): Site => ({ ...spotOf(at), team: teamOf(character) });
  const arrowAt = (id: number): Trace[] => {
    const target = state.characters.find((each) => each.id === id);
    if (!target || target === actor) return [];
    return [
      {
        kind: target.team === actor.team ? "help" : "blow",
        actor: actor.name,
        side: teamOf(actor),
        from: siteOf(actor),
        to: siteOf(target),
      },
    ];
  };
  switch (event.type) {
    case "moved":
      return [
        { kind: "move", actor: actor.name, side: teamOf(actor), from: siteOf(actor), to: siteOf(actor, event.to) },
      ];
    case "attacked":
    case "power-used":
      return arrowAt(event.target);
    case "cast":
      return event.spell.incantation === 0 ? arrowAt(event.target) : [];
    case "incantation-ended":
      return event.how === "completed" && actor.incantation ? arrowAt(actor.incantation.target) : [];
    case "life-changed":
      return event.by === "gm"
        ? []
        : [{ kind: "life", actor: actor.name, at: siteOf(actor), change: event.life - actor.life }];
    default:
      return [];
  }
}

/** The characters, their spells and powers, and the cards, since every deck's list is public. */
export function facesOf({ characters, decks }: Warband): Described[] {
  return [
    ...characters.map(({ name, block }) => ({ name, icon: block.icon })),
    ...characters.flatMap(({ spells, powers }) => [...spells, ...powers]),
    ...decks.flatMap(({ stock }) => stock.map(({ card }) => card)),
  ];
}
