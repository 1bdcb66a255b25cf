import instantiate, { type StreamJudging } from "#wasm/judge.js";
import wasmUrl from "#wasm/judge.wasm?url";
import { once } from "../../once.ts";
import type { PuzzleName } from "../../puzzles.ts";
import { compileWasm } from "../../wasm.ts";
import type { Programs } from "./clang.ts";
import { download } from "./download.ts";
import { NoVerdict, type Outcome, type Progress } from "./outcome.ts";
import { Process } from "./process.ts";
import { Python } from "./python.ts";
import { loadRules } from "./rules.ts";
import { Session } from "./session.ts";
import { judgeSemia, judgeStreams, type Listener } from "./tests.ts";

/** What to judge a solution on. */
export interface Trial {
  puzzle: PuzzleName;
  /** How many times the usual number of cases. */
  scale: number;
  /** The contestant's own, or empty for dealt cases. */
  input: string;
  /** The contestant's own time limit, or 0 for the contest's. */
  milliseconds: number;
}

export type Solution = { programs: Programs } | { python: string; folder: string };

export interface RunRequest extends Trial {
  solution: Solution;
  /** Gives up on a slow run early. */
  warmingUp?: boolean;
  /** The test on which an earlier worker had to be killed. */
  hungTest?: number;
  /** Asks for a recording of the input, which is one case. The message "hurry" cuts that short. */
  records?: boolean;
}

export type RunReply =
  | { progress: Progress }
  /** `ifSilent` is the outcome if nothing more is heard within the run's patience. */
  | { progress: Progress & { stage: "run" }; test: number; ifSilent: Outcome }
  | { ifSilent: Outcome }
  | { standing: Outcome }
  | { outcome: Outcome; reusable: boolean };

// Both in milliseconds.
const WARM_UP = 2000;
const LEAST_TO_LOCATE = 1000;

const reply = (message: RunReply) => postMessage(message);
const loadCore = once(async () => instantiate({ wasm: await compileWasm(wasmUrl) }));
let python: Python | undefined;
let hurry = false;

/** Lets a message in first. */
const hurried = () => new Promise<boolean>((resolve) => setTimeout(() => resolve(hurry)));

function ifSilent(session: Session): Outcome {
  const obstacle = session.doubtAbout(Infinity, 0);
  if (obstacle) return { kind: "undecided", obstacle };
  return { kind: "hung", milliseconds: session.limits.milliseconds };
}

function listenerFor(
  { warmingUp, hungTest = Infinity, records }: RunRequest,
  session: Session,
): Listener {
  const limit = session.limits.milliseconds;
  const full = limit * session.rules.timeAllowance(session.python);
  return {
    patience(test, failed) {
      if (session.spent === Infinity) hungTest = Math.min(hungTest, test);
      // The verdict is TLE already. A case that takes a tenth of a whole test's time shows why.
      if (test >= hungTest) return Math.min(full, Math.max(LEAST_TO_LOCATE, limit / 10));
      if (failed) return limit;
      return warmingUp ? Math.min(full, WARM_UP) : full;
    },
    running: (test, running) =>
      reply({ progress: { stage: "run", ...running }, test, ifSilent: ifSilent(session) }),
    standing: (standing) => reply({ standing }),
    hurried: records ? hurried : undefined,
  };
}

async function judge(request: RunRequest): Promise<Outcome> {
  const { solution } = request;
  const [core, rules] = await Promise.all([loadCore(), loadRules()]);
  const judging = new core[request.puzzle]();
  try {
    const note = judging.open(request.scale, request.input, request.milliseconds);
    if (note) return { kind: "badInput", note };
    const session: Session = new Session(
      core,
      rules,
      judging.limits(),
      "python" in solution,
      () => {
        if (session.emulated) return;
        session.emulated = true;
        reply({ ifSilent: ifSilent(session) });
      },
    );
    const listener = listenerFor(request, session);
    if ("python" in solution)
      return await judgePython(judging as StreamJudging, solution, session, listener);
    if ("hider" in judging) return await judgeSemia(judging, session, listener, solution.programs);
    return await judgeStreams(judging, session, listener, (streams) => {
      const process = new Process(solution.programs.main as WebAssembly.Module, session, streams);
      return process.status(process.run("__judge_main"));
    });
  } finally {
    judging.delete();
  }
}

async function judgePython(
  judging: StreamJudging,
  solution: Extract<Solution, { python: string }>,
  session: Session,
  listener: Listener,
): Promise<Outcome> {
  if (!python) {
    const pyodide = await download(solution.folder, (progress) => reply({ progress }));
    if (!pyodide) return { kind: "notInstalled", npmPackage: "pyodide" };
    python = await Python.start(pyodide);
  }
  const interpreter = python;
  return (
    interpreter.load(solution.python) ??
    judgeStreams(judging, session, listener, (streams) => interpreter.run(session, streams))
  );
}

function outcomeOfError(error: unknown): Outcome {
  if (error instanceof NoVerdict) return { kind: "undecided", ...error };
  python = undefined;
  return { kind: "broken", cause: String(error) };
}

self.onmessage = async ({ data }: MessageEvent<RunRequest | "hurry">) => {
  hurry = data === "hurry";
  if (data === "hurry") return;
  const outcome = await judge(data).catch(outcomeOfError);
  const again = !!data.records && outcome.kind === "judged";
  reply({ outcome, reusable: "python" in data.solution ? !!python?.reusable : again });
};
