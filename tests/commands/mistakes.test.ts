import { expect, test } from "vitest";
import type { OptionSpec } from "../../src/commands/core/options.ts";
import { COMMANDS } from "../../src/commands/index.ts";
import { Club, GAMES } from "../support/table.ts";
import { Whim } from "../support/whim.ts";

const USERS = ["gm", "gm", "gm", "ana", "bo", "admin"];
const WORDS = ["A1", "c3", "Z99", "B2:C3", "Zed", "potion", "constructor", "2d6", "1h", "life=0", "*", "🎲"];
const STEPS = 300;

test.each(GAMES)("%s: any command at any moment is answered or refused, and never fails", async (game) => {
  const [club, whim] = [await Club.gathered(game), new Whim(1)];
  for (let step = 0; step < STEPS; step += 1) {
    const { name, options } = whim.pick(COMMANDS.filter((each) => each.name !== "combat odds"));
    const user = whim.pick(USERS);
    const valueFor = (option: string, { choices, range, type }: OptionSpec) => {
      if (choices) return option === "rules" ? game : whim.pick(choices);
      if (range) return whim.pick([range[0], 2, range[1]]);
      if (type === "flag") return whim.percent(50);
      if (type === "user") return "gm";
      const offered = club.desk.suggest(club.caller(user), { name, options: {} }, option);
      return offered.length > 0 && whim.percent(80) ? whim.pick(offered).value : whim.pick(WORDS);
    };
    const given = Object.entries(options).filter(([, { required }]) => required || whim.percent(25));
    const values = Object.fromEntries(given.map(([option, spec]) => [option, valueFor(option, spec)]));
    const { text, choices } = await club.run(user, name, values);
    expect(text, `/${name} ${JSON.stringify(values)}`).toMatch(/\S/);
    expect(text).not.toMatch(/undefined|NaN|\[object|\{\$/);
    if (choices.length > 0) await club.tap(whim.pick(USERS), whim.pick(choices));
    if (club.table.standing.phase === "fight" && whim.percent(30)) await club.move();
    if (club.table.row.over && whim.percent(50)) await club.run(club.table.row.gm, "undo");
  }
});
