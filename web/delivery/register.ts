import { BlindfoldPuzzle } from "../element/element.ts";
import { addSource, recordings, type Source } from "../element/sources.ts";
import type { PuzzleName } from "../puzzles.ts";

const TAG = "blindfold-puzzle";
const ADD_SOURCE = Symbol.for("blindfold.addSource");

/**
 * A page may carry several of our scripts, in any order. The first defines the element, and each
 * gives that element its own puzzles.
 */
export function register(
  name: PuzzleName,
  source: Source,
  download: typeof recordings.download,
): void {
  // A server has no registry.
  if (!globalThis.customElements) return;
  if (!customElements.get(TAG)) {
    recordings.download = download;
    customElements.define(TAG, Object.assign(BlindfoldPuzzle, { [ADD_SOURCE]: addSource }));
  }
  const defined = customElements.get(TAG) as { [ADD_SOURCE]?: typeof addSource };
  defined[ADD_SOURCE]?.(name, source);
}
