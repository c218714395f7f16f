import { describe, expect, it } from "vitest";
import { findByName } from "../../../src/engine/names.ts";
import { warband } from "../../../src/rules/warband/index.ts";
import type { WarbandContent } from "../../../src/rules/warband/model/library.ts";
import { libraryOf } from "../../support/test-fight.ts";
import { user, WarbandFight } from "./setup.ts";

const problems = (list: keyof WarbandContent, entry: object) =>
  warband.format[list].entry.safeParse({ name: "Thing", ...entry }).error?.issues.map(({ message }) => message) ?? [];
const effects = [{ damage: 1 }];

describe("a pack's", () => {
  it.each([
    [{ weapon: "Axe", bonus: { speed: 1 } }, []],
    [{ kind: "missile", damage: 2, hands: 2, slot: "hand" }, []],
    [{ mana: 1, incantation: 1, effects }, []],
    [{ slot: "hand", hands: 2 }, []],
    [{ bonus: { speed: 1 } }, ["warband-card-unclear"]],
    [{ spell: "Smite", mana: 1 }, ["warband-card-misplaced-field"]],
    [{ damage: 2, slot: "ring" }, ["warband-card-held"]],
  ])("card %j has the problems %j", (card, expected) => {
    expect(problems("cards", { deck: "Deck", ...card })).toEqual(expected);
  });

  it.each([{}, { kind: "passive", effects }, { kind: "free", bonus: { speed: 1 } }, { bonus: { speed: 1 }, uses: 1 }])(
    "power %j is unclear",
    (power) => expect(problems("powers", power)).toEqual(["warband-power-unclear"]),
  );

  it("band gives each a place of their own in the lines", () => {
    const formation = ["A1", "a1", "F1"].map((at) => ({ character: "Grunt", at }));
    expect(problems("bands", { formation })).toEqual(["warband-no-such-place", "warband-band-place-shared"]);
  });

  it("card is left out of a fight if its spell is gone", () => {
    const library = libraryOf(warband, "cards: [{ name: Orphan, deck: Lost, spell: Gone }]") as WarbandContent;
    expect(JSON.stringify(warband.open({ houseRules: [] }, library, findByName))).not.toContain("Lost");
  });
});

describe("the starter pack", () => {
  const { creatures, cards, bands } = libraryOf(warband) as WarbandContent;

  it("has 5 factions of 5, and 40 cards in 3 decks", () => {
    const factions = [...new Set(creatures.map(({ faction }) => faction))];
    expect(factions.map((name) => creatures.filter(({ faction }) => faction === name).length)).toEqual([5, 5, 5, 5, 5]);
    expect([new Set(cards.map(({ name }) => name)).size, new Set(cards.map(({ deck }) => deck)).size]).toEqual([40, 3]);
  });

  it("has 6 bands of the usual strength, which all fit into one fight", () => {
    const fight = new WarbandFight();
    for (const { name } of bands) {
      expect(fight.do({ verb: "join", user: user(name), character: name }).told).toContain("strength 30 of 30");
    }
    expect(fight.start().state.teams).toHaveLength(6);
  });
});
