import { describe, expect, it } from "vitest";
import { quickDice } from "../../../src/engine/dice.ts";
import type { RuleSet } from "../../../src/engine/rule-set.ts";
import { playOut } from "../../../src/engine/simulation.ts";
import { warband } from "../../../src/rules/warband/index.ts";
import type { WarbandContent } from "../../../src/rules/warband/model/library.ts";
import { activeOf, type Warband } from "../../../src/rules/warband/model/state.ts";
import { againstRandomPlay } from "../../support/matches.ts";
import { libraryOf, TestFight } from "../../support/test-fight.ts";
import { attack, cast, duel, recruit, use, user, WarbandFight } from "./setup.ts";

const rules: RuleSet = warband;
const starter = libraryOf(warband) as WarbandContent;
const choice = ({ state }: WarbandFight) => warband.choose(state);
const poor = () => new WarbandFight({ gold: 0 });

function bands(ana: string, bo: string): Warband {
  const fight = new TestFight<Warband>(warband, starter);
  fight.do({ verb: "join", user: user("ana"), character: ana }).do({ verb: "join", user: user("bo"), character: bo });
  return fight.state;
}

describe("the autopilot", () => {
  it.each(starter.bands.map(({ name }) => name))(
    "wins at least 85 in 100 as %s against itself played at random",
    (band) => {
      const results = againstRandomPlay(rules, bands(band, band), {
        fights: 40,
        sides: ["bo", "ana"],
        sideToAct: (state) => activeOf(state)?.team,
        // The random side is spared the options that harm its own.
        randomActions: (state) =>
          warband
            .options(state, activeOf(state)?.name ?? "")
            .flatMap(({ action, variant }) => (variant ? [] : [action])),
      });
      expect(results.length).toBeGreaterThan(35);
      expect(results.filter(Boolean).length / results.length).toBeGreaterThanOrEqual(0.85);
    },
  );

  it("plays the same whatever the other hands and the piles hold", () => {
    const dice = quickDice(3);
    const state = bands("Crown Guard", "Barrow Host");
    playOut(rules, state, dice, () => {
      const other = structuredClone(state);
      warband.secrets.forget?.(other, dice);
      other.drawn = state.drawn;
      other.teams = other.teams.map(
        (team, index) => (team.name === activeOf(state)?.team && state.teams[index]) || team,
      );
      expect(warband.choose(other)).toEqual(warband.choose(state));
      return warband.choose(state);
    });
  });

  it("strikes the weak, and whoever is in an incantation", () => {
    const fight = poor().team("ana", "Soldier Ana").team("bo", "Reaver Strong", "Reaver Weak").start();
    expect(choice(fight.set("Weak", { life: 2 }))).toEqual(attack("Ana", "Weak"));
    const mages = poor().team("ana", "Soldier Ana").team("bo", "Mage Idle A1", "Mage Busy B1").start();
    expect(choice(mages.until("Busy").do(cast("Busy", "Bolt")))).toEqual(attack("Ana", "Busy"));
  });

  it("heals a fighter who is about to fall", () => {
    const fight = poor().team("ana", "Soldier Sol A1", "Mage Ana A2").team("bo", "Golem Bo").start();
    expect(choice(fight.set("Sol", { life: 1 }))).toEqual(cast("Ana", "Salve", "Sol"));
  });

  it("brings a fighter from the back to stand before a caster", () => {
    const fight = poor().team("ana", "Mage Mag B2", "Soldier Sol A1", "Reaver Ana A2").team("bo", "Imp Bo").start();
    expect(choice(fight.until("Ana"))).toMatchObject({ verb: "move", to: "B1" });
  });

  it("uses a free power before its action", () => {
    expect(choice(duel("Monk", "Soldier", { gold: 0 }))).toEqual(use("Ana", "Focus", { target: "Ana" }));
  });

  it("draws and equips when it has no weapon, and recruits after a loss", () => {
    expect(choice(duel("Imp", "Golem").until("Ana")).verb).toBe("draw");
    const armed = duel("Imp", "Golem", { gold: 0 }).until("Ana").give("ana", "Hammer");
    expect(choice(armed)).toEqual(use("Ana", "Hammer"));
    const fight = new WarbandFight()
      .team("ana", "Soldier Ana", "Soldier Sol", "Soldier Spare reserve")
      .team("bo", "Golem Bo");
    expect(choice(fight.start().set("Sol", { life: 0 }))).toEqual(recruit("Ana", "Spare", "B1"));
  });
});

describe("the odds", () => {
  /**
   * The soldier has 6 life and the ranger 5. The ranger shoots first, lands 1/2 × 4/6 of her shots and needs three.
   * The soldier lands 4/6 of his blows and needs two. This is her chance with so many hits still needed by each.
   */
  function exact(shots: number, blows: number): number {
    if (shots === 0 || blows === 0) return Number(shots === 0);
    const [shot, blow] = [1 / 3, 2 / 3];
    const afterHit = shots === 1 ? 1 : blow * exact(shots - 1, blows - 1) + (1 - blow) * exact(shots - 1, blows);
    return (shot * afterHit + (1 - shot) * blow * exact(shots, blows - 1)) / (1 - (1 - shot) * (1 - blow));
  }

  it("of a small duel agree with its exact chance", () => {
    const state = { ...duel("Ranger", "Soldier", { gold: 0 }).state, decks: [] };
    const [dice, fights, chance] = [quickDice(4), 4000, exact(3, 2)];
    let wins = 0;
    for (let played = 0; played < fights; played += 1) {
      if (playOut(rules, structuredClone(state), dice).winner === "ana") wins += 1;
    }
    expect(Math.abs(wins / fights - chance)).toBeLessThan(3 * Math.sqrt((chance * (1 - chance)) / fights));
  });
});
