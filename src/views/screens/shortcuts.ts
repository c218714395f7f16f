import type { Call, RawOptions } from "../../engine/game/request.ts";
import type { Difficulty } from "../../engine/levels.ts";
import { say } from "../../engine/phrase.ts";
import type { Stamp } from "../../fights/outcomes.ts";
import { controlId, type Kind } from "../control-id.ts";
import type { Choice, Control } from "../message.ts";
import type { Wording } from "../words/wording.ts";

const answer = (options: RawOptions): Call => ({ name: "reactions", options });
const setUp = (difficulty: Difficulty): Call => ({ name: "combat setup", options: { difficulty } });
const plain = (name: string): Call => ({ name, options: {} });

/** The buttons that always stand for the same command. The message `shortcut-…` labels each. */
export const SHORTCUTS = {
  begin: plain("combat new"),
  run_quest: { name: "combat new", options: { rules: "quest" } },
  run_seals: { name: "combat new", options: { rules: "seals" } },
  run_warband: { name: "combat new", options: { rules: "warband" } },
  adventures: plain("adventure start"),
  onward: { name: "adventure start", options: { party: "last" } },
  heroes: plain("party"),
  quit: plain("adventure end"),
  back: plain("leave"),
  fit: setUp("easy"),
  easy: setUp("easy"),
  normal: setUp("normal"),
  hard: setUp("hard"),
  off: setUp("off"),
  pass: plain("pass"),
  hint: plain("hint"),
  sheet: plain("sheet"),
  board: plain("board link"),
  odds: plain("combat odds"),
  fights: plain("combat list"),
  undo: plain("undo"),
  restore: plain("undo"),
  oops: plain("oops"),
  away: plain("away"),
  return: plain("back"),
  leave: plain("leave"),
  part: plain("leave"),
  concede: plain("leave"),
  keep: plain("character keep"),
  learn: plain("character learn"),
  rematch: plain("combat rematch"),
  party: { name: "combat new", options: { party: "last" } },
  block_ask: answer({ block: "ask" }),
  block_always: answer({ block: "always" }),
  block_never: answer({ block: "never" }),
  strike_ask: answer({ opportunity: "ask" }),
  strike_always: answer({ opportunity: "always" }),
  strike_never: answer({ opportunity: "never" }),
} as const satisfies Record<string, Call>;

type Shortcut = keyof typeof SHORTCUTS;

const ICONS: Partial<Record<Shortcut, string>> = {
  begin: "⚔️",
  run_quest: "🐉",
  run_seals: "🔮",
  run_warband: "🃏",
  adventures: "📖",
  onward: "📖",
  heroes: "🏆",
  fit: "⚖️",
  easy: "🙂",
  normal: "😐",
  hard: "😈",
  off: "📜",
  hint: "💡",
  sheet: "📜",
  board: "🎲",
  odds: "🔮",
  undo: "↩️",
  restore: "↩️",
  oops: "🙈",
  away: "😴",
  return: "👋",
  keep: "💾",
  learn: "🌟",
  rematch: "🔁",
  concede: "🏳️",
};

/** These would do something else, or do it twice, once the fight has moved on. */
const OF_THE_MOMENT: readonly Shortcut[] = ["pass", "oops", "back"];

/** These need no fight at all. */
const OF_ANY_TIME: readonly Shortcut[] = [
  "begin",
  "run_quest",
  "run_seals",
  "run_warband",
  "adventures",
  "keep",
  "learn",
];

/** The kind of control that a shortcut is, which says how long it holds. */
export function kindOf(name: Shortcut): Kind {
  if (name === "restore") return "restore";
  return OF_THE_MOMENT.includes(name) ? "now" : OF_ANY_TIME.includes(name) ? "open" : "run";
}

export function isShortcut(name: string): name is Shortcut {
  return Object.hasOwn(SHORTCUTS, name);
}

export function shortcut(name: Shortcut, stamp: Stamp, wording: Wording, style?: Choice["style"]): Choice {
  const label = wording.plain(say(`shortcut-${name}`));
  return { id: controlId(kindOf(name), stamp, name), label, icon: ICONS[name], call: SHORTCUTS[name], style };
}

/** These end or take back something that others have a part in. The message `confirm-…` asks whether that is meant. */
const GRAVE = ["quit", "concede", "leave", "part", "undo"] as const;

export function isGrave(name: Shortcut): name is (typeof GRAVE)[number] {
  return GRAVE.some((each) => each === name);
}

export function confirmation(name: Shortcut, stamp: Stamp, wording: Wording): Control {
  const label = wording.plain(say("button-sure", { choice: say(`shortcut-${name}`) }));
  const yes = { ...shortcut(name, stamp, wording, "bad"), id: controlId("sure", stamp, name), label };
  return { buttons: [yes, { id: controlId("more", stamp), label: wording.plain(say("button-not-sure")) }] };
}
