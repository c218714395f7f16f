import { direct } from "../../fights/directions.ts";
import { type Command, command } from "../core/command.ts";
import { required, text } from "../core/options.ts";

export const gmTerrain: Command = command({
  name: "gm terrain",
  access: "gm",
  options: {
    at: required(text("terrain-at")),
    kind: text("terrain-kind", (context) => {
      const { rules } = context.fight;
      return (rules.terrainKinds?.(context.library(rules)) ?? []).map((value) => ({ label: value, value }));
    }),
  },
  run: (context, { at, kind = "wall" }) => direct(context, { verb: "terrain", at, kind }, context.fight.library),
});
