import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The headless shell comes first, since it does the same with less work. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export const NO_CHROMIUM =
  "This needs Chromium. Install it (on Debian, `apt install chromium-headless-shell`), or set CHROMIUM to its path.";

export function findChromium(): string | undefined {
  const { CHROMIUM, PATH = "" } = process.env;
  const paths = CHROMIUM
    ? [CHROMIUM]
    : NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return paths.find((path) => existsSync(path));
}
