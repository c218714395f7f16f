export const RUNS = Number(process.env.RUNS ?? 3);

export async function repeat<T>(run: () => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < RUNS) results.push(await run());
  return results;
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values: readonly number[]) => quantile(values, 0.5);

export const figure = (value: number) => Number(value.toPrecision(3)).toLocaleString("en");

type Pair = readonly [number, number];

/** Prints a table of measures, each with a pair of figures from every run. A ratio is always taken within one run. */
export function compare(headings: readonly [string, string], rows: Record<string, readonly Pair[]>): void {
  console.log(`| Measure | ${headings.join(" | ")} | Ratio |\n|---|--:|--:|--:|`);
  for (const [measure, pairs] of Object.entries(rows)) {
    const columns = [pairs.map(([a]) => a), pairs.map(([, b]) => b), pairs.map(([a, b]) => a / b)];
    console.log(`| ${[measure, ...columns.map(median).map(figure)].join(" | ")} |`);
  }
  console.log();
}
