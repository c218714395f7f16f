import { describeDuration } from "../../engine/durations.ts";
import { languageOf } from "../../engine/language.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { RULE_SETS } from "../../rules/index.ts";
import type { ServerSettings } from "../../storage/tables/settings.ts";
import { Wording } from "../../views/words/wording.ts";
import { type Command, command } from "../core/command.ts";
import type { Context } from "../core/context.ts";
import type { Reply } from "../core/reply.ts";

export const settingsShow: Command = command({
  name: "settings show",
  access: "manager",
  options: {},
  run: (context) => context.tellPrivately(describeSettings(context.settings)),
});

/** Changes some settings, and shows them all in the language that now holds. */
export function changeSettings(context: Context, changes: Partial<Omit<ServerSettings, "guild">>): Reply {
  const settings = { ...context.settings, ...changes };
  context.store.settings.change(settings.guild, changes);
  const wording = new Wording(languageOf(settings.language ?? context.caller.language));
  return context.tellPrivately([], { text: wording.lines([say("settings-changed"), ...describeSettings(settings)]) });
}

function describeSettings({ language, gmRole, remindAfter, passAfter, houseRules }: ServerSettings): Phrase[] {
  const onOff = (rule: string) => say(houseRules.includes(rule) ? "choice-on" : "choice-off");
  return [
    say("settings-language", { language: say(`choice-${language === null ? "auto" : languageOf(language)}`) }),
    gmRole ? say("settings-gm-role", { role: { role: gmRole } }) : say("settings-no-gm-role"),
    say("settings-reminders", { after: describeDuration(remindAfter), pass: describeDuration(passAfter) }),
    ...RULE_SETS.flatMap((rules) => rules.houseRules).map((rule) =>
      say("settings-house-rule", { rule: say(`house-rule-${rule}`), state: onOff(rule) }),
    ),
  ];
}
