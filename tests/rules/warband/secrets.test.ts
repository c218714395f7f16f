import { describe, expect, it } from "vitest";
import { markdownOf } from "../../../src/discord/messages/markdown.ts";
import { quickDice } from "../../../src/engine/dice/dice.ts";
import { decide, playOn } from "../../../src/engine/game/decide.ts";
import { CHANNEL, type Viewer } from "../../../src/engine/viewer.ts";
import { canPlayDrawn } from "../../../src/rules/warband/cards/playing.ts";
import { warband } from "../../../src/rules/warband/index.ts";
import { deckOf } from "../../../src/rules/warband/model/decks.ts";
import { named } from "../../../src/rules/warband/model/state.ts";
import { english, GM, player } from "../../support/test-fight.ts";
import { draw, duel, library, use, WarbandFight } from "./setup.ts";

/** All that a viewer can learn of the fight. */
function seenBy({ state }: WarbandFight, viewer: Viewer): unknown {
  const open = warband.options(state, "Ana").filter(({ secret }) => !secret);
  return [warband.scene(state, viewer), warband.cue(state, viewer), warband.sheet(state, "Ana", viewer), open];
}

describe("W11: a hand", () => {
  it("looks the same to all others whatever it holds, and to its team does not", () => {
    const holding = (card: string) => duel("Soldier", "Imp").give("ana", card);
    const [playable, useless] = [holding("Iron Helm"), holding("Moon Blade")];
    for (const viewer of [CHANNEL, GM, player("bo")]) expect(seenBy(playable, viewer)).toEqual(seenBy(useless, viewer));
    expect(playable.sheet("Ana", player("ana"))).toContain("Iron Helm: helmet, Defence +1");
  });

  it("is named in no refusal", () => {
    const fight = duel("Reaver", "Imp").give("ana", "Chain Mail", "Runic Mail", "Mace");
    for (const what of ["nothing", "Mail", "Chain", "Runic", "Mace"]) {
      expect(fight.refusal(use("Ana", what))).not.toMatch(/Mail|Mace/);
    }
  });

  it("is told to the team as it is drawn, and to nobody else", () => {
    const { state } = duel("Soldier", "Imp");
    const viewers = [player("ana"), player("bo"), GM, CHANNEL];
    const told = viewers.map(() => "");
    const play = playOn(warband, state, quickDice(1), (event) => {
      for (const [index, viewer] of viewers.entries())
        told[index] += markdownOf(english.story(warband.narrate(state, event, viewer)));
    });
    decide(warband, play, draw("Ana", "Armoury"), library);
    expect(told.map((text) => text.includes(state.teams[0]?.hand[0] ?? ""))).toEqual([true, false, false, false]);
    expect(told[3]).toContain("draws a card from **Armoury**");
  });

  it("of the host's own side is the host's to see, unless the autopilot plays it", () => {
    const fight = new WarbandFight().team("ana", "Imp").spawn("Soldier").start().give("Bot", "Mace");
    const viewers = [GM, { ...GM, piloted: true }, player("ana"), CHANNEL];
    expect(viewers.map((viewer) => fight.sheet("Soldier", viewer).includes("Mace"))).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });
});

describe("forgetting secrets", () => {
  it("leaves nothing of what the hands were, but their sizes and decks", () => {
    const [one, other] = [
      ["Mace", "Fire Flask"],
      ["War Song", "Javelin"],
    ].map((hand) => {
      const { state } = duel("Soldier", "Imp").give("ana", ...hand);
      warband.secrets.forget?.(state, quickDice(1));
      expect(state.teams[0]?.hand.map((card) => deckOf(state, card).name)).toEqual(["Armoury", "Grimoire"]);
      return state;
    });
    expect(one).toEqual(other);
  });

  it("keeps an open turn open", () => {
    const fight = duel("Reaver", "Imp").give("ana", "Mace", "Fire Flask", "Iron Helm");
    fight.state.drawn = ["Fire Flask", "Iron Helm"];
    for (let seed = 0; seed < 50; seed += 1) {
      const state = structuredClone(fight.state);
      warband.secrets.forget?.(state, quickDice(seed));
      expect(state.teams[0]?.hand.slice(1)).toEqual(state.drawn);
      expect(canPlayDrawn(state, named(state, "Ana"))).toBe(true);
    }
  });
});
