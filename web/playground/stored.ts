import type { Attributes } from "../element/settings.ts";
import type { PuzzleName } from "../puzzles.ts";
import type { Language } from "../words/words.ts";

export interface Best {
  /** The fewest moves of any win, or 0. */
  moves: number;
  /** Wins in a row: up to now, and the most ever. */
  streak: number;
  longest: number;
}

/** What the playground remembers between visits. This is format version 1: see docs/formats.md. */
export interface Progress {
  version: 1;
  /** The level last played, by puzzle. */
  levels: Partial<Record<PuzzleName, number>>;
  /** The strategy of that level, where a puzzle has several levels of one size. */
  strategies?: Partial<Record<PuzzleName, string>>;
  /** By puzzle and level, with a space between. */
  best?: Record<string, Best>;
  /** Whether the opening has been shown. */
  introduced?: boolean;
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

/** What a tab remembers until it is closed. */
export interface Visit {
  /** The round that each puzzle was left on, as its snapshot. */
  rounds: Partial<Record<string, Attributes>>;
  /** The fragment that was last replaced, and the puzzle whose round replaced it. */
  replaced?: { hash: string; puzzle?: string };
}

const VISIT_KEY = "blindfold.visit";

export function loadVisit(): Visit {
  try {
    const stored = JSON.parse(sessionStorage.getItem(VISIT_KEY) ?? "");
    return { ...stored, rounds: { ...stored.rounds } };
  } catch {
    return { rounds: {} };
  }
}

export function saveVisit(visit: Visit): void {
  try {
    sessionStorage.setItem(VISIT_KEY, JSON.stringify(visit));
  } catch {}
}
