import { readFileSync } from "node:fs";
import { Ajv2020, type ValidateFunction } from "ajv/dist/2020.js";
import { invalidBody } from "../errors.ts";

let ajv: Ajv2020 | undefined;
const validators = new Map<string, ValidateFunction>();

/** Checks a body against Discord's published schema, if `DISCORD_OPENAPI` names a copy of it. */
export function checkAgainstOpenApi(method: string, template: string, body: unknown): void {
  const file = process.env.DISCORD_OPENAPI;
  if (!file) return;
  const validate = validatorFor(file, method, template);
  if (validate(template.endsWith("/commands") ? withNumericPermissions(body) : body)) return;
  // A union reports an error for every branch, and the deepest is the likeliest to be the real one.
  const [deepest] = (validate.errors ?? []).toSorted((a, b) => b.instancePath.length - a.instancePath.length);
  throw invalidBody(deepest?.instancePath.split("/").slice(1) ?? [], `${deepest?.message} (OpenAPI)`);
}

function validatorFor(file: string, method: string, template: string): ValidateFunction {
  const path = encodeURIComponent(template.replaceAll("/", "~1"));
  const $ref = `discord#/paths/${path}/${method.toLowerCase()}/requestBody/content/application~1json/schema`;
  ajv ??= load(file);
  const validate = validators.get($ref) ?? ajv.compile({ $ref });
  validators.set($ref, validate);
  return validate;
}

function load(file: string): Ajv2020 {
  // Compiling holds up the request that first needs it, so it is made quick rather than the validators.
  const quickly = { validateSchema: false, inlineRefs: false, code: { optimize: false } };
  const schema = JSON.parse(readFileSync(file, "utf8"));
  return new Ajv2020({ strict: false, validateFormats: false, ...quickly }).addSchema(schema, "discord");
}

/** The schema wants an integer where the documentation, and Discord itself, take a string. */
function withNumericPermissions(commands: unknown): unknown {
  return JSON.parse(JSON.stringify(commands), (key, value) =>
    key === "default_member_permissions" && typeof value === "string" ? Number(value) : value,
  );
}
