import { describe, expect, it } from "vitest";
import { quickDice } from "../../../src/engine/dice.ts";
import { marginOf, playOut } from "../../../src/engine/simulation.ts";
import { seals } from "../../../src/rules/seals/index.ts";
import { awaitedOf } from "../../../src/rules/seals/turns/turns.ts";
import { againstRandomPlay } from "../../support/matches.ts";
import { libraryOf, TestFight } from "../../support/test-fight.ts";
import { attack, cast, duel, react, SealsFight } from "./setup.ts";

const choice = (fight: SealsFight) => seals.choose(fight.state);

/** Lets the autopilot play Ana's turn, and gives what the channel was told. */
function turn(fight: SealsFight): string {
  const told: string[] = [];
  while (fight.standing.active === "Ana" && fight.standing.round === 1) {
    expect(fight.try(choice(fight))).toBeUndefined();
    told.push(fight.told);
  }
  return told.join("\n");
}

describe("the autopilot, against random legal play in a mirror match", () => {
  it.each([
    ["River Camp", ["Shieldbearer", "Duellist", "Pistoleer", "Summoner"]],
    ["Ember Temple", ["Brawler", "Petros Warden", "Storm Shaman"]],
    ["8x6", ["Brigand", "Crossbowman"]],
  ])("wins at least 85 in 100 decided fights on %s with %j", (map, band) => {
    const fight = new SealsFight(map);
    for (const [index, creature] of band.entries()) fight.join(creature, `Hero ${index}`).spawn(creature);
    const results = againstRandomPlay(seals, fight.state, { fights: 30, sideToAct: (state) => awaitedOf(state)?.side });
    expect(results.length).toBeGreaterThan(27);
    expect(results.filter(Boolean).length / results.length).toBeGreaterThanOrEqual(0.85);
  });
});

describe("the odds", () => {
  // Neither can move, and each has one attack a turn that fells the other. Ana hits with 1/2, and Ug with two dice
  // against 5 with 1 − (4/6)² = 5/9. Going first she wins (1/2) / (1 − 1/2 × 4/9) = 9/14, and going second 4/9 of
  // that, 2/7. A tie is hers, so she is first in 21 of 36 rolls: 21/36 × 9/14 + 15/36 × 2/7 = 83/168.
  it("of a small duel are those worked out on paper", () => {
    const pack = libraryOf(
      seals,
      `creatures:
        - { name: Ana, hero: true, life: 2, actions: 1, attack: 1, defence: 5, move: 0, weapons: [Dagger] }
        - { name: Ug, life: 2, actions: 1, attack: 2, defence: 4, move: 0, weapons: [Dagger] }`,
    );
    const { state } = new TestFight(seals, pack, { map: "2x1" }).join("Ana", "Ana").spawn("Ug");
    const [dice, fights] = [quickDice(1), 3000];
    const winners = Array.from({ length: fights }, () => playOut(seals, structuredClone(state), dice).winner);
    const wins = winners.filter((winner) => winner === "heroes").length;
    expect(Math.abs(wins / fights - 83 / 168)).toBeLessThan(marginOf(wins, fights));
  });
});

describe("the autopilot", () => {
  it("closes in, over a ladder if need be", () => {
    const fight = duel("Guard", "A1", "Troll", "D1", "8x1").terrain("raised", "C1:E1").terrain("ladder", "B1");
    expect(turn(fight.start())).toMatch(/climbs.*attacks Ug/s);
  });

  it("makes way at a ladder, where neither can reach the other", () => {
    const fight = duel("Guard", "B1", "Troll", "C1", "8x1").terrain("raised", "C1:E1").terrain("ladder", "B1");
    expect(playOut(seals, fight.start().state, quickDice(1)).winner).not.toBeNull();
  });

  it("keeps its distance with a bow", () => {
    const fight = duel("Scout", "E1", "Troll", "H1", "8x1").start();
    expect([turn(fight), fight.get("Ana")?.at]).toEqual([expect.stringContaining("with Bow"), "C1"]);
  });

  it("goes for the weakest", () => {
    const fight = duel("Guard", "A1", "Troll", "B1").spawn("Troll", "Weak", "A2").start().set("Weak", { life: 4 });
    expect(choice(fight)).toMatchObject({ verb: "attack", target: "Weak" });
  });

  it("aims with an action that would be left over", () => {
    const fight = duel("Guard", "A1", "Troll", "B1", "2x1").start();
    expect(choice(fight)).toEqual(attack("Ana", "Ug"));
    expect(choice(fight.set("Ana", { actions: 3 }))).toMatchObject({ aim: 1 });
  });

  it("drinks when low, summons, and reloads", () => {
    expect(choice(duel("Guard", "A1", "Troll", "B1").start().set("Ana", { life: 3 })).verb).toBe("use");
    expect(choice(duel("Caller", "A1", "Troll", "H1").start()).verb).toBe("summon");
    expect(turn(duel("Gunner", "A1", "Troll", "E1").start())).toContain("reloads Pistol");
  });

  it("heals a friend, and keeps a useful seal up", () => {
    const fight = duel("Mage", "A1", "Troll", "H5").join("Guard", "Bo", "A2").start().set("Bo", { life: 2 });
    expect(turn(fight)).toContain("casts Mend on Bo");
    const blazing = duel("Mage", "A1", "Troll", "E1").start().do(cast("Ana", "Blaze")).pass("Ana", "Ug");
    expect(choice(blazing).verb).toBe("concentrate");
  });

  it("blocks", () => {
    const fight = duel("Knight", "A1", "Troll", "B1").start().pass("Ana").do(attack("Ug"), 6);
    expect(choice(fight)).toEqual(react("Ana", "yes"));
  });

  it("does not know where the invisible are", () => {
    const [near, far] = ["D1", "A5"].map((at) => {
      const fight = duel("Mage", "A1", "Troll", "E1").join("Guard", "Bo", "A2").start();
      return choice(fight.do(cast("Ana", "Veil")).place("Ana", at).pass("Ana"));
    });
    expect(near).toEqual(far);
  });
});
