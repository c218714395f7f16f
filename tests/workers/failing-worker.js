// A worker whose jobs fail in the way that their input names.
import { setTimeout as sleep } from "node:timers/promises";

export async function work({ input }) {
  if (input === "dies" || input === "dies later") {
    setTimeout(() => {
      throw new Error("The thread died");
    }, 50);
  }
  if (input === "dies" || input === "hangs") await sleep(3_600_000);
  return { output: input };
}
