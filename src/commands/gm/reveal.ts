import { byName } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { direct } from "../../fights/changing/directions.ts";
import { isSpeltAsPlace, spotName } from "../../geometry/place.ts";
import { type Command, command } from "../core/command.ts";
import type { Context } from "../core/context.ts";
import { required, type Suggestion, text } from "../core/options.ts";
import { suggestNames } from "../core/suggestions.ts";

export const gmReveal: Command = command({
  name: "gm reveal",
  access: "gm",
  options: {
    who: required(text("reveal-who", (context) => [...suggestHidden(context), ...suggestThings(context)])),
  },
  run(context, { who }) {
    const { fight, caller } = context;
    // A name wins over the place that is spelt like it.
    const isPlace = fight.rules.verbs.uncover && isSpeltAsPlace(who) && !byName(who, fight.rosterFor(caller.user.id));
    return direct(
      context,
      isPlace ? { verb: "uncover", at: who } : { verb: "reveal", who: context.combatantNamed(who) },
    );
  },
});

function suggestHidden(context: Context): Suggestion[] {
  const { fight } = context;
  const known = fight.rosterFor(null);
  return suggestNames(
    context,
    fight.rosterFor(fight.row.gm).filter(({ name }) => !byName(name, known)),
  );
}

function suggestThings({ fight, caller, wording }: Context): Suggestion[] {
  const { board } = fight.sceneFor(caller.user.id);
  return (board.shape === "lines" ? [] : board.tiles).flatMap((tile) => {
    const { thing, concealed } = tile;
    if (!thing || !(concealed || thing === "locked-door")) return [];
    const value = spotName(tile);
    return { value, label: `${value}, ${wording.plain(say(`terrain-${thing}`))}` };
  });
}
