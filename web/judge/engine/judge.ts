import type { SourceLanguage } from "../languages.ts";
import type { Part } from "./clang.ts";
import type { Outcome } from "./outcome.ts";
import type { Solution, Trial } from "./run.worker.ts";
import { compile, compilerFolder, run, type Watcher } from "./workers.ts";

/** (module (memory i64 0)) */
const WASM64 = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 5, 3, 1, 4, 0);

export const canRunCpp = () => WebAssembly.validate(WASM64);

interface Judging extends Watcher {
  /** Hears of the source once it can be run. */
  built(solution: Solution): void;
}

async function judgeCpp(source: string, trial: Trial, watcher: Judging): Promise<Outcome> {
  if (!canRunCpp()) return { kind: "undecided", obstacle: "wasm64" };
  const parts: Part[] = trial.puzzle === "semia" ? ["spirit", "semia"] : ["main"];
  const solution = await compile({ source, parts, interruptible: false }, watcher);
  if ("outcome" in solution) return solution.outcome;
  watcher.built(solution);

  // A browser optimises a function only for its next call, so a slow program is started again,
  // and only then timed. That also forgives a moment in which the machine was busy.
  const first = await run({ ...trial, solution, warmingUp: true }, watcher);
  const wasNear = first.outcome.kind === "undecided" && first.outcome.obstacle === "time";
  if (first.hungTest === undefined && !wasNear) return first.outcome;
  const { outcome, hungTest } = await run({ ...trial, solution }, watcher);
  if (outcome.kind !== "hung") return outcome;

  // A killed worker takes its referee with it. To learn the case, the same tests run again on a
  // slower build that stops itself.
  const slower = await compile({ source, parts, interruptible: true }, watcher);
  if ("outcome" in slower) return outcome;
  watcher.built(slower);
  const locating = { ...watcher, progress: () => watcher.progress({ stage: "locate" }) };
  const located = (await run({ ...trial, solution: slower, hungTest }, locating)).outcome;
  return located.kind === "judged" && located.report.verdict === "TLE" ? located : outcome;
}

async function judgePython(source: string, trial: Trial, watcher: Judging): Promise<Outcome> {
  const solution = { python: source, folder: `${compilerFolder()}python/` };
  watcher.built(solution);
  return (await run({ ...trial, solution }, watcher)).outcome;
}

/** Judges a source. Rejects only when the watcher's signal is aborted. */
export async function judge(
  source: string,
  language: SourceLanguage,
  trial: Trial,
  watcher: Judging,
): Promise<Outcome> {
  if (language !== "cpp" && trial.puzzle === "semia") return { kind: "onlyCpp" };
  if (language === "java") return { kind: "undecided", obstacle: "java" };
  try {
    return await (language === "cpp" ? judgeCpp : judgePython)(source, trial, watcher);
  } catch (error) {
    watcher.signal.throwIfAborted();
    return { kind: "broken", cause: String(error) };
  }
}
