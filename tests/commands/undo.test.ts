import fc from "fast-check";
import { expect, test } from "vitest";
import { Club, GAMES } from "../support/table.ts";
import { legalActions, Whim } from "../support/whim.ts";
import { DUEL, SKIRMISH } from "./scripts.ts";

const COMMANDS_PLAYED = 45;

test.each(GAMES)("%s: undo goes back through every state seen on the way", async (game) => {
  const property = fc.asyncProperty(fc.nat(), async (seed) => {
    const [club, whim] = [await Club.gathered(game, seed), new Whim(seed)];
    const now = () => JSON.stringify([club.table.state, club.table.ledger.pilot]);
    const seen: string[] = [];
    const undo = async () => {
      await club.play("gm: /undo");
      expect(JSON.parse(now())).toEqual(JSON.parse(seen.pop() ?? ""));
    };
    const randomAction = () => {
      const { table } = club;
      const { verb, actor, ...values } = whim.among(legalActions(table.rules, table.state));
      return club.run(table.userOf(table.seat(actor, "gm")), verb, { ...values, as: actor });
    };
    for (let count = 0; count < COMMANDS_PLAYED; count += 1) {
      const { phase } = club.table.standing;
      if (phase !== "setup" && phase !== "fight") break;
      seen.push(now());
      if (phase === "setup") await club.play("gm: /combat start");
      else if (whim.percent(10)) await club.play(`gm: /gm auto mode:${whim.pick(["on", "once", "off"])}`);
      else expect((await (whim.percent(50) ? club.move() : randomAction())).ok).toBe(true);
      if (whim.percent(15)) await undo();
    }
    if (!club.table.row.over) {
      seen.push(now());
      await club.play("gm: /combat end");
    }
    while (seen.length > 0) await undo();
  });
  await fc.assert(property, { numRuns: 2, seed: 7, endOnFailure: true });
});

test("undo stops at the opening", async () => {
  const club = await Club.after("gm: /combat new encounter:Goblin Ambush \n ana: /join \n gm: /undo");
  expect(await club.refusal("gm: /undo")).toContain("nothing left");
  expect(club.combatant("Goblin 1")).toBeDefined();
});

test("undo gives back life and the turn, and says what it takes back", async () => {
  const club = await Club.after(`${SKIRMISH} \n dice 6 6 6 1 \n ana: /attack`);
  expect(club.combatant("Goblin")?.life).toBeLessThan(2);
  expect((await club.play("gm: /undo")).heard).toMatch(/takes back: \/attack.*Ana’s turn.*@ana/s);
  expect(club.combatant("Goblin")?.life).toBe(2);
});

test("undo steps back into a reaction, and then out of it", async () => {
  const club = await Club.after(`${DUEL} \n ana: /pass \n dice 6 6 \n gm: /attack \n ana: /react choice:no`);
  await club.play("gm: /undo");
  expect([club.table.standing.waitingFor, club.combatant("Ana")?.life]).toEqual(["Ana", 20]);
  await club.play("gm: /undo");
  expect(club.table.standing).toMatchObject({ waitingFor: null, active: "Brigand" });
});
