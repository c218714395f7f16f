import { describe, expect, it } from "vitest";
import { LEVELS } from "../../../src/engine/levels.ts";
import { CHANNEL } from "../../../src/engine/viewer.ts";
import { placeAt, placeName } from "../../../src/geometry/place.ts";
import { quest } from "../../../src/rules/quest/index.ts";
import { english, libraryOf, TestFight } from "../../support/test-fight.ts";
import { attack, cast, HIT, move, pass } from "./setup.ts";

const AGAINST_BOT = { ...CHANNEL, piloted: true, isAgainstBot: true };

const library = libraryOf(
  quest,
  `
creatures:
  - { name: Guard, hero: true, life: 4, attack: 1, defence: 1, move: 3 }
  - { name: Mage, hero: true, life: 3, attack: 1, defence: 1, move: 3, spells: [Daze, Shove, Fade, Dart] }
  - { name: Rat, life: 2, attack: 1, defence: 1, move: 3, coins: 5 }
  - { name: Post, life: 2, attack: 1, defence: 1, move: 0, coins: 9 }
  - { name: Giant, life: 4, attack: 1, defence: 1, move: 3, coins: 20, spells: [Boulder] }
  - { name: Hound, life: 2, attack: 1, defence: 1, move: 3, tactic: hunter }
  - { name: Sentry, life: 2, attack: 1, defence: 1, move: 3, coins: 50, tactic: guard }
  - { name: Slinger, life: 2, attack: 1, defence: 1, move: 3, range: 4, tactic: skirmisher }
  - { name: Magpie, life: 1, attack: 1, defence: 1, move: 4, coins: 1, tactic: thief }
  - { name: Toady, life: 2, attack: 1, defence: 1, move: 3, coins: 3, tactic: coward }
  - { name: King, life: 4, attack: 1, defence: 1, move: 0, essential: true, phases: [Cross] }
spells:
  - { name: Boulder, windUp: true, uses: 2, range: 5, effects: [{ damage: 2, area: 1 }] }
  - { name: Daze, range: 9, effects: [{ condition: stunned }] }
  - { name: Shove, range: 2, effects: [{ push: 2 }] }
  - { name: Dart, uses: 9, range: 9, effects: [{ damage: 2 }] }
  - { name: Fade, range: 0, effects: [{ condition: invisible, rounds: 2 }] }
phases:
  - { name: Cross, line: Guards!, spells: [Boulder], helpers: [Rat, Rat], tactic: hunter }
`,
);

class Fight extends TestFight {
  constructor(map = "8x6") {
    super(quest, library, { map });
  }

  /** The heroes act in joining order. */
  start() {
    return this.do(
      { verb: "start" },
      ...this.state.combatants.flatMap(({ side }) => (side === "heroes" ? [1, 1] : [])),
    );
  }

  pass(...names) {
    for (const name of names) this.do(pass(name));
    return this;
  }

  intent(name) {
    return quest.report(this.state, AGAINST_BOT).combatants.find((each) => each.name === name).intent;
  }

  /** Lets the autopilot take one turn. */
  auto(level = "novice") {
    expect(this.try(quest.choose(this.state, level))).toBeUndefined();
    return this;
  }

  get marked() {
    const { tiles } = quest.scene(this.state, CHANNEL).board;
    return tiles.filter(({ marked }) => marked).map(({ column, row }) => placeName(placeAt(column, row)));
  }

  sheet(name) {
    return quest.sheet(this.state, name, CHANNEL).map(english.inGame("quest").plain).join("\n");
  }
}

