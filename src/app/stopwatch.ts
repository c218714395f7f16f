/** Starts measuring work. Time in which a busy machine ran other programs is not counted, since nobody here caused it. */
export function stopwatch(): () => number {
  const [began, cpu] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(cpu);
    return Math.min(performance.now() - began, (user + system) / 1000);
  };
}
