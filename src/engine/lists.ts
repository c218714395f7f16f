export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** All of the items if they are few enough, or else so many, evenly spread. */
export function thinnedTo<T>(most: number, items: readonly T[]): readonly T[] {
  const stride = Math.ceil(items.length / Math.max(1, most));
  return stride <= 1 ? items : items.filter((_, index) => index % stride === 0);
}
