// Where the element gets its puzzles. The scripts in web/delivery/ each supply some.
import type { Loaded } from "../player/define.ts";
import type { PuzzleName } from "../puzzles.ts";
import type { download } from "../recording/download.ts";
import type { Language } from "../words/words.ts";

/**
 * Gets one puzzle ready. `mode` is the one whose scene is wanted. Unless `full`, it may give a lean
 * one, which can read no recording.
 */
export type Source = (lang: Language, mode?: string, full?: boolean) => Promise<Loaded>;

/** How long a puzzle that no script has supplied is waited for. Its script may be on the way. */
const PATIENCE_MS = 5000;

const sources = new Map<PuzzleName, Source>();
const arrivals = new EventTarget();

/** Set by the script that defines the element. */
export const recordings = {} as { download: typeof download };

/** The first source of a puzzle stays. */
export function addSource(name: PuzzleName, source: Source): void {
  if (!sources.has(name)) sources.set(name, source);
  arrivals.dispatchEvent(new Event(name));
}

export async function loadPuzzle(name: PuzzleName, ...wanted: Parameters<Source>): Promise<Loaded> {
  if (!sources.has(name)) {
    await new Promise((resume) => {
      arrivals.addEventListener(name, resume, { once: true });
      setTimeout(resume, PATIENCE_MS);
    });
  }
  const source = sources.get(name);
  if (!source) throw new Error(`No script on this page has the puzzle ${name}.`);
  return source(...wanted);
}
