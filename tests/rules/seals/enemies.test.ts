import { describe, expect, it } from "vitest";
import { LEVELS } from "../../../src/engine/levels.ts";
import { CHANNEL } from "../../../src/engine/viewer.ts";
import { seals } from "../../../src/rules/seals/index.ts";
import { libraryOf } from "../../support/test-fight.ts";
import { cast, move, SealsFight } from "./setup.ts";

const library = libraryOf(
  seals,
  `
creatures:
  - { name: Guard, hero: true, life: 20, weapons: [Knife] }
  - { name: Mage, hero: true, life: 20, concentration: 6, weapons: [Knife], spells: [Daze, Dart] }
  - { name: Thug, life: 30, weapons: [Knife] }
  - { name: Warlock, life: 8, concentration: 6, weapons: [Knife], spells: [Meteor], phases: [Cross] }
  - { name: Bowman, life: 30, weapons: [Bow], tactic: skirmisher }
  - { name: Cutpurse, life: 30, weapons: [Knife], tactic: thief }
weapons:
  - { name: Knife, damage: 2 }
  - { name: Bow, kind: ranged, damage: 3, range: 5 }
spells:
  - { name: Meteor, element: fire, level: 0, range: 7, windUp: true, effects: [{ damage: 5, area: 1 }] }
  - { name: Daze, element: fire, level: 0, range: 7, effects: [{ condition: stunned }] }
  - { name: Dart, element: fire, level: 0, range: 7, effects: [{ damage: 4 }] }
phases:
  - { name: Cross, line: To me!, helpers: [Thug] }
`,
);

const fight = () => new SealsFight("8x5", { map: "8x5" }, library);

function intentOf({ state }, name) {
  return seals.report(state, { ...CHANNEL, isAgainstBot: true }).combatants.find((each) => each.name === name).intent;
}

/** Lets the autopilot play out the turn under way, in which the heroes never react, and gives its actions. */
function playTurn(play, level) {
  const [{ active }, actions] = [play.standing, []];
  while (play.standing.active === active && play.standing.phase === "fight") {
    const { waitingFor } = play.standing;
    const action = waitingFor ? { verb: "react", actor: waitingFor, choice: "no" } : seals.choose(play.state, level);
    expect(play.try(action)).toBeUndefined();
    actions.push(action);
  }
  return actions;
}

const targetsOf = (actions) => [...new Set(actions.flatMap(({ verb, target }) => (verb === "attack" ? target : [])))];

describe.each(LEVELS)("at the level %s", (level) => {
  it("an enemy follows its target past a hero who has come up", () => {
    const play = fight().join("Guard", "Ana", "C3").join("Guard", "Bo", "H1").spawn("Thug", "Ug", "E3").start();
    expect(intentOf(play, "Ug")).toBe("Ana");
    play.do(move("Ana", "B3")).pass("Ana").do(move("Bo", "F3")).pass("Bo");
    expect(intentOf(play, "Ug")).toBe("Ana");
    expect(targetsOf(playTurn(play, level))).toEqual(["Ana"]);
  });

  it("a hero attacks, and then leaves a marked place", () => {
    const play = fight().spawn("Warlock", "Ug", "B1").join("Guard", "Ana", "A1").start();
    play
      .do(cast("Ug", "Meteor", "Ana"))
      .pass("Ug")
      .do({ verb: "reactions", who: "Ug", opportunity: "never" });
    expect(targetsOf(playTurn(play, level))).toEqual(["Ug"]);
    expect(play.told).toContain("lets Meteor fly");
    expect(play.life("Ana")).toBe(20);
  });

  it("a skirmisher backs away before it shoots", () => {
    const play = fight().spawn("Bowman", "Ug", "B1").join("Guard", "Ana", "A1").start();
    const actions = playTurn(play, level);
    expect(actions[0].verb).toBe("move");
    expect(actions.find(({ verb }) => verb === "attack")).not.toHaveProperty("weapon");
  });

  it("a thief takes a chest and gets away", () => {
    const play = fight().terrain("chest", "G1").spawn("Cutpurse", "Ug", "E1").join("Guard", "Ana", "H5").start();
    for (let round = 0; round < 4 && play.standing.phase === "fight"; round += 1) {
      expect(targetsOf(playTurn(play, level))).toEqual([]);
      if (play.standing.phase === "fight") play.pass("Ana");
    }
    expect(play.told).toContain("gets away with the loot");
  });
});

describe("a seal that winds up", () => {
  const wound = () =>
    fight()
      .spawn("Warlock", "Ug", "F1")
      .join("Mage", "Ana", "A1")
      .start()
      .do(cast("Ug", "Meteor", "Ana"));

  it("strikes as its caster's next turn begins, and there is one at a time", () => {
    const play = wound();
    expect(play.refusal(cast("Ug", "Meteor", "Ana"))).toContain("already winding up");
    expect(play.pass("Ug").life("Ana")).toBe(20);
    expect(play.pass("Ana").life("Ana")).toBe(15);
    expect(play.standing).toMatchObject({ round: 2, active: "Ug" });
  });

  it("is broken by a stun", () => {
    const play = wound()
      .pass("Ug")
      .do(cast("Ana", "Daze", "Ug"));
    expect(play.told).toContain("Meteor comes to nothing");
    expect(play.pass("Ana").life("Ana")).toBe(20);
  });
});

it("a boss's helper rolls initiative as a latecomer (S2), and shows an intent", () => {
  const play = fight()
    .join("Mage", "Ana", "A1")
    .spawn("Warlock", "Ug", "F1")
    .start()
    .do(cast("Ana", "Dart", "Ug"), 3);
  expect(play.told).toMatch(/To me!.*Thug/s);
  expect(intentOf(play, "Thug")).toBe("Ana");
});
