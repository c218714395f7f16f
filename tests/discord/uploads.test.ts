import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished } from "vitest";
import { LIMITS } from "../../src/engine/limits.ts";
import { expectRefusal, play } from "./conversation.ts";
import { test } from "./shared-bot.ts";

const PACK = "pack: bog\nrules: quest\ncreatures:\n  - { name: Mud Thing, life: 3, attack: 2, defence: 1, move: 4 }\n";
const IMPORT = "/pack import file:bog.yaml";

test("an uploaded pack is fetched for those who may, within the limit, and from Discord's origin only", async ({
  shared,
}) => {
  const { discord, channel, gm, admin } = shared;
  const downloads = () => discord.requestsTo(/ephemeral-attachments/).length;
  const upload = (file: { data: string; size?: number; url?: string }) =>
    admin.run(IMPORT, { files: { "bog.yaml": file } });

  expectRefusal(await gm.run(IMPORT, { files: { "bog.yaml": PACK } }), "Manage Server");
  expectRefusal(await upload({ data: PACK, size: LIMITS.fileBytes + 1 }), "is over 1 MB");
  expect(downloads()).toBe(0);
  expectRefusal(await upload({ data: "#".repeat(2 * LIMITS.fileBytes), size: 10 }), "is over 1 MB");
  expectRefusal(
    await upload({ data: PACK, url: new URL("/ephemeral-attachments/1/gone", discord.url).href }),
    "fetched",
  );
  expectRefusal(await upload({ data: PACK.replace("life: 3", "life: plenty") }), "life");

  let connections = 0;
  const elsewhere = createServer((_, response) => response.end(PACK)).on("connection", () => connections++);
  onTestFinished(() => void elsewhere.close());
  await once(elsewhere.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(elsewhere.address() as AddressInfo).port}`;
  for (const url of [`http://${host}/bog.yaml`, `http://${new URL(discord.url).host}@${host}/bog.yaml`, "bog.yaml"]) {
    expectRefusal(await upload({ data: PACK, url }), "not on Discord’s servers");
  }
  expect(connections).toBe(0);

  expect((await upload({ data: PACK })).text).toContain("The pack is imported");
  await play(channel, [admin, "/combat new"], [admin, "/spawn enemy:Mud Thing"]);
  expect((await admin.run("/pack export name:bog")).messages[0].files[0].data.toString()).toContain("Mud Thing");
});
