// Goes through the tests of one judging, inside the worker.
import type { ExitStatus, Judging, semia as SemiaJudging, StreamJudging } from "#wasm/judge.js";
import type { Programs } from "./clang.ts";
import { NoVerdict, type Outcome, type Running } from "./outcome.ts";
import { semiaPlayer, spiritPlayer } from "./semia.ts";
import type { Session, Streams } from "./session.ts";
import { streamsOf } from "./streams.ts";

export interface Listener {
  /** How many milliseconds a run of this test may take. `failed` once the verdict is known. */
  patience(test: number, failed: boolean): number;
  /** A sign of life. The next is due within the patience. */
  running(test: number, running: Running): void;
  /** A verdict that stands if nothing better comes. */
  standing(outcome: Outcome): void;
}

/** Milliseconds between two signs of life. */
const PULSE = 100;

/** Goes through the tests with `runTest`, which should call `pulse` if it takes long. */
function runTests(
  judging: Judging,
  session: Session,
  listener: Listener,
  runTest: (pulse: () => void) => void,
) {
  const began = performance.now();
  const soFar = () => {
    const seconds = (performance.now() - began) / 1000;
    return { kind: "judged", report: judging.report(), seconds } as const;
  };
  let outcome = soFar();
  for (let test = 0; judging.next(); test++) {
    const { cases: done, plannedCases: total, verdict } = outcome.report;
    const patience = listener.patience(test, verdict !== "AC");
    const limit = session.limits.milliseconds;
    const running = { activity: judging.activity(), done, total, limit, patience };
    const pulse = () => listener.running(test, running);
    session.patience = patience;
    session.emulated = false;
    pulse();
    runTest(pulse);
    outcome = soFar();
    if (verdict === "AC" && outcome.report.reason.code === "judge.timeLimit") {
      const doubt = session.doubtAbout(session.spent, 0);
      if (doubt) throw new NoVerdict(doubt);
    }
    if (outcome.report.verdict !== "AC") listener.standing(outcome);
  }
  return soFar();
}

export function judgeStreams(
  judging: StreamJudging,
  session: Session,
  listener: Listener,
  run: (streams: Streams) => ExitStatus,
): Outcome {
  return runTests(judging, session, listener, () => judging.finish(run(streamsOf(judging))));
}

export function judgeSemia(
  judging: SemiaJudging,
  session: Session,
  listener: Listener,
  programs: Programs,
): Outcome {
  const { spirit, semia } = programs as Required<Programs>;
  const playSpirit = spiritPlayer(judging, spirit, session);
  const play = semiaPlayer(judging, semia, session);
  let pulse = () => {};
  const playStarts = () => {
    do pulse();
    while (play(performance.now() + PULSE));
  };
  const outcome = runTests(judging, session, listener, (pulseOfTest) => {
    pulse = pulseOfTest;
    playSpirit();
    // The limit is on both runs together.
    const first = session.spent;
    session.spent = 0;
    playStarts();
    session.spent += first;
    judging.finish();
  });
  if (outcome.report.verdict === "AC" || !judging.hasGrid()) return outcome;

  const withEvidence = () => ({
    ...outcome,
    evidence: { numbers: judging.numbers(), starts: judging.starts() },
  });
  listener.standing(withEvidence());
  if (judging.beginMap()) playStarts();
  return withEvidence();
}
