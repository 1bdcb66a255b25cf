import type { Part } from "./clang.ts";
import { type Outcome, verdictOf } from "./outcome.ts";
import type { Trial } from "./run.worker.ts";
import { catchesExceptions, widenLong } from "./source.ts";
import { compile, run, type Watcher } from "./workers.ts";

async function judgeAsItIs(source: string, trial: Trial, watcher: Watcher): Promise<Outcome> {
  const parts: Part[] = trial.puzzle === "semia" ? ["spirit", "semia"] : ["main"];
  const built = await compile({ source, parts, interruptible: false }, watcher);
  if ("outcome" in built) return built.outcome;
  const request = { ...trial, ...built, catches: catchesExceptions(source) };
  let { outcome, hungTest } = await run(request, watcher);
  // A browser has only the clock on the wall, so a busy moment can pass for a slow program.
  if (outcome.kind === "judged" && outcome.report.reason.code === "judge.timeLimit") {
    ({ outcome, hungTest } = await run(request, watcher));
  }
  if (hungTest === undefined) return outcome;

  // A killed worker takes its referee with it. To learn the case, the same tests run again on a
  // slower build that stops itself.
  const slower = await compile({ source, parts, interruptible: true }, watcher);
  if ("outcome" in slower) return outcome;
  return (await run({ ...request, ...slower, hungTest }, watcher)).outcome;
}

/** Compiles a source and judges it. Rejects only when the watcher's signal is aborted. */
export async function judge(source: string, trial: Trial, watcher: Watcher): Promise<Outcome> {
  try {
    const outcome = await judgeAsItIs(source, trial, watcher);
    const widened = widenLong(source);
    if (widened === source || !verdictOf(outcome)) return outcome;

    // The size of `long` matters if the verdict depends on it.
    const wide = await judgeAsItIs(widened, trial, watcher);
    if (!verdictOf(wide)) return wide;
    if (verdictOf(wide) === verdictOf(outcome)) return wide.kind === "uncompiled" ? outcome : wide;
    // As in max(v.size(), 1UL), where the wider type is what is wrong.
    if (wide.kind === "uncompiled" && verdictOf(outcome) === "AC") return outcome;
    const wideLines = widened.split("\n");
    const line = 1 + source.split("\n").findIndex((text, index) => text !== wideLines[index]);
    return { kind: "undecided", obstacle: "long", problem: { line, column: 0, message: "" } };
  } catch (error) {
    watcher.signal.throwIfAborted();
    return { kind: "broken", cause: String(error) };
  }
}
