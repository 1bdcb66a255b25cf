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
