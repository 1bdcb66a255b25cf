import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { puzzleNames } from "../puzzles.ts";
import { recordingEn } from "../recording/en.ts";
import { recordingKo } from "../recording/ko.ts";
import { en as sharedEnglish } from "../words/en.ts";
import { ko as sharedKorean } from "../words/ko.ts";
import { wordsFrom } from "../words/words.ts";

const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

/** Every string in the C++ that starts with one of these prefixes, which only codes do. */
function codesOf(...prefixes) {
  const files = readdirSync("core", { recursive: true }).filter(
    (file) => /(?<!_test|testing)\.[ch]pp$/.test(file) && !/tests|samples/.test(file),
  );
  const text = files.map((file) => readFileSync(`core/${file}`, "utf8")).join("\n");
  const codes = [...text.matchAll(/"((\w+)\.[\w.]+)"/g)].filter(([, , prefix]) =>
    prefixes.includes(prefix),
  );
  return codes.map(([, code]) => code).filter((code) => !/\.(h|cpp)$/.test(code));
}

test.each(["judge", "cli"])("every note of the %s has its English", (folder) => {
  const own = JSON.parse(readFileSync(`core/${folder}/notes.json`, "utf8"));
  const english = { ...sharedEnglish, ...own };
  expect(codesOf(folder).length).toBeGreaterThan(3);
  expect(codesOf(folder).filter((code) => !(code in english))).toEqual([]);
});

test("every note about a recording has its sentence, with the same values in Korean", () => {
  expect(codesOf("recording").length).toBeGreaterThan(8);
  expect(codesOf("recording").filter((code) => !(code in recordingEn))).toEqual([]);
  for (const [key, text] of Object.entries(recordingEn))
    expect(placeholders(recordingKo[key])).toEqual(placeholders(text));
});

describe.each(puzzleNames)("%s", async (name) => {
  const english = { ...sharedEnglish, ...(await import(`../${name}/en.ts`)).default };
  const korean = { ...sharedKorean, ...(await import(`../${name}/ko.ts`)).default };

  test("every note that the core can give has a sentence", () => {
    const codes = codesOf("code", "input", "move", "option", name);
    expect(codes.length).toBeGreaterThan(20);
    expect(codes.filter((code) => !(code in english))).toEqual([]);
  });

  test("Korean fills in the same values as English", () => {
    const differing = Object.keys(english).filter(
      (key) => String(placeholders(english[key])) !== String(placeholders(korean[key])),
    );
    expect(differing).toEqual([]);
  });
});

test("a count is grouped in thousands, and a point is not", () => {
  const t = wordsFrom({ dart: "Dart {0} at ({1}, {2})" });
  expect(t("dart", 1200, -414794821, 7280)).toBe("Dart 1,200 at (-414794821, 7280)");
});

test("a person's own text is never read as a template", () => {
  const t = wordsFrom({ bad: "Line {0}: {subject} is “{text}”.", row: "the row" });
  expect(t.note({ code: "bad", numbers: [12345], subject: "row", text: "{0} $& {subject}" })).toBe(
    "Line 12,345: the row is “{0} $& {subject}”.",
  );
});
