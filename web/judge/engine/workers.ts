// The page's side of the two workers. Both are killed, never asked, so Stop works at once.
import type { Order, Programs } from "./clang.ts";
import type { CompileReply, CompileRequest } from "./compile.worker.ts";
import { outcomeOfLog } from "./diagnostics.ts";
import type { Outcome, Progress } from "./outcome.ts";
import type { RunReply, RunRequest } from "./run.worker.ts";

export interface Watcher {
  signal: AbortSignal;
  progress(progress: Progress): void;
}

/** Milliseconds beyond the time limit, so that a program which ends just past it still reports. */
const GRACE = 500;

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

/** Kept between runs, because a new one must start Clang again. */
let compiler: Worker | undefined;

export async function compile(
  order: Order,
  { signal, progress }: Watcher,
): Promise<{ programs: Programs } | { outcome: Outcome }> {
  compiler ??= new Worker(new URL("./compile.worker.ts", import.meta.url), { type: "module" });
  const request = { ...order, folder: new URL("compiler/", document.baseURI).href };
  let sound = false;
  try {
    type Answer = Exclude<CompileReply, { progress: Progress }>;
    const answer = await ask<CompileReply, Answer>(compiler, request, signal, (reply, done) =>
      "progress" in reply ? progress(reply.progress) : done(reply),
    );
    sound = !("outcome" in answer);
    return "log" in answer ? { outcome: outcomeOfLog(answer.log, order.source) } : answer;
  } finally {
    if (!sound) {
      compiler.terminate();
      compiler = undefined;
    }
  }
}

/** The outcome, and the test that it happened on if the program had to be killed. */
export async function run(
  request: RunRequest,
  { signal, progress }: Watcher,
): Promise<{ outcome: Outcome; hungTest?: number }> {
  const worker = new Worker(new URL("./run.worker.ts", import.meta.url), { type: "module" });
  let watchdog = 0;
  let standing: Outcome | undefined;
  try {
    return await ask(worker, request, signal, (reply: RunReply, done) => {
      if ("outcome" in reply) {
        if (!standing || reply.outcome.kind === "judged") standing = reply.outcome;
        if (reply.final) done({ outcome: standing });
        return;
      }
      const { test, milliseconds, ...counts } = reply.pulse;
      progress(request.hungTest === undefined ? { stage: "run", ...counts } : { stage: "locate" });
      const hung = { outcome: { kind: "hung", milliseconds }, hungTest: test } as const;
      clearTimeout(watchdog);
      const giveUp = () => done(standing ? { outcome: standing } : hung);
      watchdog = window.setTimeout(giveUp, milliseconds + GRACE);
    });
  } finally {
    clearTimeout(watchdog);
    worker.terminate();
  }
}
