import { type PuzzleName, puzzleNames } from "../puzzles.ts";
import { fetchRecording, isInline } from "../recording/src.ts";
import type { Language } from "../words/words.ts";
import { Refusal } from "./settings.ts";
import { elementWords } from "./words.ts";

/** The texts of an element's recordings, by their `src`. The core is what reads them. */
export class Recordings extends Map<string | undefined, string> {
  /** Rejects with a `Refusal`, which has a `cause` if another try might help. */
  async load(src: string, lang: Language): Promise<void> {
    const t = elementWords[lang];
    try {
      this.set(src, await fetchRecording(src));
    } catch (cause) {
      if (isInline(src)) throw new Refusal(t("srcDamaged"));
      const key = typeof cause === "number" ? "srcMissing" : "srcUnreachable";
      throw new Refusal(t(key, src.slice(0, 200), String(cause)), { cause });
    }
  }

  /** The one that a recording's first line names. */
  puzzleOf(src?: string): PuzzleName | undefined {
    const named = this.get(src)?.trimStart().split(/\s+/, 3)[2];
    return puzzleNames.find((name) => name === named);
  }
}
