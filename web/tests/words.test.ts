import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { puzzleNames } from "../puzzles.ts";
import { en as sharedEnglish } from "../words/en.ts";
import { ko as sharedKorean } from "../words/ko.ts";
import { wordsFrom } from "../words/words.ts";

const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

function codesIn(folder) {
  const sources = readdirSync(`core/${folder}`).filter((file) => /(?<!_test)\.[ch]pp$/.test(file));
  const text = sources.map((file) => readFileSync(`core/${folder}/${file}`, "utf8")).join("\n");
  return [...text.matchAll(/Note\(\s*"([\w.]+)"/g)].map(([, code]) => code);
}

describe.each(puzzleNames)("%s", async (name) => {
  const english = { ...sharedEnglish, ...(await import(`../${name}/en.ts`)).default };
  const korean = { ...sharedKorean, ...(await import(`../${name}/ko.ts`)).default };

  test("every note that the core can give has a sentence", () => {
    const codes = [...codesIn("common"), ...codesIn(name)].filter(
      (code) => !code.startsWith("judge."),
    );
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
