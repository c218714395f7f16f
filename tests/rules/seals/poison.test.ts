import { describe, expect, it } from "vitest";
import { act, cast, duel } from "./setup.ts";

const viper = () => duel("Viper", "A1", "Petros", "D1");

describe("the poisoned", () => {
  it("lose 1 life through armour as each own turn begins, for so many turns", () => {
    const fight = viper().start().do(cast("Ana", "Venom"));
    expect(fight.life("Ug")).toBe(30);
    expect(fight.pass("Ana").told).toContain("Ug suffers from the poison and loses 1 life");
    expect([1, 2].map(() => fight.pass("Ug", "Ana").life("Ug"))).toEqual([28, 28]);
  });

  it("lose no more to two seals than to one", () => {
    expect(viper().start().do(cast("Ana", "Venom")).do(cast("Ana", "Miasma")).pass("Ana").life("Ug")).toBe(29);
  });

  it("stay so for as long as a sustained seal is kept up", () => {
    const fight = viper().start().do(cast("Ana", "Miasma")).pass("Ana", "Ug").do(act("concentrate", "Ana"));
    expect(fight.pass("Ana", "Ug", "Ana").life("Ug")).toBe(28);
  });

  it("do not suffer again after waiting", () => {
    const fight = viper().spawn("Troll", "Other").start().set("Other", { initiative: 19 });
    fight
      .do(cast("Ana", "Venom", "Ug"))
      .pass("Ana")
      .do(act("wait", "Ug"))
      .pass("Other");
    expect([fight.standing.active, fight.life("Ug")]).toEqual(["Ug", 29]);
  });

  it("lose the turn if it puts them out", () => {
    const fight = viper()
      .spawn("Troll", "Other")
      .start()
      .set("Ug", { life: 1 })
      .do(cast("Ana", "Venom", "Ug"));
    expect([fight.pass("Ana").life("Ug"), fight.standing.active]).toEqual([0, "Other"]);
  });

  it("lose the fight if it puts the last of them out", () => {
    const fight = viper().start().set("Ug", { life: 1 }).do(cast("Ana", "Venom")).pass("Ana");
    expect(fight.standing).toMatchObject({ phase: "aftermath", winner: "heroes" });
  });
});
