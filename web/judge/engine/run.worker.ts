import instantiate, { type Judging, type semia as SemiaJudging } from "#wasm/judge.js";
import wasmUrl from "#wasm/judge.wasm?url";
import { once } from "../../once.ts";
import type { PuzzleName } from "../../puzzles.ts";
import { compileWasm } from "../../wasm.ts";
import type { Programs } from "./clang.ts";
import type { Outcome } from "./outcome.ts";
import { Impasse, type Setting } from "./process.ts";
import { semiaPlayer, spiritPlayer } from "./semia.ts";
import { runStreams } from "./streams.ts";

export interface Trial {
  puzzle: PuzzleName;
  /** How many times the usual number of cases. */
  scale: number;
  /** The contestant's own, or empty for dealt cases. */
  input: string;
}

export interface RunRequest extends Trial {
  programs: Programs;
  catches: boolean;
  /** The test on which an earlier worker had to be killed. */
  hungTest?: number;
}

/** A sign of life. The next is due within the time limit. */
export interface Pulse {
  test: number;
  milliseconds: number;
  done: number;
  total: number;
}

/** An outcome that is not `final` stands if nothing better comes. */
export type RunReply = { pulse: Pulse } | { outcome: Outcome; final: boolean };

// All in milliseconds.

const PULSE = 100;
/** A test that is known to hang need not be given its whole time again. */
const HUNG_PATIENCE = 1000;

const reply = (message: RunReply) => postMessage(message);
const loadCore = once(async () => instantiate({ wasm: await compileWasm(wasmUrl) }));

/** Goes through the tests with `runTest`, which should call `pulse` if it takes long. */
function runTests(
  judging: Judging,
  setting: Setting,
  request: RunRequest,
  runTest: (pulse: () => void) => void,
) {
  const began = performance.now();

  const { milliseconds } = setting.limits;
  for (let test = 0; judging.next(); test++) {
    const { cases: done, plannedCases: total } = judging.report();
    const pulse = () => reply({ pulse: { test, milliseconds, done, total } });
    setting.patience = test === request.hungTest ? HUNG_PATIENCE : milliseconds;
    pulse();
    runTest(pulse);
  }
  const seconds = (performance.now() - began) / 1000;
  return { kind: "judged", report: judging.report(), seconds } as const;
}

function judgeSemia(judging: SemiaJudging, setting: Setting, request: RunRequest): Outcome {
  const { spirit, semia } = request.programs as Required<Programs>;
  const playSpirit = spiritPlayer(judging, spirit, setting);
  const play = semiaPlayer(judging, semia, setting);
  let pulse = () => {};
  const playStarts = () => {
    do pulse();
    while (play(performance.now() + PULSE));
  };
  const outcome = runTests(judging, setting, request, (pulseOfTest) => {
    pulse = pulseOfTest;
    playSpirit();
    playStarts();
    judging.finish();
  });
  if (outcome.report.verdict === "AC" || !judging.hasGrid()) return outcome;

  const withEvidence = () => ({
    ...outcome,
    evidence: { numbers: judging.numbers(), starts: judging.starts() },
  });
  reply({ outcome: withEvidence(), final: false });
  if (judging.beginMap()) playStarts();
  return withEvidence();
}

async function judge(request: RunRequest): Promise<Outcome> {
  const core = await loadCore();
  const judging = new core[request.puzzle]();
  const note = judging.open(request.scale, request.input, 0);
  if (note) return { kind: "badInput", note };
  const setting = { core, limits: judging.limits(), catches: request.catches, patience: 0 };
  if ("hider" in judging) return judgeSemia(judging, setting, request);
  const { main } = request.programs as Required<Programs>;
  return runTests(judging, setting, request, () => runStreams(judging, main, setting));
}

function outcomeOfError(error: unknown): Outcome {
  if (error instanceof Impasse) return { kind: "undecided", obstacle: error.obstacle };
  return { kind: "broken", cause: String(error) };
}

self.onmessage = async ({ data }: MessageEvent<RunRequest>) =>
  reply({ outcome: await judge(data).catch(outcomeOfError), final: true });
