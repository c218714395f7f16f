import { readDuration } from "../../engine/durations.ts";
import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { type Command, command } from "../core/command.ts";
import { text } from "../core/options.ts";
import { changeSettings } from "./show.ts";

export const settingsReminders: Command = command({
  name: "settings reminders",
  access: "manager",
  options: { after: text("reminders-after"), pass: text("reminders-pass") },
  run(context, { after, pass }) {
    const { settings, store, services } = context;
    if (after === undefined && pass === undefined) throw new UserError(say("nothing-to-change"));
    const remindAfter = after === undefined ? settings.remindAfter : readDuration(after);
    const passAfter = pass === undefined ? settings.passAfter : readDuration(pass);
    if (remindAfter !== null && passAfter !== null && passAfter <= remindAfter)
      throw new UserError(say("pass-before-reminder"));
    store.fights.nudgeAll(settings.guild, services.now());
    return changeSettings(context, { remindAfter, passAfter });
  },
});
