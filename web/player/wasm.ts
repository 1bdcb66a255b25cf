import type { Attribute, Move, Note, Refusal, Session, State } from "#wasm/semia.js";

// Every module has these types, from wasm/session.hpp. One module's stand for them all.
export type { Attribute, Move, Note, Refusal, State };
export type Mode = State["mode"];
export type AnySession = Pick<
  Session,
  | "apply"
  | "snapshot"
  | "chosen"
  | "state"
  | "code"
  | "score"
  | "climb"
  | "input"
  | "hint"
  | "play"
  | "undo"
  | "playCopy"
  | "deal"
  | "openInput"
  | "chooseStrategy"
  | "watchPlayed"
  | "enter"
  | "seek"
  | "seekMoves"
  | "setLayer"
  | "setPov"
  | "look"
  | "delete"
>;

export interface AnyCore {
  Session: new () => AnySession;
}

/** For the core, whose own randomness is all seeded. */
export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);
