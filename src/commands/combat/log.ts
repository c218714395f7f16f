import { say } from "../../engine/phrase.ts";
import { asHeard } from "../../fights/record.ts";
import { wordingOf } from "../../views/wording.ts";
import { type Command, command } from "../core/command.ts";

const LEAST_SHOWN = 10;
const MOST_SHOWN = 500;

export const combatLog: Command = command({
  name: "combat log",
  access: "anyone",
  options: {},
  run({ fight, store, caller }) {
    const wording = wordingOf(fight.locale);
    const entries = [...asHeard(fight, [store.entries.recent(fight.row, fight.details.head.last, MOST_SHOWN)])].flat();
    const lastTurn = entries.findLastIndex(({ kind, user }) => kind === "action" && user === caller.user.id);
    const first = Math.max(0, Math.min(lastTurn < 0 ? entries.length : lastTurn, entries.length - LEAST_SHOWN));
    const stories = entries.map(({ story }, index) =>
      index === lastTurn ? `\n${wording.markdown(say("log-since"))}\n${story}` : story,
    );
    const cue = wording.lines(fight.cueFor(caller.user.id));
    const text = `${stories.slice(first).join("\n")}\n\n${cue}`.trim();
    return { ok: true, messages: [{ private: true, tone: "info", text }] };
  },
});
