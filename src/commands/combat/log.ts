import { say } from "../../engine/phrase.ts";
import { viewOf } from "../../fights/viewing/view.ts";
import { paragraphs } from "../../views/words/text.ts";
import { wordingOf } from "../../views/words/wording.ts";
import { type Command, command } from "../core/command.ts";
import { replyWith } from "../core/reply.ts";

const LEAST_SHOWN = 10;

export const combatLog: Command = command({
  name: "combat log",
  access: "anyone",
  options: {},
  run({ fight, caller }) {
    const { happened, cue, locale } = viewOf(fight, caller.user.id, { since: 0 });
    const wording = wordingOf(locale);
    const lastTurn = happened.findLastIndex(({ isAction, user }) => isAction && user === caller.user.id);
    const first = Math.max(0, Math.min(lastTurn < 0 ? happened.length : lastTurn, happened.length - LEAST_SHOWN));
    const told = (from: number, to?: number) => happened.slice(from, to).flatMap(({ story }) => wording.story(story));
    const parts =
      lastTurn < 0 ? [told(first)] : [told(first, lastTurn), [...wording.lines([say("log-since")]), ...told(lastTurn)]];
    return replyWith({ private: true, tone: "info", text: paragraphs(...parts, wording.lines(cue)) });
  },
});
