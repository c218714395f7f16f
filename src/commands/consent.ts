import { type Command, command } from "./core/command.ts";
import { choice, required } from "./core/options.ts";
import { answerPetition } from "./fight/consent.ts";

export const consent: Command = command({
  name: "consent",
  access: "anyone",
  options: { choice: required(choice("consent-choice", ["yes", "no"])) },
  run: (context, { choice }) => answerPetition(context, choice === "yes"),
});
