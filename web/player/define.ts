import type { Settings } from "../element/settings.ts";
import { en } from "../words/en.ts";
import { ko } from "../words/ko.ts";
import { type Language, wordsFrom } from "../words/words.ts";
import type { PuzzleDefinition } from "./contract.ts";
import { type Parts, Player, type Surface } from "./player.ts";
import type { AnyRound } from "./wasm.ts";

export interface Loaded {
  parts: Parts;
  mount(surface: Surface, settings: Settings): Player;
}

/** Makes the `load` function that a puzzle's index.ts exports. */
export function definePuzzle<Round extends AnyRound, Key extends string>(
  puzzle: PuzzleDefinition<Round, Key>,
): (lang: Language) => Promise<Loaded> {
  return async (lang) => {
    const [core, own] = await Promise.all([puzzle.core(), puzzle.catalogues[lang]()]);
    const t = wordsFrom({ ...{ en, ko }[lang], ...own.default });
    // Past this point nothing depends on which puzzle's rounds and keys these are.
    const parts = { puzzle, core, t, lang } as unknown as Parts;
    return { parts, mount: (surface, settings) => new Player(surface, parts, settings) };
  };
}
