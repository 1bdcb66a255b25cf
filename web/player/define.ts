import type { Settings } from "../element/settings.ts";
import { en } from "../words/en.ts";
import { ko } from "../words/ko.ts";
import { type Language, wordsFrom } from "../words/words.ts";
import type { PuzzleDefinition } from "./contract.ts";
import { type Parts, Player, type Surface } from "./player.ts";
import type { AnyRound, Core } from "./wasm.ts";

export interface Loaded {
  parts: Parts;
  mount(surface: Surface, settings: Settings): Player;
}

/** What a puzzle's index.ts exports. The caller compiles the wasm while the scripts download. */
export type Load = (lang: Language, wasm: WebAssembly.Module) => Promise<Loaded>;

export function definePuzzle<Round extends AnyRound, Key extends string>(
  puzzle: PuzzleDefinition<Round, Key>,
): Load {
  let instance: Promise<Core<Round>> | undefined;
  return async (lang, wasm) => {
    instance ??= puzzle.instantiate({ wasm });
    const [core, own] = await Promise.all([instance, puzzle.catalogues[lang]()]);
    const t = wordsFrom({ ...{ en, ko }[lang], ...own.default });
    // Past this point nothing depends on which puzzle's rounds and keys these are.
    const parts = { puzzle, core, t, lang } as unknown as Parts;
    return { parts, mount: (surface, settings) => new Player(surface, parts, settings) };
  };
}
