import { RULE_SETS } from "../../rules/index.ts";
import { type Command, command } from "../core/command.ts";
import { choice, required } from "../core/options.ts";
import { changeSettings } from "./show.ts";

export const settingsHouseRule: Command = command({
  name: "settings house-rule",
  access: "manager",
  options: {
    rule: required(
      choice(
        "house-rule",
        RULE_SETS.flatMap(({ houseRules }) => houseRules),
      ),
    ),
    to: required(choice("house-rule-to", ["on", "off"])),
  },
  run(context, { rule, to }) {
    const others = context.settings.houseRules.filter((each) => each !== rule);
    return changeSettings(context, { houseRules: to === "on" ? [...others, rule] : others });
  },
});
