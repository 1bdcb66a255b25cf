import { recordings } from "../recording/index.ts";
import { type Language, wordsFrom } from "../words/words.ts";
import type { PuzzleDefinition } from "./contract.ts";
import { type Host, type Parts, Player } from "./player.ts";
import type { AnyCore } from "./wasm.ts";

export interface Loaded {
  parts: Parts;
  create(host: Host): Player;
}

/** What a puzzle's index.ts exports. The caller compiles the wasm while the scripts download. */
export type Load = (lang: Language, wasm: WebAssembly.Module, mode?: string) => Promise<Loaded>;

export function definePuzzle<Core extends AnyCore, Key extends string>(
  definition: PuzzleDefinition<Core, Key>,
): Load {
  // Past this point nothing depends on which puzzle's session and keys these are.
  const puzzle = definition as unknown as PuzzleDefinition<AnyCore, never>;
  const { css, pace } = puzzle;
  const scenes: Parts["scenes"] = { play: puzzle.play };
  let instance: Promise<AnyCore> | undefined;
  return async (lang, wasm, mode) => {
    instance ??= puzzle.instantiate({ wasm });
    const [core, own] = await Promise.all([instance, puzzle.catalogues[lang]()]);
    if (mode === "watch" || mode === "explore" || mode === "opening") {
      scenes[mode] ??= (await puzzle[mode]?.())?.default;
    }
    const full = import.meta.env.MODE === "lean" ? undefined : recordings;
    const t = wordsFrom<string>({ ...own.default, ...full?.words[lang] });
    const hasOpening = !!puzzle.opening;
    const parts = { core, t, lang, css, pace, scenes, hasOpening, Runner: full?.Runner };
    return { parts, create: (host) => new Player(host, parts) };
  };
}
