import fc from "fast-check";
import { expect, test } from "vitest";
import { describeDuration, readDuration } from "../../src/engine/durations.ts";
import { LANGUAGES } from "../../src/engine/language.ts";
import { UserError } from "../../src/engine/user-error.ts";
import { Wording } from "../../src/views/words/wording.ts";

const MINUTE = 60_000;

test.each([
  [
    90,
    [
      "1h30m",
      "1h30",
      "1,5h",
      "1.5 hours",
      "90 mins",
      "1 hour and 30 minutes",
      "1 Std., 30 Min.",
      "1 hodina a 30 minút",
    ],
  ],
  [2880, ["2d", "2 jours", "2 Tage", "2 dni", "1d 24h"]],
  [10_080, ["1 week", "a week", "eine Woche", "1 týždeň", "une semaine"]],
])("%i minutes can be written in many ways", (minutes, spans) => {
  expect(spans.map(readDuration)).toEqual(spans.map(() => minutes * MINUTE));
});

test.each(["30", "1 month", "-1h", "1h 2d", "1d 5", "1:30", "366d", "0.1s", "2h soon"])("%s is refused", (span) => {
  expect(() => readDuration(span)).toThrow(UserError);
});

test.each(LANGUAGES)("any span that is shown in %s can be typed back", (language) => {
  const { plain } = new Wording(language);
  const spans = fc.tuple(fc.integer({ min: 1, max: 8000 }), fc.constantFrom(1000, MINUTE, 60 * MINUTE));
  const days = fc.integer({ min: 1, max: 365 }).map((count) => count * 1440 * MINUTE);
  const shown = fc.option(
    fc.oneof(
      days,
      spans.map(([count, unit]) => count * unit),
    ),
  );
  fc.assert(
    fc.property(shown, (span) => readDuration(plain(describeDuration(span))) === span),
    { seed: 1, numRuns: 300 },
  );
});