describe.each(LEVELS)("a %s enemy's intent", (level) => {
  const fight = (map?: string) => new Fight(map).join("Mage", "Ana", "C3").join("Guard", "Bo", "A1");

  it("holds when its target steps away and another hero comes up", () => {
    const play = fight().spawn("Rat", "Rat", "D3").start();
    expect(play.intent("Rat")).toBe("Ana");
    play.do(move("Ana", "C6")).do(move("Bo", "C2"));
    expect(play.intent("Rat")).toBe("Ana");
    expect(quest.choose(play.state, level)).toMatchObject({ verb: "move", to: expect.stringMatching(/[B-D][56]/) });
  });

  it("turns on whoever blocks the only way", () => {
    const play = new Fight("6x1").join("Mage", "Ana", "C1").join("Guard", "Bo", "B1").spawn("Rat", "Rat", "D1").start();
    play.do(move("Ana", "A1")).do(move("Bo", "C1"));
    expect(quest.choose(play.state, level)).toEqual(attack("Rat", "Bo"));
    expect(play.auto(level).intent("Rat")).toBe("Bo");
  });

  it("goes to another as soon as its target vanishes, and is not shown while it is stunned", () => {
    const play = fight().spawn("Rat", "Rat", "D3").start();
    expect(play.do(cast("Ana", "Fade")).intent("Rat")).toBe("Bo");
    play
      .pass("Bo")
      .auto(level)
      .do(cast("Ana", "Daze", "Rat"));
    expect(play.intent("Rat")).toBeNull();
  });
});

it("of two heroes in range, a novice shows and takes the nearer, and a skilled enemy the weaker", () => {
  const play = new Fight().join("Guard", "Bo", "B1").join("Mage", "Ana", "A1").spawn("Slinger", "Ug", "D1").start();
  const shown = (level) => quest.report(play.state, { ...AGAINST_BOT, level }).combatants[2].intent;
  expect([shown("novice"), shown("skilled")]).toEqual(["Bo", "Ana"]);
  play.pass("Bo", "Ana");
  expect([quest.choose(play.state, "novice"), quest.choose(play.state, "skilled")]).toMatchObject([
    { target: "Bo" },
    { target: "Ana" },
  ]);
});

describe("what the map shows of enemies", () => {
  const fight = () =>
    new Fight()
      .join("Guard", "Ana", "A1")
      .spawn("Rat", "Rat", "H6")
      .spawn("Rat", "Spy", "C3", { hidden: true })
      .start();

  it("is their intents against the bot, in words too, but nothing of the hidden", () => {
    const play = fight();
    const { figures } = quest.scene(play.state, { ...AGAINST_BOT, isGm: true });
    expect(figures.map(({ intent }) => intent?.target)).toEqual([undefined, "Ana", undefined]);
    expect(figures[1].details.map(english.plain)).toEqual(["goes for Ana"]);
    expect(play.intent("Spy")).toBeNull();
    expect(quest.threats(play.state, AGAINST_BOT)).toEqual([]);
  });

  it("is the places that they threaten where the GM plays them", () => {
    const play = fight();
    expect(quest.scene(play.state, CHANNEL).figures[1].intent).toBeUndefined();
    expect(play.get("Rat")).not.toHaveProperty("intent");
    const threats = quest.threats(play.state, CHANNEL).map(({ column, row }) => placeName(placeAt(column, row)));
    expect(threats).toEqual(["G5", "H5", "G6"]);
  });
});

