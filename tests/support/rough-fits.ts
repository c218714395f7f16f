import { onTestFinished } from "vitest";
import { playTrial, type TrialTask } from "../../src/fights/fitting.ts";
import { JOBS } from "../../src/workers/jobs.ts";

const COST = 12;

/** Most tests need a fight fitted, but not well. Each trial counts as dearer, so the search ends sooner. */
export function fitRoughly(): void {
  const trial = (task: TrialTask) => {
    const played = playTrial(task);
    return { ...played, commands: played.commands * COST };
  };
  Object.assign(JOBS, { trial });
  onTestFinished(fitExactly);
}

export function fitExactly(): void {
  Object.assign(JOBS, { trial: playTrial });
}
