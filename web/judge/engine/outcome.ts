import type { Note, Report } from "#wasm/judge.js";
import type { Evidence } from "../../player/contract.ts";

/** Something that a contest's machine can do and a browser cannot. */
export type Obstacle =
  "recursion" | "exception" | "long" | "intrinsics" | "gnu" | "system" | "memory" | "compiler";

/** A compiler's complaint. Lines and columns count from 1, and line 0 is the file as a whole. */
export interface Problem {
  line: number;
  column: number;
  message: string;
}

export type Outcome =
  | { kind: "judged"; report: Report; seconds: number; evidence?: Evidence }
  | { kind: "uncompiled"; problems: Problem[]; log: string }
  /** It ran out of time in a way that left no case to show. */
  | { kind: "hung"; milliseconds: number }
  /** No verdict, because any might be false. */
  | { kind: "undecided"; obstacle: Obstacle; problem?: Problem }
  | { kind: "badInput"; note: Note }
  | { kind: "noCompiler" }
  | { kind: "broken"; cause: string };

export type Progress =
  | { stage: "download"; done: number; total: number }
  | { stage: "start" | "compile" | "locate" }
  | { stage: "run"; done: number; total: number };

export function verdictOf(outcome: Outcome): string | undefined {
  if (outcome.kind === "judged") return outcome.report.verdict;
  if (outcome.kind === "uncompiled") return "CE";
  return outcome.kind === "hung" ? "TLE" : undefined;
}
