// Prints the bot's memory as the load goes on.
import { drive, PER_SECOND, playersOf, SECONDS } from "./load.ts";
import { KHUMAAR, withBot } from "./rig.ts";

const STRIDES = 20;

await withBot(KHUMAAR, undefined, async (rig) => {
  const players = playersOf(rig, KHUMAAR);
  console.log("| Commands | Resident memory (MB) |\n|--:|--:|");
  for (let stride = 1; stride <= STRIDES; stride += 1) {
    await drive(players, SECONDS);
    console.log(`| ${(stride * SECONDS * PER_SECOND).toLocaleString("en")} | ${Math.round(rig.residentMegabytes())} |`);
  }
});
