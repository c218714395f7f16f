import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { direct } from "../../fights/directions.ts";
import { troubleOf } from "../../storage/trouble.ts";
import { type Command, command } from "../core/command.ts";

export const combatEnd: Command = command({
  name: "combat end",
  access: "gm-or-manager",
  options: {},
  run(context) {
    const { latest, store, services, caller } = context;
    try {
      return store.commits.atomically(() => direct(context, { verb: "end" }));
    } catch (error) {
      if (error instanceof UserError || troubleOf(error) || !latest || latest.over) throw error;
      // A fight that cannot be read must not keep its channel from having another.
      services.report(error, caller, latest.id);
      store.fights.change(latest, { over: true, live: false, nudgeAt: null });
      const reply = context.tellPrivately([say("fight-set-aside", { reference: caller.id })], { private: false });
      return { ...reply, changed: latest.id };
    }
  },
});