describe("a spell that winds up", () => {
  const wound = () =>
    new Fight()
      .join("Mage", "Ana", "A1")
      .join("Guard", "Bo", "A4")
      .spawn("Giant", "Giant", "F1")
      .spawn("Post", "Post", "C2")
      .start()
      .pass("Ana", "Bo")
      .do(cast("Giant", "Boulder", "Ana"));

  it("marks its places, and hurts nobody yet", () => {
    const play = wound();
    expect(play.told).toContain("Giant winds up Boulder at A1");
    expect(play.marked).toEqual(["A1", "B1", "A2", "B2"]);
    expect(play.pass("Post").get("Ana").life).toBe(3);
    expect(play.intent("Giant")).toBeNull();
  });

  it("takes its caster's next turn to strike whoever is there by then, friend or foe", () => {
    const play = wound().pass("Post").do({ verb: "place", who: "Post", at: "B2" });
    play.do(move("Ana", "C1")).do(move("Bo", "A2"));
    expect(["Ana", "Bo", "Post"].map((name) => play.get(name).life)).toEqual([3, 2, 0]);
    expect(play.standing).toMatchObject({ round: 3, active: "Ana" });
    expect(play.marked).toEqual([]);
    expect(play.sheet("Giant")).toMatch(/1 of 2.*a turn later/);
  });

  it("is broken by a stun", () => {
    const play = wound()
      .pass("Post")
      .do(cast("Ana", "Daze", "Giant"));
    expect(play.told).toContain("Boulder comes to nothing");
    expect(play.marked).toEqual([]);
    expect(play.pass("Bo", "Post").get("Ana").life).toBe(3);
  });

  it("has the first button step out, and nobody step in", () => {
    const play = wound().pass("Post");
    const first = quest.options(play.state, "Ana").find((option) => option.first);
    expect(english.plain(first.label)).toBe("Get out of the way");
    const { marked } = play;
    play.auto().auto();
    expect(marked).not.toContain(play.get("Ana").at);
    expect(marked).not.toContain(play.get("Bo").at);
  });

  it("must do harm", () => {
    expect(() => libraryOf(quest, "spells: [{ name: Nap, windUp: true, effects: [{ heal: 1 }] }]")).toThrow(/wind-up/);
  });
});

describe("tactics", () => {
  it("a hunter passes a neighbour by for the weakest", () => {
    const play = new Fight().join("Guard", "Bo", "G1").join("Mage", "Ana", "A6").spawn("Hound", "Hound", "H1").start();
    expect(play.intent("Hound")).toBe("Ana");
    expect(play.sheet("Hound")).toContain("Hunter: goes for the hero with the least life");
  });

  it("a guard goes to its chief, and for a hero only once they are near", () => {
    const play = new Fight()
      .join("Guard", "Bo", "A1")
      .spawn("Sentry", "Sentry", "D1")
      .spawn("Post", "Post", "H1")
      .start();
    expect(play.pass("Bo").auto().pass("Post").get("Sentry").at).toMatch(/G[12]/);
    play.do(move("Bo", "C3"));
    expect(quest.choose(play.state, "novice")).toEqual(pass("Sentry"));
    expect(play.pass("Sentry", "Post").do(move("Bo", "F3")).intent("Sentry")).toBe("Bo");
  });

  it("a guard does not wait for ever", () => {
    const play = new Fight()
      .join("Guard", "Bo", "A1")
      .spawn("Sentry", "Sentry", "G1")
      .spawn("Post", "Post", "H1")
      .start();
    while (play.standing.round <= 15) {
      expect(play.intent("Sentry")).toBeNull();
      play.pass("Bo", "Sentry", "Post");
    }
    expect(play.intent("Sentry")).toBe("Bo");
  });

  it("a skirmisher backs away from a neighbour in every second round", () => {
    const play = new Fight().join("Guard", "Bo", "A1").spawn("Slinger", "Slinger", "B1").start().pass("Bo");
    expect(quest.choose(play.state, "novice")).toEqual(attack("Slinger", "Bo"));
    expect(play.auto().pass("Bo").auto().get("Slinger").at).toMatch(/E[1-4]/);
  });

  describe("a thief", () => {
    const robbed = () =>
      new Fight()
        .do({ verb: "terrain", kind: "chest", at: "G1", holds: { coins: 7, potions: 0 } })
        .join("Mage", "Ana", "H6")
        .spawn("Magpie", "Magpie", "E1")
        .start()
        .pass("Ana")
        .auto();

    it("takes a chest and leaves the map with it", () => {
      const play = robbed();
      expect(play.told).toMatch(/Magpie grabs the chest, and runs for A\d/);
      play.pass("Ana").auto().pass("Ana").auto();
      expect(play.told).toMatch(/gets away with the loot.*no coins/s);
    });

    it("drops it when caught", () => {
      expect(robbed().do(cast("Ana", "Dart", "Magpie")).told).toContain("8 coins");
    });
  });

  it("cowards run when the chief falls, and not before", () => {
    const play = new Fight().join("Mage", "Ana", "A1").spawn("Toady", "Toady", "H1").spawn("Rat", "Rat", "H2");
    play
      .spawn("Post", "Post", "H3")
      .start()
      .do(cast("Ana", "Dart", "Rat"))
      .pass("Toady", "Post");
    expect(play.do(cast("Ana", "Dart", "Post")).told).toMatch(/Toady (flees|runs).*14 coins/s);
  });
});

