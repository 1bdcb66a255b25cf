import type { Problem } from "#wasm/browser.js";
import type { Note, Report } from "#wasm/judge.js";

export type { Problem };

/** Why a browser cannot tell the contest's verdict. core/browser decides on most of them. */
export type Obstacle =
  | "wasm64"
  | "java"
  | "intrinsics"
  | "gnu"
  | "clang"
  | "header"
  | "compiler"
  | "recursion"
  | "system"
  | "memory"
  | "nearMemory"
  | "time"
  | "arithmetic"
  | "module"
  | "wordSize";

export type Outcome =
  /** It has a recording if one was asked for, or if Semia's grid is part of the failure. */
  | { kind: "judged"; report: Report; seconds: number; recording?: string }
  | { kind: "uncompiled"; problems: Problem[]; log: string }
  /** It ran out of time in a way that left no case to show. */
  | { kind: "hung"; milliseconds: number }
  /** No verdict, because any might be false. */
  | { kind: "undecided"; obstacle: Obstacle; problems?: Problem[]; log?: string }
  | { kind: "badInput"; note: Note }
  | { kind: "onlyCpp" }
  | { kind: "notInstalled"; npmPackage: string }
  | { kind: "broken"; cause: string };

/** A run that is under way. */
export interface Running {
  activity: Note;
  /** Cases. */
  done: number;
  total: number;
  /** The time limit, and how long the run may go on here. Both in milliseconds. */
  limit: number;
  patience: number;
}

export type Progress =
  | { stage: "download"; done: number; total: number }
  | { stage: "start" | "compile" | "locate" }
  | ({ stage: "run" } & Running);

/** Thrown out of the whole judging, when the way that a run ended would mean nothing. */
export class NoVerdict {
  constructor(
    readonly obstacle: Obstacle,
    readonly problems: Problem[] = [],
  ) {}
}
