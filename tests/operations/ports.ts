import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

export async function takePort(): Promise<{ port: number; release(): Promise<void> }> {
  const server = createServer().listen(0);
  await once(server, "listening");
  return {
    port: (server.address() as AddressInfo).port,
    release: async () => void (await once(server.close(), "close")),
  };
}

export async function freePort(): Promise<number> {
  const { port, release } = await takePort();
  await release();
  return port;
}
