import { describe, expect, it } from "vitest";
import { packOf } from "./reading.ts";

const contentOf = (rules: string, lists: string) => packOf("own.yaml", `pack: own\nrules: ${rules}\n${lists}`).content;

describe("a pack may write", () => {
  it("S24's knuckledusters in full, and with no effects", () => {
    const { weapons } = contentOf("seals", "weapons: [{ name: Brass, kind: knuckledusters, effects: [] }]");
    expect(weapons).toMatchObject([{ kind: "knuckles", effects: [] }]);
  });

  it.each([
    ["faction: elf", ["elf"]],
    ["faction: [elf, orc]", ["elf", "orc"]],
    ["race: elf", ["elf"]],
  ])("W12's limit on a card as %s", (limit, factions) => {
    const { cards } = contentOf("warband", `cards: [{ name: Leaf, deck: Wood, slot: ring, ${limit} }]`);
    expect(cards).toMatchObject([{ factions }]);
  });
});
