import type { PuzzleName } from "../puzzles.ts";

export interface VerdictDetail {
  verdict: "AC" | "WA" | "TLE" | "MLE" | "OLE" | "RTE";
  /** The reason, in the element's language. */
  message: string;
  mode: "play" | "watch";
}

export interface MoveDetail {
  move: string;
  reply: string;
}

export interface RoundDetail {
  puzzle: PuzzleName;
  /** 0 for a case that is of no level. */
  level: number;
  /** Which of the levels on offer it is, from 1, or 0 for none. And how many there are. */
  rung: number;
  rungs: number;
  /** For a round that has been won in Play. */
  win?: {
    moves: number;
    /** How many moves the default strategy takes. */
    par: number;
    /** The share code of the same round, unplayed. */
    challenge: string;
    /** False if the visitor had seen the board. */
    fair: boolean;
  };
}

declare global {
  interface GlobalEventHandlersEventMap {
    verdict: CustomEvent<VerdictDetail>;
    roundmove: CustomEvent<MoveDetail>;
    roundchange: CustomEvent<RoundDetail>;
  }
}
