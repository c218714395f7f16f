import { describe, expect, it } from "vitest";
import { attack, cast, draw, duel, move, use } from "./setup.ts";

describe("W11: drawing", () => {
  it("takes one or two cards at 2 gold each, and rolls no d6", () => {
    const fight = duel("Reaver", "Imp").do(draw("Ana", "Mail", "Targe"));
    expect([fight.gold("ana"), fight.hand("ana"), fight.standing.active]).toEqual([2, ["Mail", "Targe"], "Bo"]);
    expect(fight.until("Ana").refusal(draw("Ana", "Mail", "Mail"))).toContain("has 2");
  });

  it("leaves the turn open for one drawn card, or a pass, and nothing else", () => {
    const fight = duel("Mage", "Imp")
      .give("ana", "Cap")
      .do(draw("Ana", "Band", "Clogs"));
    const others = [attack("Ana"), cast("Ana", "Dart"), move("Ana", "B1"), draw("Ana", "Cap"), use("Ana", "Cap")];
    for (const order of others) expect(fight.refusal(order)).toContain("After a draw");
    expect([fight.do(use("Ana", "Clogs")).standing.active, fight.hand("ana")]).toEqual(["Bo", ["Cap", "Band"]]);
  });

  it("ends the turn if the card needs something replaced, or is for somebody else", () => {
    for (const deck of ["Hammer", "Leaf", "Wand", "Scroll"]) {
      expect(duel("Soldier", "Imp").do(draw("Ana", deck)).standing.active).toBe("Bo");
    }
  });

  it("refills an empty deck from its discards, and is refused with none", () => {
    const fight = duel("Soldier", "Imp", { gold: 20 });
    expect(fight.refusal(draw("Ana", "Tonic", "Tonic"))).toContain("only one card left");
    expect(fight.do(draw("Ana", "Tonic")).until("Bo").refusal(draw("Bo", "Tonic"))).toContain("no card left");
    fight.until("Ana").do(use("Ana", "Tonic")).do(draw("Bo", "Tonic"));
    expect([fight.told, fight.hand("bo")]).toEqual([expect.stringContaining("shuffled"), ["Tonic"]]);
  });

  it("deals every copy of a deck exactly once", () => {
    const fight = duel("Imp", "Imp", { gold: 999 });
    const { stock = [] } = fight.state.decks.find(({ name }) => name === "Armoury") ?? {};
    const copies = stock.flatMap(({ card }) => Array<string>(card.copies).fill(card.name));
    for (const _ of copies) fight.until("Ana").do(draw("Ana", "Armoury")).until("Bo");
    expect(fight.hand("ana").toSorted()).toEqual(copies.toSorted());
  });
});
