import type { Call } from "../../engine/game/request.ts";
import type { Figure } from "../../engine/game/scene.ts";
import { groupsOf, type Phrase, say } from "../../engine/phrase.ts";
import type { EndingOffer, View } from "../../fights/outcomes.ts";
import { controlId, digest } from "../control-id.ts";
import type { Choice, Control } from "../message.ts";
import type { Wording } from "../words/wording.ts";
import { shortcut } from "./shortcuts.ts";
import { adventureChoice, expeditionChoice } from "./story.ts";

const MOST_HEROES = 6;

/** What each of the players' combatants did and won. Of many, those who did most. */
export function endingLines({ scene, standing, page }: View, offer: EndingOffer): Phrase[] {
  if (standing.round === 0 && !page) return [];
  const heroes = scene.figures.filter(({ owner }) => owner !== null);
  const doing = ({ deeds }: Figure) => deeds.wounds + deeds.healed;
  const told = heroes.toSorted((a, b) => doing(b) - doing(a)).slice(0, MOST_HEROES);
  return [...told.map(heroLine), ...(offer.canKeep ? [say("ending-keep")] : [])];
}

function heroLine({ name, owner, deeds, coins }: Figure): Phrase {
  const done = (["wounds", "felled", "healed"] as const).flatMap((deed) =>
    deeds[deed] > 0 ? say(`deed-${deed}`, { count: deeds[deed] }) : [],
  );
  const all = [...done, ...(coins && coins > 0 ? [say("detail-coins", { count: coins })] : [])];
  return say("ending-hero", {
    name,
    user: { user: owner ?? "" },
    deeds: all.length > 0 ? groupsOf(all) : say("deed-none"),
  });
}

export function callToPlay(encounter: string): Call {
  return { name: "combat rematch", options: { encounter } };
}

export function endingControls(
  { stamp, canRematch, next, isAdventure, expedition, canKeep }: EndingOffer,
  wording: Wording,
): Control[] {
  const onward: Choice =
    next && !expedition
      ? {
          id: controlId("next", stamp, digest(next.name)),
          call: callToPlay(next.name),
          ...(isAdventure && adventureChoice(next, { party: "last" }, wording)),
          label: wording.plain(say(isAdventure ? "label-next-adventure" : "label-next", { name: next.name })),
          icon: next.icon || undefined,
          style: "good",
        }
      : shortcut(isAdventure ? "onward" : "party", stamp, wording, expedition ? undefined : "good");
  const deeper: Choice[] = expedition
    ? [
        {
          ...expeditionChoice(expedition.rules, { difficulty: expedition.difficulty, party: "last" }, wording),
          label: wording.plain(say("label-next-expedition", { depth: expedition.depth })),
          style: "good",
        },
      ]
    : [];
  const keep = canKeep ? [shortcut("keep", stamp, wording, "main")] : [];
  return [{ buttons: [...keep, ...deeper, onward, ...(canRematch ? [shortcut("rematch", stamp, wording)] : [])] }];
}
