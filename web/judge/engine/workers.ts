// The page's side of the workers. To stop one is to kill it, so Stop works at once.
import type { Build, BuildRequest } from "./clang.ts";
import type { CompileReply, CompileRequest } from "./compile.worker.ts";
import type { Outcome, Progress } from "./outcome.ts";
import type { RunReply, RunRequest } from "./run.worker.ts";

export interface Watcher {
  signal: AbortSignal;
  progress(progress: Progress): void;
  /** For a recording: hears of it as it grows, and can cut it short. */
  standing?(outcome: Outcome): void;
  hurry?: AbortSignal;
}

/** Milliseconds beyond a run's patience, in which a program that stops itself can still report. */
const GRACE = { cpp: 500, python: 5000 };

export const compilerFolder = () => new URL("compiler/", document.baseURI).href;

/** Sends a request, and hands the replies to `hear` until it calls `done`. Rejects on an abort. */
function ask<Reply, Answer>(
  worker: Worker,
  request: CompileRequest | RunRequest,
  signal: AbortSignal,
  hear: (reply: Reply, done: (answer: Answer) => void) => void,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = (event) => reject(new Error(event.message ?? "A worker did not load."));
    worker.onmessage = ({ data }) => hear(data, resolve);
    worker.postMessage(request);
  });
}

// Kept between runs, because new ones must start Clang or Python again, or would lag behind a drag.
let compiler: Worker | undefined;
const idle: { cpp?: Worker; python?: Worker } = {};

export async function compile(build: BuildRequest, { signal, progress }: Watcher): Promise<Build> {
  const worker =
    compiler ?? new Worker(new URL("./compile.worker.ts", import.meta.url), { type: "module" });
  compiler = undefined;
  try {
    const request = { ...build, folder: compilerFolder() };
    return await ask(worker, request, signal, (reply: CompileReply, done) => {
      if ("progress" in reply) return progress(reply.progress);
      if (!reply.worn) compiler = worker;
      done(reply);
    });
  } finally {
    if (worker !== compiler) worker.terminate();
  }
}

/** The outcome, and the test that it happened on if the program had to be killed. */
export async function run(
  request: RunRequest,
  { signal, progress, ...watcher }: Watcher,
): Promise<{ outcome: Outcome; hungTest?: number }> {
  const language = "python" in request.solution ? "python" : "cpp";
  const worker =
    idle[language] ?? new Worker(new URL("./run.worker.ts", import.meta.url), { type: "module" });
  idle[language] = undefined;
  const hurry = () => worker.postMessage("hurry");
  watcher.hurry?.addEventListener("abort", hurry);
  let watchdog = 0;
  let standing: Outcome | undefined;
  let ifSilent: Outcome;
  try {
    return await ask(worker, request, signal, (reply: RunReply, done) => {
      if ("standing" in reply) {
        standing = reply.standing;
        watcher.standing?.(standing);
      }
      if ("ifSilent" in reply) ifSilent = reply.ifSilent;
      if ("progress" in reply) progress(reply.progress);
      if ("test" in reply) {
        const giveUp = () =>
          done(standing ? { outcome: standing } : { outcome: ifSilent, hungTest: reply.test });
        clearTimeout(watchdog);
        watchdog = window.setTimeout(giveUp, reply.progress.patience + GRACE[language]);
      }
      if ("outcome" in reply) {
        if (reply.reusable) idle[language] ??= worker;
        done({
          outcome: reply.outcome.kind === "judged" ? reply.outcome : (standing ?? reply.outcome),
        });
      }
    });
  } finally {
    clearTimeout(watchdog);
    watcher.hurry?.removeEventListener("abort", hurry);
    if (worker !== idle[language]) worker.terminate();
  }
}
