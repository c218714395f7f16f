import { type StandardFight, standardFights } from "../src/app/standard-fights.ts";
import { lineOf } from "../src/engine/game/request.ts";
import { RULE_SETS } from "../src/rules/index.ts";
import type { Exchange, Member, Message } from "../tests/stand-in/index.ts";
import { until } from "../tests/stand-in/waiting.ts";
import { DEADLINE_MS } from "./rig.ts";

/** Sends one channel's next command, and resolves to its answer. */
export type Player = () => Promise<Exchange>;

const REFUSAL_MARK = "🚫";
const PUT_AWAY = "✓";
export const FIGHTS = RULE_SETS.map(({ name }) => standardFights(name));
/** Players who never heal or think can draw a fight out for ever. */
const MOST_COMMANDS = 250;

export function isAccepted({ messages }: Exchange): boolean {
  return !messages[0].content.startsWith(REFUSAL_MARK);
}

/** Whether a message offers the actions of somebody's turn. */
export function isTurn({ controls }: Message): boolean {
  return controls.some(({ value, customId }) => (value ?? customId).startsWith("act:"));
}

export function pinger(user: Member): Player {
  return () => user.run("/ping");
}

/** Plays one starter fight after another, of each game in turn, as GM and as everyone else. */
export function player(user: Member, index: number): Player {
  const commands = (async function* () {
    for (let played = index; ; played += 1) {
      const fights = FIGHTS[played % FIGHTS.length];
      yield* fight(user, fights[Math.floor(played / FIGHTS.length) % fights.length]);
    }
  })();
  return async () => (await commands.next()).value;
}

/** The commands with which one user sets a fight up for all sides. */
export function linesToSetUp({ setup }: Pick<StandardFight, "setup">): string[] {
  return setup.map(({ user: team, call }) => {
    const isRival = call.name === "join" && !setup[0].call.options.encounter;
    return lineOf(isRival ? { ...call, options: { ...call.options, team } } : call);
  });
}

async function* fight(user: Member, standard: StandardFight): AsyncGenerator<Exchange> {
  for (const line of linesToSetUp(standard)) yield user.run(line);
  let last = await user.run("/combat start");
  for (let count = 0; ; count += 1) {
    yield last;
    // A private menu is put away first, and the channel's screen follows.
    const [first] = last.messages;
    if (first.content === PUT_AWAY) await until(() => first.deleted, DEADLINE_MS);
    // A secret command is answered privately first, and the channel's choices come in a message of their own.
    const offer = last.messages.findLast(({ controls }) => controls.length > 0);
    // After a long story, the ending comes in a later message than the one that is waited for.
    if (/🏁|Team .* wins!|This fight is over/.test(last.text)) return;
    if (count > MOST_COMMANDS) break;
    last = await (offer ? choose(user, offer, count % 2 === 0) : user.run("/gm skip"));
  }
  yield user.run("/combat end");
}

/** Attacks, or else closes in, or else takes the first choice there is: by turns typed and tapped. */
function choose(user: Member, message: Message, types: boolean): Promise<Exchange> {
  const { controls } = message;
  const actions = controls.filter(({ value, customId }) => (value ?? customId).startsWith("act:"));
  const labelled = (pattern: RegExp) => actions.find(({ label }) => pattern.test(label));
  const choice = labelled(/^Attack /) ?? labelled(/^(Go to|Get in range of) /) ?? actions[0];
  if (!choice) return user.run(message.labels.includes("Share the coins") ? "/loot" : "/gm skip");
  const [, target, goal] = /^Attack (.+) \(\d+%\)$|^Go to ([^,]+)$/.exec(choice.label) ?? [];
  if (types && (target || goal)) return user.run(target ? `/attack target:${target}` : `/move to:${goal}`);
  return user.press(choice.customId, choice.value ? [choice.value] : undefined, { message });
}
