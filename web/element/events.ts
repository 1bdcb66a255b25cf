import type { PuzzleName } from "../puzzles.ts";

export interface VerdictDetail {
  verdict: "AC" | "WA";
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
}

declare global {
  interface GlobalEventHandlersEventMap {
    verdict: CustomEvent<VerdictDetail>;
    roundmove: CustomEvent<MoveDetail>;
    roundchange: CustomEvent<RoundDetail>;
  }
}
