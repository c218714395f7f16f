import type { Place } from "../../../board/place.ts";
import { spotOf } from "../../../board/place.ts";
import type { Described } from "../../../engine/names.ts";
import type { Site, Trace } from "../../../engine/scene.ts";
import type { WarbandEvent } from "../model/events.ts";
import type { Character, Warband } from "../model/state.ts";
import { byId } from "../model/state.ts";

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
        side: teamOf(actor),
        from: siteOf(actor),
        to: siteOf(target),
      },
    ];
  };
  switch (event.type) {
    case "moved":
      return [{ kind: "move", side: teamOf(actor), from: siteOf(actor), to: siteOf(actor, event.to) }];
    case "attacked":
    case "power-used":
      return arrowAt(event.target);
    case "cast":
      return event.spell.incantation === 0 ? arrowAt(event.target) : [];
    case "incantation-ended":
      return event.how === "completed" && actor.incantation ? arrowAt(actor.incantation.target) : [];
    case "life-changed":
      return event.by === "gm" ? [] : [{ kind: "life", at: siteOf(actor), change: event.life - actor.life }];
    default:
      return [];
  }
}

/** Of a character, a spell, a power or a card. Every deck's list is public. */
export function iconOf({ characters, decks }: Warband, name: string): string | undefined {
  const isIt = (entry: Described) => entry.name === name;
  const character = characters.find(isIt);
  if (character) return character.block.icon;
  for (const { spells, powers } of characters) {
    const own: Described | undefined = spells.find(isIt) ?? powers.find(isIt);
    if (own) return own.icon;
  }
  return cardIconsOf(decks).get(name);
}

/** A message asks for every name in it, and the decks may list thousands. */
const cardIcons = new WeakMap<Warband["decks"], ReadonlyMap<string, string | undefined>>();

function cardIconsOf(decks: Warband["decks"]): ReadonlyMap<string, string | undefined> {
  const cards = (): Described[] => decks.flatMap(({ stock }) => stock.map(({ card }) => card));
  const icons = cardIcons.get(decks) ?? new Map(cards().map(({ name, icon }) => [name, icon]));
  cardIcons.set(decks, icons);
  return icons;
}
