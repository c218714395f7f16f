/** With `LONG=1`, as in CI, the seeded tests try many more cases. */
export function sized<T>(usual: T, long: T): T {
  return process.env.LONG ? long : usual;
}
