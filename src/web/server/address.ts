import { once } from "node:events";
import { type AddressInfo, isIPv6, type Server } from "node:net";
import { networkInterfaces } from "node:os";
import { Fault } from "../../engine/fault.ts";

/** What links begin with, and whether only this machine can follow them. */
export interface Address {
  readonly url: string;
  readonly isLocal: boolean;
}

export const EVERY_INTERFACE = "0.0.0.0";

/** Home networks come before the ranges that Docker and company networks mostly use. */
const LIKELIEST = ["192.168.", "10.", ""];

export async function listen(server: Server, host: string, port: number): Promise<void> {
  await once(server.listen(port, host), "listening").catch(({ code }) => {
    const way =
      code === "EADDRNOTAVAIL"
        ? "Set BOARD_HOST to an address of this machine's."
        : "Give a free port with --port or BOARD_PORT.";
    throw new Fault(`The board cannot listen on ${host}, port ${port} (${code}). ${way}`);
  });
}

/** How other devices reach a server that listens there. */
export function addressFor(listening: AddressInfo): Address {
  const host = isEverywhere(listening) ? (lanAddress() ?? "127.0.0.1") : listening.address;
  return { url: urlOf(host, listening.port), isLocal: host.startsWith("127.") || host === "::1" };
}

export function localUrlFor(listening: AddressInfo): string {
  return urlOf(isEverywhere(listening) ? "127.0.0.1" : listening.address, listening.port);
}

function isEverywhere({ address }: AddressInfo): boolean {
  return address === EVERY_INTERFACE || address === "::";
}

function lanAddress(): string | undefined {
  const all = Object.values(networkInterfaces()).flatMap((each = []) => each);
  const addresses = all.filter(({ internal, family }) => !internal && family === "IPv4").map(({ address }) => address);
  return LIKELIEST.flatMap((start) => addresses.filter((address) => address.startsWith(start)))[0];
}

function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
