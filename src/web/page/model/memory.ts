import { type Signal, signal } from "@preact/signals";

/** A signal that outlasts the page. Where the browser refuses to store anything, it lasts as long as the page. */
export function remembered<T>(name: string, initial: T): Signal<T> {
  const key = `khumaar.${name}`;
  const kept = signal<T>(unlessRefused(() => JSON.parse(localStorage.getItem(key) ?? "null")) ?? initial);
  kept.subscribe((value) => {
    if (value !== initial) unlessRefused(() => localStorage.setItem(key, JSON.stringify(value)));
    else unlessRefused(() => localStorage.removeItem(key));
  });
  return kept;
}

function unlessRefused<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
