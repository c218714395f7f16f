import { say } from "../engine/phrase.ts";
import type { Offer, Stamp, TurnOffer } from "../fights/outcomes.ts";
import { ChoiceMenus, movesButton } from "./choices.ts";
import { controlId } from "./control-id.ts";
import { endingRows } from "./ending.ts";
import { listRows, lobbyButtons, lobbyRows } from "./lobby.ts";
import type { Choice, Row } from "./message.ts";
import { choicesOf } from "./message.ts";
import { shortcut } from "./shortcuts.ts";
import { sceneChoices, storyRows } from "./story.ts";
import type { Wording } from "./wording.ts";

export function offerRows(offer: Offer | undefined, wording: Wording): Row[] {
  if (!offer) return [];
  if (offer.kind === "lobby") return lobbyRows(offer, wording);
  if (offer.kind === "story") return storyRows(offer, wording);
  if (offer.kind === "ending") return endingRows(offer, wording);
  const { options, veiled, stamp } = offer;
  return new ChoiceMenus(options, stamp, wording).rows(extrasOf(offer, wording), (option) => veiled.has(option));
}

/** All that can be tapped in an offer, also what its message leaves out, under the plain labels that scripts know. */
export function everyChoice(offer: Offer | undefined, wording: Wording): Choice[] {
  if (!offer || offer.kind === "ending") return [];
  const { stamp } = offer;
  if (offer.kind === "turn") {
    const choices = new ChoiceMenus(offer.options, stamp, wording).everything();
    return [...choices, ...extrasOf(offer, wording), mapButton(stamp, wording)];
  }
  if (offer.kind === "story") {
    const heroes = listRows("join", offer.joinable, 0, stamp, wording, Number.POSITIVE_INFINITY);
    const potions = new ChoiceMenus(offer.potions, stamp, wording);
    return [
      ...sceneChoices(offer, wording),
      ...offer.potions.map((option) => potions.leaf(option)),
      ...heroes.flatMap(choicesOf),
    ];
  }
  const lists = [
    ...listRows("join", offer.joinable, 0, stamp, wording, Number.POSITIVE_INFINITY),
    ...listRows("spawn", offer.spawnable, 0, stamp, wording, Number.POSITIVE_INFINITY),
  ];
  return [...lists.flatMap(choicesOf), ...lobbyButtons(offer, wording), mapButton(stamp, wording)];
}

export function mapButton(stamp: Stamp, { plain }: Wording): Choice {
  return { id: controlId("map", stamp), label: plain(say("button-map")), icon: "🗺️" };
}

const ICONS = { actors: undefined, secret: "🤫", enemies: "👹", hand: "🃏" };

function extrasOf({ extras, stamp }: TurnOffer, wording: Wording): Choice[] {
  const buttons = extras.flatMap((extra): Choice | Choice[] => {
    if (extra === "loot") return lootButton(stamp, wording);
    const id = controlId(extra === "actors" ? extra : "mine", stamp);
    const button = { id, label: wording.plain(say(`button-${extra}`)), icon: ICONS[extra] };
    return extra === "enemies" ? [button, movesButton(stamp, wording), shortcut("pass", stamp, wording)] : button;
  });
  return extras.includes("loot") ? buttons : [...buttons, shortcut("hint", stamp, wording)];
}

export function lootButton(stamp: Stamp, { plain }: Wording): Choice {
  const call = { name: "loot", options: {} };
  return { id: controlId("loot", stamp), label: plain(say("button-loot")), icon: "🪙", style: "good", call };
}
