import { Fault } from "../../engine/fault.ts";
import { isLocked } from "../../storage/file/lock.ts";
import { environment, readSettings, type Settings } from "../settings.ts";
import { checkBoard } from "./board.ts";
import { checkDatabase } from "./database.ts";
import { checkDiscord } from "./discord.ts";
import { type Finding, fault } from "./finding.ts";
import { checkNode } from "./node.ts";

/** Prints what it finds, and resolves to whether all is well. It changes nothing, so it can run beside the bot. */
export async function doctor(): Promise<boolean> {
  const faults = (await check("Node", checkNode)) + (await checkSetUp());
  const found = faults === 1 ? "There is one fault. Mend it" : `There are ${faults} faults. Mend them`;
  console.log(faults === 0 ? "\nNo fault was found." : `\n${found}, and run this again.`);
  return faults === 0;
}

async function checkSetUp(): Promise<number> {
  let settings: Settings;
  try {
    settings = readSettings(environment());
  } catch (error) {
    return print("Settings", asFindings(error));
  }
  const isRunning = isLocked(settings.databasePath);
  return (
    (await check("Database", async () => checkDatabase(settings))) +
    (await check("Discord", () => checkDiscord(settings, isRunning))) +
    (await check("Board", () => checkBoard(settings, isRunning)))
  );
}

async function check(subject: string, find: () => Promise<Finding[]>): Promise<number> {
  return print(subject, await find().catch(asFindings));
}

/** Gives the number of faults. */
function print(subject: string, findings: readonly Finding[]): number {
  for (const { kind, text } of findings) console.log(kind.padEnd(7) + subject.padEnd(10) + text);
  return findings.filter(({ kind }) => kind === "FAULT").length;
}

function asFindings(error: unknown): Finding[] {
  if (error instanceof Fault) return [fault(error.message)];
  throw error;
}
