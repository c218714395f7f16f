import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export const NO_CHROMIUM =
  "This needs Chromium. Install it (on Debian, `apt install chromium`), or set CHROMIUM to its path.";

export function findChromium(): string | undefined {
  const { CHROMIUM, PATH = "" } = process.env;
  const paths = CHROMIUM
    ? [CHROMIUM]
    : PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return paths.find((path) => existsSync(path));
}
