import { LANGUAGES } from "../../engine/language.ts";
import { type Command, command } from "../core/command.ts";
import { choice, required } from "../core/options.ts";
import { changeSettings } from "./show.ts";

export const settingsLanguage: Command = command({
  name: "settings language",
  access: "manager",
  options: { to: required(choice("language-to", [...LANGUAGES, "auto"])) },
  run: (context, { to }) => changeSettings(context, { language: to === "auto" ? null : to }),
});
