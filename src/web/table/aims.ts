import type { Option } from "../../engine/game/rule-set.ts";
import { byName } from "../../engine/names.ts";
import { listOf, type Phrase, say } from "../../engine/phrase.ts";
import type { View } from "../../fights/outcomes.ts";
import { turnMenus } from "../../views/screens/controls.ts";
import { percentOf } from "../../views/words/labels.ts";
import type { Wording } from "../../views/words/wording.ts";
import type { Aim } from "../protocol.ts";
import { withoutCall } from "./controls.ts";

/** The viewer's options that have a place on the map. */
export function aimsOf({ offer, scene }: View, wording: Wording): Aim[] {
  if (offer?.kind !== "turn") return [];
  const menus = turnMenus(offer, wording);
  return offer.options.flatMap((option): Aim[] => {
    const { action, chance, variant, about, path, steps, provokes, area } = option;
    // To go to somebody, one taps them.
    const goal =
      variant === "approach" && action.verb === "move" ? byName(about ?? action.to, scene.figures) : undefined;
    const at = goal?.at ?? option.at;
    if (!at) return [];
    const notes = [...(steps ? [say("board-steps", { count: steps })] : []), ...(option.note ? [option.note] : [])];
    const note = notes.length > 0 ? say("plain", { text: listOf(notes) }) : undefined;
    const aim = {
      ...withoutCall(menus.leaf({ ...option, note })),
      at,
      actor: action.actor,
      verb: variant === "errand" ? variant : action.verb,
      means: wording.plain(meansOf(option)),
      percent: chance === undefined ? undefined : percentOf(chance),
    };
    return [{ ...aim, path, steps, provokes, area }];
  });
}

function meansOf({ action, variant }: Option): Phrase {
  if ("spell" in action && action.verb === "cast") return say("plain", { text: action.spell });
  if ("what" in action) return say("plain", { text: action.what });
  if ("character" in action) return say("plain", { text: action.character });
  return say(`verb-${variant === "special" ? variant : action.verb}`);
}
