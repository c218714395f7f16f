import { randomUUID } from "node:crypto";
import { addOutcome, levelsOf, noOdds, type Odds, pilotOf, playOut } from "../engine/autopilot/simulation.ts";
import { quickDice } from "../engine/dice/dice.ts";
import { sha256 } from "../engine/dice/seed.ts";
import { Fault } from "../engine/fault.ts";
import { lineOf } from "../engine/game/request.ts";
import type { RuleSet } from "../engine/game/rule-set.ts";
import { LEVELS, type Levels } from "../engine/levels.ts";
import { byName, fold, namesOf } from "../engine/names.ts";
import { UserError } from "../engine/user-error.ts";
import { asPlayed } from "../fights/autopilot/fitting.ts";
import { checkOrder } from "../fights/changing/directions.ts";
import type { Fight } from "../fights/fight.ts";
import { describeOdds } from "../views/screens/odds.ts";
import { wordingOf } from "../views/words/wording.ts";
import { IN_THIS_THREAD, trialsFor } from "../workers/jobs.ts";
import { messageText, noColour, painted, paintFor } from "./printing.ts";
import { type Line, written } from "./script.ts";
import type { Session } from "./session.ts";

export interface SimulateOptions {
  readonly fights: number;
  readonly seed?: string;
  readonly json?: boolean;
  /** Each as `SIDE=LEVEL`. */
  readonly level?: readonly string[];
}

const BAR_WIDTH = 30;

/** `khumaar simulate`: plays a script, and then has the autopilot finish its fight many times. */
export async function simulate(session: Session, script: readonly Line[], options: SimulateOptions): Promise<void> {
  await playWhole(session, script);
  const fight = readyFight(session);
  const asked = readLevels(fight, options.level ?? []);
  const { state, level } = await asPlayed(fight, trialsFor(IN_THIS_THREAD, fight.row.guild));
  const levels = levelsOf(fight.rules, fight.state, level, asked);
  const began = performance.now();
  const odds = oddsOf(
    { rules: fight.rules, state, levels },
    options.fights,
    options.seed,
    process.stderr.isTTY ? showProgress : undefined,
  );
  const seconds = (performance.now() - began) / 1000;
  const { fights, wins, unfinished, commands } = odds;

  console.log(
    options.json
      ? JSON.stringify({ fights, wins: Object.fromEntries(wins), unfinished, commands, seconds })
      : painted(
          wordingOf(fight.locale).lines(describeOdds(odds, fight.rules, JSON.parse(state), levels)),
          paintFor(process.stdout),
        ),
  );
}

/** Unless every line takes effect, the figures would be those of another fight than the script describes. */
async function playWhole(session: Session, script: readonly Line[]): Promise<void> {
  for (const line of script) {
    const reply = await session.play(line);
    if (reply?.ok !== false) continue;
    const reason = reply.messages.map((message) => messageText(message, noColour)).join("\n");
    throw new Fault(`Nothing was simulated, because this line was refused:\n${written(line)}\n${reason}`);
  }
  if (script.at(-1)?.kind === "dice") {
    throw new Fault("The script ends with dice, which a simulation would not roll. Add the command that rolls them.");
  }
}

function readyFight({ fight }: Session): Fight {
  if (!fight) throw new Fault("The script opens no fight. Begin it with `gm: /combat new`.");
  const { phase } = fight.standing;
  if (phase === "story") throw new Fault("The script's adventure is between fights. Play it on into one.");
  if (phase === "aftermath" || phase === "over") {
    throw new Fault("The script's fight is decided already, so nothing is left to simulate. End the script earlier.");
  }
  const [request] = fight.details.consent.requests;
  if (request) {
    throw new Fault(
      `Nothing was simulated, because ${request.asker.name}'s ${lineOf(request.call)} has not been agreed to. ` +
        `Right after it, have ${request.awaiting.join(" and ")} answer with /consent.`,
    );
  }
  try {
    if (phase === "setup") checkOrder(fight, { verb: "start" });
    return fight;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new Fault(`The script's fight cannot start. ${error.phrases.map(wordingOf(fight.locale).plain).join(" ")}`);
  }
}

function readLevels({ rules, state }: Fight, given: readonly string[]): Levels {
  const sides = rules.sides.contenders(state).map((name) => ({ name }));
  return new Map(
    given.map((text) => {
      const at = text.lastIndexOf("=");
      const [side, level] = [
        byName(text.slice(0, Math.max(0, at)), sides),
        LEVELS.find((each) => each === fold(text.slice(at + 1))),
      ];
      if (side && level) return [side.name, level];
      throw new Fault(
        `Cannot read --level ${text}. Write SIDE=LEVEL, with ${namesOf(sides).join(" or ")} as the side, and one of ${LEVELS.join(", ")} as the level.`,
      );
    }),
  );
}

/** `state` is JSON. */
function oddsOf(
  { rules, state, levels }: { rules: RuleSet; state: string; levels: Levels },
  fights: number,
  seed: string = randomUUID(),
  progress?: (share: number) => void,
): Odds {
  const dice = quickDice(Number.parseInt(sha256(seed).slice(0, 8), 16));
  const pilot = pilotOf(rules, levels);
  const odds = noOdds();
  const stride = Math.ceil(fights / 100);
  while (odds.fights < fights) {
    if (odds.fights % stride === 0) progress?.(odds.fights / fights);
    addOutcome(odds, playOut(rules, JSON.parse(state), dice, pilot));
  }
  progress?.(1);
  return odds;
}

function showProgress(share: number): void {
  const bar = "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
  process.stderr.cursorTo(0);
  process.stderr.clearLine(0);
  if (share < 1) process.stderr.write(`${bar} ${Math.round(share * 100)}%`);
}
