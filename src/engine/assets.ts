import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

/** A file or folder of the package, such as `locales/`. It is found alike from the sources and from the build. */
export function asset(path: string): URL {
  return new URL(path, pathToFileURL(createRequire(import.meta.url).resolve("#package")));
}

export const RELEASE: string = createRequire(import.meta.url)("#package").version;
