import { describe, expect, it } from "vitest";
import { marginOf, playOut } from "../../../src/engine/autopilot/simulation.ts";
import { quickDice } from "../../../src/engine/dice/dice.ts";
import { seals } from "../../../src/rules/seals/index.ts";
import { chooseWithoutPassing } from "../../../src/rules/seals/tactics/levels.ts";
import { reasonFor } from "../../../src/rules/seals/tactics/skilled/reasons.ts";
import { awaitedOf } from "../../../src/rules/seals/turns/turns.ts";
import { againstRandomPlay } from "../../support/matches.ts";
import { english, libraryOf, TestFight } from "../../support/test-fight.ts";
import { attack, cast, duel, react, SealsFight } from "./setup.ts";

const choice = (fight: SealsFight) => seals.choose(fight.state);
const reason = (fight: SealsFight) => english.plain(reasonFor(fight.state, choice(fight)));

/** The autopilot plays Ana and everyone else stands still, until `isDone` or for so many rounds. */
function againstStatues(fight: SealsFight, rounds: number, isDone = () => false): SealsFight {
  while (fight.standing.phase === "fight" && fight.standing.round <= rounds && !isDone()) {
    const isAna = awaitedOf(fight.state)?.name === "Ana";
    expect(fight.try(isAna ? choice(fight) : { verb: "skip" })).toBeUndefined();
  }
  return fight;
}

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
    expect(turn(fight.start())).toMatch(/climbs.*hits Ug/s);
  });

  it("makes way at a ladder, where neither can reach the other", () => {
    const fight = duel("Guard", "B1", "Troll", "C1", "8x1").terrain("raised", "C1:E1").terrain("ladder", "B1");
    expect(playOut(seals, fight.start().state, quickDice(1)).winner).not.toBeNull();
  });

  it("keeps its distance with a bow", () => {
    const fight = duel("Scout", "E1", "Troll", "H1", "8x1").start();
    fight.turns(2);
    expect(seals.choose(fight.state)).toMatchObject({ verb: "move", to: "C1" });
    expect(seals.choose(fight.do(seals.choose(fight.state)).state).verb).toBe("attack");
  });

  it("in the first round shoots, and then steps out of reach of a charge", () => {
    const fight = duel("Scout", "E1", "Troll", "H1", "8x1").start();
    expect(turn(fight)).toMatch(/\(Bow\).*\(Bow\).*→ B1/s);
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

  it("releases a seal that a wall cuts off from its target (S18)", () => {
    const fight = duel("Mage", "A1", "Troll", "E1", "8x1").start().do(cast("Ana", "Blaze")).pass("Ana", "Ug");
    fight.terrain("wall", "B1");
    expect(choice(fight)).toMatchObject({ verb: "release", spell: "Blaze" });
  });

  it("stops short of a foe's charge at first, but not for ever", () => {
    const fight = duel("Guard", "A1", "Troll", "H1", "8x1").start();
    expect(choice(fight)).toMatchObject({ verb: "move", to: "B1" });
    expect(againstStatues(fight, 4).get("Ana")?.at).toBe("G1");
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

describe("the autopilot, against somebody who stands still", () => {
  const withHidden = (at: string) =>
    new SealsFight()
      .terrain("wall", "D2:D4")
      .join("Guard", "Ana", "A1")
      .spawn("Statue", "Ug", at, { hidden: true })
      .spawn("Statue", "Og", "E3", { hidden: true })
      .start();

  it.each(["H1", "A5", "H5", "C3"])("finds the unseen on %s", (at) => {
    expect(againstStatues(withHidden(at), 40).standing.winner).toBe("heroes");
  });

  it("searches in the same way wherever they are", () => {
    expect(choice(withHidden("H1"))).toEqual(choice(withHidden("A5")));
    expect(reason(withHidden("H1"))).toContain("hiding");
  });

  const underLedge = () => duel("Guard", "E3", "Crossbowman", "H3").terrain("raised", "G1:H5").terrain("wall", "C2:C4");

  it("takes cover from a shooter whom it cannot get at, and stays there", () => {
    const fight = underLedge().start();
    expect(reason(fight)).toBe("Nobody has a clear shot at you there.");
    againstStatues(fight, 2).pass("Ana");
    expect(fight.refusal(attack("Ug", "Ana"))).toContain("wall");
  });

  it("climbs to the shooter if there is a ladder", () => {
    expect(againstStatues(underLedge().terrain("ladder", "F5").start(), 15).standing.winner).toBe("heroes");
  });

  it("goes round when an ally holds the door", () => {
    const fight = duel("Guard", "B1", "Troll", "D1").terrain("wall", "D2:D4").terrain("wall", "C2");
    fight.join("Guard", "Bo", "C1").start();
    expect(reason(fight)).toContain("go round");
    expect(againstStatues(fight, 6).life("Ug")).toBeLessThan(30);
  });
});

describe("the autopilot's seals at bare hexes", () => {
  const pack = libraryOf(
    seals,
    `
creatures:
      - { name: Bomber, hero: true, life: 20, move: 0, concentration: 4, spells: [Bomb] }
      - { name: Mason, hero: true, life: 20, move: 0, concentration: 4, weapons: [Crossbow], spells: [Bricks] }
      - { name: Plumber, hero: true, life: 20, move: 0, concentration: 4, weapons: [Crossbow], spells: [Puddle] }
spells:
      - { name: Bomb, element: fire, level: 0, range: 6, effects: [{ damage: 3, area: 1 }] }
      - { name: Bricks, element: fire, level: 0, range: 6, sustained: true, effects: [{ wall: true }] }
      - { name: Puddle, element: fire, level: 0, range: 6, sustained: true, effects: [{ slow: 2 }] }`,
  );

  /** Ana is on E1, in a corridor. */
  function corridor(hero: string, enemies: Record<string, string>): SealsFight {
    const fight = new SealsFight("12x1", { map: "12x1" }, pack).join(hero, "Ana", "E1");
    for (const [at, enemy] of Object.entries(enemies)) fight.spawn(enemy, `Foe on ${at}`, at);
    return fight.start();
  }

  it("catch two with an area between them", () => {
    const fight = corridor("Bomber", { H1: "Brigand", J1: "Brigand" });
    expect([choice(fight), reason(fight)]).toEqual([cast("Ana", "Bomb", "I1"), expect.stringContaining("several")]);
  });

  it.each([
    ["Mason", "Bricks"],
    ["Plumber", "Puddle"],
  ])("let a %s hold off the most dangerous foe, and are kept up", (hero, seal) => {
    const fight = corridor(hero, { J1: "Giant Yeti", A1: "Stone Golem" });
    expect(choice(fight)).toEqual(cast("Ana", seal, "I1"));
    expect(choice(againstStatues(fight, 1)).verb).toBe("concentrate");
  });

  it("do not wall out the last foe", () => {
    expect(choice(corridor("Mason", { J1: "Giant Yeti" })).verb).toBe("attack");
  });
});

describe("the autopilot, against blocks", () => {
  it("prefers a target that has none", () => {
    const fight = duel("Guard", "A1", "Ogre", "B1").spawn("Troll", "Og", "A2").start().set("Ug", { life: 6 });
    expect(choice(fight)).toMatchObject({ verb: "attack", target: "Og" });
  });

  it("reloads between blows, for more attacks than can be blocked", () => {
    const fight = duel("Shieldbearer", "A1", "Corsair Captain", "B1", "2x1").start().pass("Ana");
    expect(choice(fight.do(attack("Ug", "Ana"), 1, 1).pass("Ug", "Ana")).verb).toBe("reload");
  });
});

describe("the novice", () => {
  const novice = (fight: SealsFight) => chooseWithoutPassing(fight.state, "novice");

  it("hits the nearest without aiming, however weak another is", () => {
    const fight = duel("Scout", "A1", "Troll", "C1").spawn("Troll", "Weak", "E1").start().set("Weak", { life: 1 });
    expect(novice(fight.set("Ana", { actions: 3 }))).toEqual(attack("Ana", "Ug"));
  });

  it("walks until it is in range, casts, drinks and summons", () => {
    expect(novice(duel("Scout", "A1", "Troll", "H1", "8x1").start())).toMatchObject({ verb: "move", to: "C1" });
    expect(novice(duel("Mage", "A1", "Troll", "E1").start())).toEqual(cast("Ana", "Spark", "Ug"));
    expect(novice(duel("Guard", "A1", "Troll", "B1").start().set("Ana", { life: 3 })).verb).toBe("use");
    expect(novice(duel("Caller", "A1", "Troll", "H1").start()).verb).toBe("summon");
  });

  it.each([
    ["10x7", ["Shieldbearer", "Duellist", "Pistoleer", "Summoner"]],
    ["Ember Temple", ["Brawler", "Petros Warden", "Storm Shaman"]],
    ["8x6", ["Brigand", "Crossbowman"]],
  ])("loses at least 75 in 100 mirror matches to the skilled autopilot on %s with %j", (map, band) => {
    const fight = new SealsFight(map);
    for (const [index, creature] of band.entries()) fight.join(creature, `Hero ${index}`).spawn(creature);
    const [dice, fights] = [quickDice(1), 200];
    const wins = Array.from({ length: fights }, (_, index) => {
      const [skilled, state] = [index % 2 === 0 ? "enemies" : "heroes", structuredClone(fight.state)];
      const choose = () => seals.choose(state, awaitedOf(state)?.side === skilled ? "skilled" : "novice");
      return playOut(seals, state, dice, choose).winner === skilled;
    });
    expect(wins.filter(Boolean).length / fights).toBeGreaterThanOrEqual(0.75);
  });
});

describe("the reason for a choice", () => {
  it("names whom an attack can finish off", () => {
    expect(reason(duel("Guard", "A1", "Troll", "B1").start().set("Ug", { life: 4 }))).toBe("It can finish off Ug.");
  });

  it("is there for every choice of a fight, and names nobody unseen", () => {
    const fight = new SealsFight("", { encounter: "The Corsair's Landing" });
    for (const name of ["Shieldbearer", "Duellist", "Pistoleer", "Summoner"]) fight.join(name, name);
    const { state } = fight.spawn("Statue", "Lurker", "A8", { hidden: true });
    playOut(seals, state, quickDice(1), () => {
      const isSecret = awaitedOf(state)?.side === "heroes" && state.combatants.some(({ hidden }) => hidden);
      expect(reason(fight)).toMatch(isSecret ? /^(?!.*Lurker).+\.$/ : /\.$/);
      return choice(fight);
    });
  });
});