describe("a boss's phase", () => {
  const angered = () => new Fight().join("Mage", "Ana", "A1").spawn("King", "King", "E1").start();

  it("is told on its sheet, begins once at half its life, and brings one helper for each hero at most", () => {
    const play = angered();
    expect(play.sheet("King")).toContain("Cross: at 50% of its life, it learns Boulder, calls for help (Rat) and");
    expect(play.do(cast("Ana", "Dart", "King")).told).toContain("King: “Guards!”");
    expect(play.sheet("King")).toMatch(/Hunter.*Boulder/s);
    expect(play.do({ verb: "set", who: "King", values: { life: 1 } }).told).not.toContain("Guards!");
    expect(play.state.combatants.map(({ name }) => name)).toEqual(["Ana", "King", "Rat"]);
  });

  it("brings helpers who are as much weaker as the fitting has made the boss", () => {
    const play = new Fight()
      .join("Mage", "Ana", "A1")
      .spawn("King", "King", "E1")
      .do({ verb: "difficulty", to: "easy" });
    play.do({ verb: "fit", count: 1, dice: 0, life: 2, level: "novice" }).start();
    expect(play.do({ verb: "set", who: "King", values: { life: 1 } }).get("Rat").life).toBe(1);
  });

  it("starts over in a rematch (Q15)", () => {
    const play = angered()
      .do(cast("Ana", "Dart", "King"))
      .do({ verb: "set", who: "Ana", values: { life: 0 } }, 1, 1);
    expect(play.state.combatants[1].spells).toEqual([]);
    expect(play.do(cast("Ana", "Dart", "King")).told).toContain("Guards!");
  });
});

it("an encounter can give a tactic and phases to a creature that has none, and is saved with them", () => {
  const character = { tactic: "coward", phases: ["Cross"] };
  const play = new Fight().spawn("Rat", "Rat", "H1", character);
  expect(play.sheet("Rat")).toMatch(/Coward.*Cross: at 50%/s);
  const { creatures, encounters } = quest.encounterOf(play.state, "Saved");
  expect(creatures[0]).not.toHaveProperty("tactic");
  expect(encounters[0].enemies).toMatchObject([character]);
});

describe("a champion", () => {
  it("has its gains and twice the coins, and is saved as the ordinary enemy with its modifier", () => {
    const play = new Fight().spawn("Rat", "Big", "H1", { champion: "giant" });
    expect(play.sheet("Big")).toMatch(/4\/4.*Coins 10.*Giant champion/s);
    const { creatures, encounters } = quest.encounterOf(play.state, "Saved");
    expect(creatures).toEqual([library.creatures.find(({ name }) => name === "Rat")]);
    expect(encounters[0].enemies).toMatchObject([{ enemy: "Rat", champion: "giant" }]);
  });

  it("that is explosive wounds its neighbours as it falls, but fells none", () => {
    const play = new Fight().join("Guard", "Bo", "A1").spawn("Magpie", "Bomb", "B1", { champion: "explosive" });
    play
      .spawn("Rat", "Rat", "C1")
      .spawn("Magpie", "Frail", "B2")
      .start()
      .do(attack("Bo", "Bomb"), ...HIT);
    expect(["Bo", "Rat", "Frail"].map((name) => play.get(name).life)).toEqual([3, 1, 1]);
  });
});
