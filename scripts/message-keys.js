// Writes the keys of the English messages as a type, so that a message that is missing fails the type check.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const keys = readdirSync("locales/en")
  .filter((file) => file.endsWith(".ftl"))
  .flatMap((file) => readFileSync(`locales/en/${file}`, "utf8").match(/^[a-zA-Z][\w-]*(?= *=)/gm) ?? []);

writeFileSync(
  "src/engine/message-keys.generated.ts",
  `// Written by scripts/message-keys.js.\nexport type MessageKey =\n${keys.map((key) => `  | "${key}"`).join("\n")};\n`,
);
