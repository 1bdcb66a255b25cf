import type { Ending, Entry, Note, Options } from "#wasm/semia.js";

// Every module has these types, from wasm/round.hpp. Semia's stand for them all.
export type { Ending, Entry, Note, Options };
export type AnyRound = Pick<
  import("#wasm/semia.js").Round,
  | "openCode"
  | "openInput"
  | "openSeed"
  | "play"
  | "solve"
  | "hint"
  | "seek"
  | "truncate"
  | "cursor"
  | "steps"
  | "ending"
  | "code"
  | "input"
  | "delete"
> & { openCaseOf(other: AnyRound): void };

export interface Core<Round extends AnyRound> {
  Round: new () => Round;
  strategies(): string[];
}

/** A function that gives the module, downloaded and compiled once for the whole page. */
export function wasmModule<Module>(
  instantiate: (options: unknown) => Promise<Module>,
  url: string,
): () => Promise<Module> {
  let loading: Promise<Module> | undefined;
  const load = async () => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
    // Not compileStreaming: that needs the right MIME type, and many hosts send another.
    return instantiate({ wasm: await WebAssembly.compile(await response.arrayBuffer()) });
  };
  return () => {
    loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
