import { readFileSync } from "node:fs";
import { validate } from "dockerfile-utils";

// The library's own command line would exit 0 after a warning.
const findings = validate(readFileSync(new URL("../Dockerfile", import.meta.url), "utf8"));
for (const { range, message } of findings) console.error(`Dockerfile:${range.start.line + 1}: ${message}`);
if (findings.length > 0) process.exitCode = 1;
