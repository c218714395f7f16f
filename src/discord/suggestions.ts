import { shorten } from "./payload.ts";

const LONGEST_LABEL = 100;

export function shownLabel(label: string): string {
  return shorten(label, LONGEST_LABEL);
}
