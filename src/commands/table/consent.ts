import { answerConsent } from "../../fights/consent.ts";
import { type Command, command } from "../core/command.ts";
import { choice, required } from "../core/options.ts";

export const consent: Command = command({
  name: "consent",
  access: "anyone",
  options: { choice: required(choice("consent-choice", ["yes", "no"])) },
  run: (context, { choice }) => answerConsent(context, choice === "yes"),
});
