/** Asking for the CPU time is itself slow, so it is done only for work that took longer than this, and now and then. */
const SHORT_MS = 10;
const READING_LIFE_MS = 25;

let reading = { at: Number.NEGATIVE_INFINITY, cpu: process.cpuUsage() };

/** Starts measuring work. Time in which a busy machine ran other programs is not counted, since nobody here caused it. */
export function stopwatch(): () => number {
  const began = performance.now();
  if (began - reading.at > READING_LIFE_MS) reading = { at: began, cpu: process.cpuUsage() };
  const { cpu } = reading;
  return () => {
    const elapsed = performance.now() - began;
    if (elapsed < SHORT_MS) return elapsed;
    const { user, system } = process.cpuUsage(cpu);
    return Math.min(elapsed, (user + system) / 1000);
  };
}
