// Prints how a command's time grows with ten times the fights, and with ten times the history.
import { withLongFight, withOpenFights } from "./databases.ts";
import { isAccepted, type Player, player } from "./players.ts";
import { BARE, KHUMAAR, type Rig, withBot } from "./rig.ts";
import { compare, median, repeat } from "./table.ts";

const FIGHTS = Number(process.env.FIGHTS ?? 10_000);
const HISTORY = 2000;
const COMMANDS = 100;

/** The median time of one user's commands, on a copy of a database. */
function commandMs(database: string, playerIn: (rig: Rig) => Player): Promise<number> {
  return withBot(KHUMAAR, database, async (rig) => {
    const next = playerIn(rig);
    const times: number[] = [];
    for (let sent = 0; sent < COMMANDS; sent += 1) {
      const exchange = await next();
      if (isAccepted(exchange)) times.push(exchange.first.ms);
    }
    if (times.length < COMMANDS / 2) throw new Error("Most commands were refused");
    return median(times);
  });
}

const pairs = (large: string, small: string, playerIn: (rig: Rig) => Player) =>
  repeat(async () => [await commandMs(large, playerIn), await commandMs(small, playerIn)] as const);
const typing = (line: string) => (rig: Rig) => () => rig.users[0].run(line);

const user = await withBot(BARE, undefined, async ({ users }) => users[0].id);
const [many, few] = [await withOpenFights(FIGHTS), await withOpenFights(FIGHTS / 10)];
const [long, short] = [await withLongFight(HISTORY, user), await withLongFight(HISTORY / 10, user)];
compare(["As named", "At a tenth"], {
  [`A command among ${FIGHTS} open fights (ms)`]: await pairs(many, few, ({ users }) => player(users[0], 0)),
  [`/pass after ${HISTORY} commands (ms)`]: await pairs(long, short, typing("/pass")),
  [`/undo after ${HISTORY} commands (ms)`]: await pairs(long, short, typing("/undo")),
});
