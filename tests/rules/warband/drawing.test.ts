import { describe, expect, it } from "vitest";
import { attack, cast, draw, duel, move, use } from "./setup.ts";

describe("W11: drawing", () => {
  it("takes one or two cards at 2 gold each, and rolls no d6", () => {
    const table = duel("Reaver", "Imp").do(draw("Ana", "Mail", "Targe"));
    expect([table.gold("ana"), table.hand("ana"), table.standing.active]).toEqual([2, ["Mail", "Targe"], "Bo"]);
    expect(table.until("Ana").refusal(draw("Ana", "Mail", "Mail"))).toContain("has 2");
  });

  it("leaves the turn open for one drawn card, or a pass, and nothing else", () => {
    const table = duel("Mage", "Imp")
      .give("ana", "Cap")
      .do(draw("Ana", "Band", "Clogs"));
    const others = [attack("Ana"), cast("Ana", "Dart"), move("Ana", "B1"), draw("Ana", "Cap"), use("Ana", "Cap")];
    for (const order of others) expect(table.refusal(order)).toContain("After a draw");
    expect([table.do(use("Ana", "Clogs")).standing.active, table.hand("ana")]).toEqual(["Bo", ["Cap", "Band"]]);
  });

  it("ends the turn if the card needs something replaced, or is for somebody else", () => {
    for (const deck of ["Hammer", "Leaf", "Wand", "Scroll"]) {
      expect(duel("Soldier", "Imp").do(draw("Ana", deck)).standing.active).toBe("Bo");
    }
  });

  it("refills an empty deck from its discards, and is refused with none", () => {
    const table = duel("Soldier", "Imp", { gold: 20 });
    expect(table.refusal(draw("Ana", "Tonic", "Tonic"))).toContain("only one card left");
    expect(table.do(draw("Ana", "Tonic")).until("Bo").refusal(draw("Bo", "Tonic"))).toContain("no card left");
    table.until("Ana").do(use("Ana", "Tonic")).do(draw("Bo", "Tonic"));
    expect([table.told, table.hand("bo")]).toEqual([expect.stringContaining("shuffled"), ["Tonic"]]);
  });

  it("deals every copy of a deck exactly once", () => {
    const table = duel("Imp", "Imp", { gold: 999 });
    const { stock = [] } = table.state.decks.find(({ name }) => name === "Armoury") ?? {};
    const copies = stock.flatMap(({ card }) => Array<string>(card.copies).fill(card.name));
    for (const _ of copies) table.until("Ana").do(draw("Ana", "Armoury")).until("Bo");
    expect(table.hand("ana").toSorted()).toEqual(copies.toSorted());
  });
});
