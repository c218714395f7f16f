import { say } from "../../engine/phrase.ts";
import { troubleOf } from "../../storage/trouble.ts";
import { type Command, command } from "../core/command.ts";
import { Refused } from "../core/refused.ts";
import { direct } from "../fight/directing.ts";

export const combatEnd: Command = command({
  name: "combat end",
  access: "gm-or-manager",
  options: {},
  run(context) {
    const { fight, store, services, caller } = context;
    try {
      return store.commits.atomically(() => direct(context, { verb: "end" }));
    } catch (error) {
      if (error instanceof Refused || troubleOf(error) || !fight || fight.over) throw error;
      // A fight that cannot be read must not keep its channel from having another.
      services.report(error, caller, fight.id);
      store.fights.change(fight, { over: true, live: false, nudgeAt: null });
      const reply = context.confide([say("fight-set-aside", { reference: caller.id })], { private: false });
      return { ...reply, changed: fight.id };
    }
  },
});
