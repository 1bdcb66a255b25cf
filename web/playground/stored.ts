import type { PuzzleName } from "../puzzles.ts";
import type { Language } from "../words/words.ts";

/** What the playground remembers between visits. This is format version 1: see docs/formats.md. */
export interface Progress {
  version: 1;
  /** The level last played, by puzzle. */
  levels: Partial<Record<PuzzleName, number>>;
  lang?: Language;
  theme?: "light" | "dark";
}

const KEY = "blindfold.progress";

// Storage may be blocked, full or hold something else. Play goes on without it.
export function loadProgress(): Progress {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "");
    return { ...stored, levels: { ...stored.levels }, version: 1 };
  } catch {
    return { version: 1, levels: {} };
  }
}

export function saveProgress(progress: Progress): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(progress));
  } catch {}
}
