import type { Store } from "../../storage/store.ts";
import type { OddsQueue } from "../fight/odds-queue.ts";
import type { States } from "../fight/states.ts";
import type { Command } from "./command.ts";
import type { Caller } from "./request.ts";

/** Where the dice come from. */
interface Luck {
  /** `purpose` lets a reproducible source tell apart the seeds that it makes in different runs. */
  newSeed(purpose: string): string;
  /** Faces to be rolled before the seed's. Only a terminal ever puts any here. */
  readonly queue: number[];
}

/** What the front end's process provides. */
export interface Surroundings {
  readonly store: Store;
  readonly luck: Luck;
  now(): number;
  /** Logs an error that no command expected. The user is given the caller's `id` as a reference to it. */
  report(error: unknown, caller: Pick<Caller, "id" | "guild" | "channel">, fight: number | undefined): void;
}

export interface Services extends Surroundings {
  readonly commands: ReadonlyMap<string, Command>;
  readonly odds: OddsQueue;
  readonly states: States;
}
