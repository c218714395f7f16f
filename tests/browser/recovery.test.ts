import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { expect, onTestFinished } from "vitest";
import { BoardProcess } from "../support/board-process.ts";
import { DUEL, TestBoard } from "../web/test-board.ts";
import { Device, test, WIDE } from "./device.ts";

const LOST = "The connection is lost";

/** Passes connections on to the board while it is plugged in. */
async function cableTo(link: string) {
  const address = new URL(link);
  const port = Number(address.port);
  const ends = new Set<Socket>();
  let isPlugged = true;
  const server = createServer((near) => {
    if (!isPlugged) return void near.destroy();
    const far = connect(port, address.hostname);
    for (const end of [near, far]) ends.add(end.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, address.hostname), "listening");
  address.port = String((server.address() as AddressInfo).port);
  const plug = (wanted: boolean) => {
    isPlugged = wanted;
    for (const end of ends) end.destroy();
  };
  onTestFinished(() => {
    plug(false);
    server.close();
  });
  return { link: address.href, plug };
}

function statusOf({ page }: Device) {
  return expect.poll(() => page.getByRole("status").innerText());
}

test("after a cut connection and after a reload, the page shows what has happened meanwhile", async () => {
  const board = await TestBoard.start();
  await board.play(DUEL);
  const cable = await cableTo(await board.link("ana: /board link"));
  const phone = await Device.open(cable.link);
  await phone.find("B1, Goblin, 99 lives");
  cable.plug(false);
  await statusOf(phone).toContain(LOST);
  await phone.main.tap({ force: true });
  await board.play("ana: /attack");
  cable.plug(true);
  await phone.find("B1, Goblin, 98 lives");
  await statusOf(phone).toBe("");
  expect(phone.taps).toEqual([]);

  await phone.page.reload();
  await phone.find(phone.heading("Your turn, Kid!"));
  await phone.tap("Menu");
  await phone.tap("The story so far");
  await phone.find(phone.dialog.getByText(/Ana hits/));
  await phone.tap("Close");
  await phone.tap("Pass");
  await phone.find(phone.heading(/Bo’s turn/));
});

test("after kill -9 the page says so, and comes back by itself to the same game", async () => {
  const board = await new BoardProcess().start("board");
  const phone = await Device.open(board.link);
  await phone.tap("Who Stole the Morning?");
  await phone.tap(/Warrior/);
  await board.stop("SIGKILL");
  await statusOf(phone).toContain(LOST);
  await board.start("board");
  await statusOf(phone).toBe("");
  await phone.tap("Begin");
  await phone.find(phone.page.getByRole("main").getByText("Granny Plum"));

  await phone.page.goBack();
  await phone.tap(phone.page.getByRole("link", { name: /Who Stole the Morning\?.*Warrior/ }));
  await phone.find(phone.page.getByRole("main").getByText("Granny Plum"));
});

test("a double click acts once, though the next turn is the same player's", async () => {
  const board = await TestBoard.start();
  await board.play(DUEL);
  const screen = await Device.open(await board.link("ana: /board link"), { ...WIDE, settles: true });
  await screen.main.dblclick();
  await screen.answered();
  await screen.find(screen.heading("Your turn, Kid!"));
  expect(await screen.button("B1, Goblin, 98 lives").count()).toBe(1);
  expect(screen.taps).toHaveLength(1);
});
