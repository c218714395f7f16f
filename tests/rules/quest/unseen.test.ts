import { describe, expect, it } from "vitest";
import { CHANNEL, type Viewer } from "../../../src/engine/viewer.ts";
import { quest } from "../../../src/rules/quest/index.ts";
import { english, GM, player } from "../../support/test-fight.ts";
import { attack, cast, HIT, MISS, move, QuestFight } from "./setup.ts";

const corridor = (hero = "Mage") => new QuestFight().walls("A2:G2").join(hero, "Ana", "A1").spawn("Rat", "Rat", "H6");
const ambush = (at: string) => corridor().spawn("Troll", "Lurker", at, { hidden: true });
const figure = (fight: QuestFight, name: string, viewer: Viewer) =>
  quest.scene(fight.state, viewer).figures.find((each) => each.name === name);

describe("a hidden enemy", () => {
  it.each(["B1", "D1", "E1"])("on %s changes nothing in what the heroes see, may do or are refused", (at) => {
    const seen = (fight: QuestFight) => [
      quest.options(fight.state, "Ana"),
      quest.choose(fight.state),
      quest.scene(fight.state, player("ana")),
      [attack("Ana"), attack("Ana", "Lurker"), move("Ana", "Lurk"), move("Ana", "F1")].map(fight.refusal, fight),
      [cast("Ana", "Dart", at), cast("Ana", "Blast", at), cast("Ana", "Dart", "Lurker")].map(fight.refusal, fight),
    ];
    expect(seen(ambush(at).start())).toEqual(seen(corridor().start()));
  });

  it("is on the GM's map only, and its turn is announced as the GM's", () => {
    const fight = ambush("D1").start().pass("Ana", "Rat");
    expect(figure(fight, "Lurker", GM)?.at).toEqual({ column: 3, row: 0 });
    expect(figure(fight, "Lurker", CHANNEL)).toBeUndefined();
    expect(quest.cue(fight.state, CHANNEL).map(english.plain)).toEqual(["It is the GM’s turn."]);
    expect(quest.options(fight.state, "Lurker").every(({ secret }) => secret)).toBe(true);
    expect(fight.do(move("Lurker", "B1")).told).toBe("⏳ Round 2");
  });

  it("leaves the attacks of its visible allies public, but not their moves, which would show a gap", () => {
    const fight = ambush("D1").do({ verb: "place", who: "Rat", at: "B1" }).start().pass("Ana");
    const open = quest.options(fight.state, "Rat").filter(({ secret }) => !secret);
    expect(open.map(({ action }) => action.verb)).toEqual(["attack", "pass"]);
  });

  it.each([
    ["C1", "B1"],
    ["D1", "C1"],
    ["B1", "A1"],
  ])("on %s stops a move at %s, and is revealed", (at, stop) => {
    const fight = ambush(at).start().do(move("Ana", "D1"));
    expect(fight.get("Ana")?.at).toBe(stop);
    expect(fight.told).toContain(`Lurker is revealed at ${at}`);
    expect(fight.standing.active).toBe("Rat");
  });

  it("stops no move on top of an ally", () => {
    const fight = ambush("D1").join("Guard", "Bo", "C1").start();
    expect(fight.do(move("Ana", "D1")).get("Ana")?.at).toBe("B1");
  });

  it.each([
    ["attacks", attack("Lurker"), MISS],
    ["casts to harm", cast("Lurker", "Daze"), []],
  ])("is revealed when it %s", (_, order, dice) => {
    expect(
      ambush("B1")
        .start(true)
        .do(order, ...dice).told,
    ).toMatch(/^❗ Lurker is revealed at B1/);
  });

  it("is revealed when no other stands, and by the GM", () => {
    expect(ambush("D1").start().life("Rat", 0).told).toContain("Lurker is revealed");
    const fight = ambush("D1").do({ verb: "reveal", who: "Lurker" });
    expect(figure(fight, "Lurker", CHANNEL)).toBeDefined();
    expect(fight.refusal({ verb: "reveal", who: "Lurker" })).toContain("not hidden");
  });

  it("stays hidden while another stands, even a hidden one", () => {
    const fight = ambush("D1").spawn("Troll", "Skulker", "F1", { hidden: true }).start();
    expect(fight.life("Rat", 0).told).not.toContain("revealed");
    expect(fight.life("Skulker", 0).told).toContain("Lurker is revealed");
  });

  it("may wait with others when all lie hidden from the start", () => {
    const fight = new QuestFight().join("Guard", "Ana").spawn("Rat", "Rat", "H1", { count: 2, hidden: true }).start();
    expect(quest.roster(fight.state, CHANNEL)).toHaveLength(1);
  });

  it("is hurt in silence by an area that was meant for another", () => {
    const fight = ambush("D1").do({ verb: "place", who: "Rat", at: "C1" }).spawn("Rat", "Other").start();
    expect(fight.do(cast("Ana", "Blast", "Rat")).told).not.toContain("Lurker");
    expect(fight.lives("Lurker")).toEqual([2]);
  });

  it("gives up its square and its name to a joining hero, without a word", () => {
    const fight = ambush("D1").join("Guard", "Lurker", "D1");
    expect(fight.get("Lurker")).toMatchObject({ at: "D1", life: 4 });
    expect(fight.told).not.toMatch(/makes room|now called/);
  });
});

describe("an invisible hero", () => {
  const faded = () => corridor().do({ verb: "place", who: "Rat", at: "B1" }).start().do(cast("Ana", "Fade"));

  it("is no target, and is on the party's map only", () => {
    const fight = faded();
    expect(fight.offered("Rat", "attack")).toEqual([]);
    expect(fight.refusal(attack("Rat", "Ana"))).toBe("Ana cannot be seen.");
    expect(fight.refusal(move("Rat", "Ana"))).toBe("Ana cannot be seen.");
    const places = [GM, CHANNEL, player("ana")].map((viewer) => figure(fight, "Ana", viewer)?.at);
    expect(places).toEqual([null, null, { column: 0, row: 0 }]);
  });

  it("moves without the channel hearing where", () => {
    expect(faded().do(move("Rat", "E1")).do(move("Ana", "C1")).told).toBe("Ana moves unseen.");
  });

  it("appears on attacking, on being walked into, and when the spell runs out", () => {
    expect(
      faded()
        .pass("Rat")
        .spawn("Troll")
        .do(attack("Ana"), ...HIT).told,
    ).toContain("Ana becomes visible at A1");
    expect(faded().do(move("Rat", "A1")).told).toContain("Ana becomes visible at A1");
    const fight = faded().pass("Rat", "Ana");
    expect(fight.offered("Rat", "attack")).toEqual([]);
    expect(fight.pass("Rat", "Ana").offered("Rat", "attack")).toEqual(["Ana"]);
  });

  it("stays so while casting to help", () => {
    expect(faded().pass("Rat").do(cast("Ana", "Might")).offered("Rat", "attack")).toEqual([]);
  });

  it("appears when the fight is won", () => {
    expect(figure(faded().life("Rat", 0), "Ana", CHANNEL)?.at).toEqual({ column: 0, row: 0 });
  });
});
