import { describe, expect, it } from "vitest";
import { packOf, problemsOf } from "./reading.ts";

const HEAD = "pack: p\nrules: quest\n";

describe("broken YAML", () => {
  it.each([
    ["a tab", `${HEAD}creatures:\n\t- a\n\t- b\n`, /^Line 4: .*tab/i],
    ["bad escapes", `${HEAD}a: "\\n\n  \\q\n  \\q"\n`, /^Line 4: /],
    ["a stray bracket", `${HEAD}a: [b]\n]\n`, /^Line 4: /],
    ["a bad directive", "%YAML\n", /^Line 1: /],
  ])("is refused for its first fault, %s", (_, text, problem) => {
    expect(problemsOf("p.yaml", text)).toEqual([expect.stringMatching(problem)]);
  });

  it("leaves other errors their stack traces", () => {
    problemsOf("p.yaml", `${HEAD}a: "\\q"\n`);
    expect(new Error("later").stack).toContain("yaml-syntax.test.ts");
  });
});

it("sound escapes are all read", () => {
  expect(packOf("p.yaml", 'pack: "\\u017daba \\"\\\\"\nrules: quest\n').name).toBe('Žaba "\\');
});
