import { WAYS_OUT } from "../../engine/game/orders.ts";
import type { RawOptions } from "../../engine/game/request.ts";
import { direct } from "../../fights/changing/directions.ts";
import { type Command, command } from "../core/command.ts";
import type { Context } from "../core/context.ts";
import { choice, required, type Suggestion, text } from "../core/options.ts";
import { suggestCombatants, suggestNames } from "../core/suggestions.ts";

export const gmRemove: Command = command({
  name: "gm remove",
  access: "gm",
  options: { who: required(text("who", suggestLeavers)), how: choice("remove-how", WAYS_OUT) },
  run: (context, { who, how }) => direct(context, { verb: "remove", who: context.combatantNamed(who), how }),
});

/** Only an enemy who stands can flee or surrender. */
function suggestLeavers(context: Context, { how }: RawOptions): Suggestion[] {
  if (!how) return suggestCombatants(context);
  const { fight, caller } = context;
  const { figures } = fight.sceneFor(caller.user.id);
  return suggestNames(
    context,
    figures.filter(({ side, down }) => side === 1 && !down),
  );
}
