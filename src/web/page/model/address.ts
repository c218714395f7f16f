// The link's secret is in the fragment, which a browser sends to nobody. The host's tables are `#secret/table`.
import { remembered } from "./memory.ts";

const MOST_DOORS = 20;

/**
 * The invitations that this browser has taken up, the latest first. Each has the fragment of the guest's own link that
 * it led to.
 */
const doors = remembered<readonly { readonly door: string; readonly own: string }[]>("doors", []);

export function fragment(): string {
  return location.hash.slice(1);
}

export function homeAddress(): string {
  return `#${fragment().split("/")[0]}`;
}

export function tableAddress(id: string): string {
  return `${homeAddress()}/${id}`;
}

export function socketAddress(): string {
  return new URL("socket", location.href).href.replace(/^http/, "ws");
}

export function lastOwnFragment(): string | undefined {
  return doors.value[0]?.own;
}

export function rememberDoor(own: string): void {
  doors.value = [{ door: fragment(), own }, ...doors.value].slice(0, MOST_DOORS);
}

/** If this browser has taken up this invitation before, it goes on as the same guest. Says whether it did. */
export function passKnownDoor(): boolean {
  const known = doors.value.find(({ door }) => door === fragment());
  if (known) location.replace(`#${known.own}`);
  return known !== undefined;
}

/** For a guest's link that has ended. The invitation that led to it will ask for a name again. */
export function forgetDoor(): void {
  doors.value = doors.value.filter(({ own }) => own !== fragment());
}
