import { writeFileSync } from "node:fs";
import { jsonSchemaOf } from "../src/content/json-schema.ts";
import { RULE_SETS } from "../src/rules/index.ts";

for (const rules of RULE_SETS) {
  const file = new URL(`../schemas/${rules.name}.schema.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(jsonSchemaOf(rules), null, 2)}\n`);
}
