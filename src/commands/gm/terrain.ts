import { readPurse } from "../../content/typed/purse-text.ts";
import { ofGround, onCombatants, readEffects } from "../../engine/effects/effect-format.ts";
import { notInGame } from "../../engine/game/decide.ts";
import type { Order } from "../../engine/game/orders.ts";
import { THINGS } from "../../engine/game/scene.ts";
import { fold } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { orThrow, UserError } from "../../engine/user-error.ts";
import { direct } from "../../fights/changing/directions.ts";
import { type Command, command } from "../core/command.ts";
import type { Context } from "../core/context.ts";
import { effectsIn, vocabularyOf } from "../core/effects.ts";
import { required, type Suggestion, text } from "../core/options.ts";

export const gmTerrain: Command = command({
  name: "gm terrain",
  access: "gm",
  options: { at: required(text("terrain-at")), kind: text("terrain-kind", kindsIn), holds: text("terrain-holds") },
  run(context, { at, kind: typed = "wall", holds }) {
    const { rules } = context.fight;
    if (!rules.verbs.terrain) orThrow(notInGame(rules, "terrain"));
    const kind = kindsIn(context).find(({ label }) => fold(label) === fold(typed))?.value ?? typed;
    return direct(
      context,
      { verb: "terrain", at, kind, holds: holds === undefined ? undefined : held(context, kind, holds) },
      context.library(rules),
    );
  },
});

function kindsIn(context: Context): Suggestion[] {
  const {
    fight: { rules },
    wording,
  } = context;
  return (rules.terrainKinds?.(context.library(rules)) ?? []).map((value) => {
    const thing = THINGS.find((each) => each === value);
    return { label: thing ? wording.plain(say(`terrain-${thing}`)) : value, value };
  });
}

function held(context: Context, typed: string, holds: string): Order<"terrain">["holds"] {
  const kinds = kindsIn(context).map(({ value }) => ({ name: value }));
  const { name } = orThrow(context.find(typed, kinds, "terrain"));
  if (name === "chest") return orThrow(readPurse(holds));
  if (name === "trap") return readEffects(effectsIn(holds, onCombatants(vocabularyOf(context, context.fight.rules))));
  if (name === "lava") return readEffects(effectsIn(holds, ofGround(vocabularyOf(context, context.fight.rules))));
  throw new UserError(say("terrain-holds-nothing"));
}
