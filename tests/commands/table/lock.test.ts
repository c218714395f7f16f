import { expect, test } from "vitest";
import { carryOut } from "../../../src/fights/erasure/erasing.ts";
import { GAMES, TestServer } from "../../support/test-server.ts";
import { inCamp } from "../packs/duel-pack.ts";
import { SKIRMISH } from "../scripts.ts";

const LOCK = "gm: /gm lock mode:on";

test.each(GAMES)("%s: a locked lobby takes nobody new, by command or by tap, until it is opened", async (game) => {
  const server = new TestServer();
  const { choices } = await server.play(`gm: /combat new rules:${game}`);
  await server.play(`ana: /join \n ${LOCK}`);
  expect(await server.refusal("bo: /join")).toContain("locked");
  const button = choices.find(({ call }) => call?.name === "join");
  expect(await server.refusalOf(() => server.tap("bo", button))).toContain("locked");
  await server.play("ana: /leave \n ana: /join \n gm: /gm lock mode:off \n bo: /join");
});

test.each(["gm: /combat new", "gm: /combat new rules:warband", "gm: /adventure start name:Who Stole the Morning"])(
  "after %s, a lock takes the menu of heroes off the channel's screen, and its players still have theirs",
  async (opening) => {
    const server = await TestServer.after(`${opening} \n ana: /join`);
    const joins = async (line: string) => (await server.play(line)).choices.some(({ call }) => call?.name === "join");
    expect(await joins(LOCK)).toBe(false);
    expect(await joins("ana: tap My characters")).toBe(true);
    expect(await joins("gm: /gm lock mode:off")).toBe(true);
  },
);

test("nobody new stands in, and the lock goes with the party into a rematch", async () => {
  const server = await TestServer.after(`${SKIRMISH} \n ${LOCK}`);
  expect(await server.refusalOf(() => server.run("ana", "away", { to: "cy" }))).toContain("locked");
  await server.play("gm: /combat end \n gm: /combat rematch");
  expect(await server.refusal("cy: /join")).toContain("locked");
  await carryOut(server.store, { kind: "user", id: "bo" });
  expect(server.fight.details.lock).toEqual({ players: ["ana"] });
});

test("an adventure is locked between its fights too", async () => {
  const server = await inCamp("quest");
  await server.play("ana: /gm lock mode:on");
  expect(await server.refusal("cy: /join")).toContain("locked");
});
