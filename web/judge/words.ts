import type { PuzzleName } from "../puzzles.ts";
import { en as sharedEn } from "../words/en.ts";
import { ko as sharedKo } from "../words/ko.ts";
import { type Language, type Words, wordsFrom } from "../words/words.ts";
import en from "./en.ts";
import ko from "./ko.ts";

export type JudgeWords = Words<keyof typeof en | keyof typeof sharedEn>;

const own = { en: { ...sharedEn, ...en }, ko: { ...sharedKo, ...ko } };
const puzzleCatalogues = import.meta.glob<Record<string, string>>(
  ["../*/en.ts", "../*/ko.ts", "!../words/*", "!../judge/*"],
  { import: "default" },
);

/** Enough for everything but a verdict's reason. */
export const tabWords = (lang: Language): JudgeWords => wordsFrom(own[lang]);

/** With the puzzle's own catalogue, which words the reasons. */
export async function verdictWords(puzzle: PuzzleName, lang: Language): Promise<JudgeWords> {
  const reasons = await puzzleCatalogues[`../${puzzle}/${lang}.ts`]?.();
  return wordsFrom({ ...reasons, ...own[lang] });
}
