import { playersOf } from "./measures.ts";
import { drive } from "./players.ts";
import { KHUMAAR, withBot } from "./rig.ts";

const COMMANDS = 100_000;
const STRIDE = 10_000;

await withBot(KHUMAAR, undefined, async (rig) => {
  const players = playersOf(rig, KHUMAAR);
  console.log("| Commands | Resident memory (MB) |\n|--:|--:|");
  for (let sent = STRIDE; sent <= COMMANDS; sent += STRIDE) {
    await drive(players, STRIDE);
    console.log(`| ${sent.toLocaleString("en")} | ${Math.round(rig.residentMegabytes())} |`);
  }
});
