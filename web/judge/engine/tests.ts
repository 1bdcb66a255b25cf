// Goes through the tests of one judging, inside the worker.
import type { ExitStatus, Judging, semia as SemiaJudging, StreamJudging } from "#wasm/judge.js";
import type { Programs } from "./clang.ts";
import { NoVerdict, type Outcome, type Running } from "./outcome.ts";
import { semiaPlayer, spiritPlayer } from "./semia.ts";
import type { Session, Streams } from "./session.ts";
import { streamsOf } from "./streams.ts";

type Judged = Extract<Outcome, { kind: "judged" }>;

export interface Listener {
  /** How many milliseconds a run of this test may take. `failed` once the verdict is known. */
  patience(test: number, failed: boolean): number;
  /** A sign of life. The next is due within the patience. */
  running(test: number, running: Running): void;
  /** A verdict that stands if nothing better comes. */
  standing(outcome: Outcome): void;
  /** Only if the one case is to be recorded: whether the page has since asked for another. */
  hurried?(): Promise<boolean>;
}

/** Milliseconds between two signs of life. */
const PULSE = 100;
/** And while recording, between two looks at the page's wishes, and between two showings. */
const SLICE = 12;
const SHOWING = 200;

const recorded = (outcome: Judged, judging: Judging): Judged => ({
  ...outcome,
  recording: judging.recording(),
});

/** Goes through the tests with `runTest`, which should call `pulse` if it takes long. */
async function runTests(
  judging: Judging,
  session: Session,
  listener: Listener,
  runTest: (pulse: () => void, soFar: () => Judged) => unknown,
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
    await runTest(pulse, soFar);
    outcome = soFar();
    if (verdict === "AC" && outcome.report.reason.code === "judge.timeLimit") {
      const doubt = session.doubtAbout(session.spent, 0);
      if (doubt) throw new NoVerdict(doubt);
    }
    // A recording is of the very case that was asked for, so its failure is not narrowed down.
    if (listener.hurried) return recorded(outcome, judging);
    if (outcome.report.verdict !== "AC") listener.standing(outcome);
  }
  return soFar();
}

export function judgeStreams(
  judging: StreamJudging,
  session: Session,
  listener: Listener,
  run: (streams: Streams) => ExitStatus,
): Promise<Outcome> {
  return runTests(judging, session, listener, () => judging.finish(run(streamsOf(judging))));
}

export async function judgeSemia(
  judging: SemiaJudging,
  session: Session,
  listener: Listener,
  programs: Programs,
): Promise<Outcome> {
  const { spirit, semia } = programs as Required<Programs>;
  const playSpirit = spiritPlayer(judging, spirit, session);
  const play = semiaPlayer(judging, semia, session);
  let pulse = () => {};
  const playStarts = () => {
    do pulse();
    while (play(performance.now() + PULSE));
  };
  /** The page gets the grid after one start, and then the map as it fills. */
  const recordStarts = async (soFar: () => Judged) => {
    let shown = -Infinity;
    for (let slice = 0; play(performance.now() + slice); slice = SLICE) {
      pulse();
      if (performance.now() > shown + SHOWING) {
        listener.standing(recorded(soFar(), judging));
        shown = performance.now();
      }
      if (await listener.hurried?.()) return;
    }
  };
  const outcome = await runTests(judging, session, listener, async (pulseOfTest, soFar) => {
    pulse = pulseOfTest;
    if (listener.hurried) judging.beginRecording();
    playSpirit();
    // The limit is on both runs together.
    const first = session.spent;
    session.spent = 0;
    if (listener.hurried) await recordStarts(soFar);
    else playStarts();
    session.spent += first;
    judging.finish();
  });
  if (outcome.report.verdict === "AC" || listener.hurried || !judging.recordFailure())
    return outcome;
  listener.standing(recorded(outcome, judging));
  playStarts();
  return recorded(outcome, judging);
}
