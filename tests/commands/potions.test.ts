import { describe, expect, test } from "vitest";
import { TestServer } from "../support/test-server.ts";
import { DUEL } from "./scripts.ts";

describe("S5: the aftermath of seals", () => {
  const won = () =>
    TestServer.after(`${DUEL} \n gm: /gm set who:Ana life:2 potions:2 actions:0 \n gm: /gm set who:Brigand life:0`);

  test("has time for potions, typed or tapped, and for nothing else", async () => {
    const server = await won();
    for (const line of ["/pass", "/move to:A1", "/attack"]) await server.refusal(`ana: ${line}`);
    await server.play("ana: /use what:potion \n ana: tap Potion: Ana");
    expect(server.combatant("Ana")).toMatchObject({ life: 12, potions: 0 });
  });

  test("has the loot as its hint, for a hero and for the GM", async () => {
    const server = await won();
    for (const user of ["ana", "gm"]) {
      expect((await server.play(`${user}: /hint`)).choices[0]?.call?.name).toBe("loot");
    }
  });
});
