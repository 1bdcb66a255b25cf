import type { Attribute, MainModule, Move, Note, Refusal, State } from "#wasm/expogo.js";

// Every module has these types, from wasm/session.hpp. One module's stand for them all.
export type { Attribute, Move, Note, Refusal, State };
export type Mode = State["mode"];
type CommonFunction =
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
  | "newRound"
  | "openInput"
  | "chooseStrategy"
  | "watchPlayed"
  | "enter"
  | "seek"
  | "seekMoves"
  | "setLayer"
  | "setPov"
  | "look"
  | "toggleMark"
  | "offerProgram"
  | "forgetRecording"
  | "snapshotForPost"
  | "wantedInput"
  | "takeRecording"
  | "delete";

export type AnyCore = Pick<MainModule, "newSession" | `session_${CommonFunction}`>;

/** A module's `session_…` functions as methods, without the address that each takes first. */
export type SessionOf<Core> = {
  [Key in keyof Core as Key extends `session_${infer Name}` ? Name : never]: Core[Key] extends (
    address: number,
    ...values: infer Values
  ) => infer Result
    ? (...values: Values) => Result
    : never;
};
export type AnySession = SessionOf<AnyCore>;

/** See wasm/handle.hpp. Its owner must `delete` it. */
export function openSession<Core extends AnyCore>(core: Core): SessionOf<Core> {
  let address = core.newSession();
  const session: Record<string, unknown> = {};
  for (const [key, call] of Object.entries(core) as [string, (...values: unknown[]) => unknown][]) {
    const [, name] = key.split("session_");
    if (!name) continue;
    session[name] = (...values: unknown[]) => {
      if (!address) throw new Error("The session has been deleted.");
      const result = call(address, ...values);
      if (name === "delete") address = 0;
      return result;
    };
  }
  return session as SessionOf<Core>;
}

/** For the core, whose own randomness is all seeded. */
export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);
