import type { semia as SemiaJudging } from "#wasm/judge.js";
import type { Connections, Process } from "./process.ts";
import { RepeatedRuns } from "./rewind.ts";
import type { Exit, Session } from "./session.ts";

/** Ends a run for a reason that the referee already has. */
const REFUSED: Exit = { stop: "Exited" };
const USED_FILES: Exit = { stop: "UsedFiles" };
const CALLED_EXIT: Exit = { stop: "Crashed", cause: "crash.exit" };
/** More rows than this are wrong enough. */
const MOST_ROWS = 1 << 16;

const withoutFiles = (host: WebAssembly.ModuleImports): Connections => ({
  read: () => USED_FILES,
  write: () => USED_FILES,
  onOpen: USED_FILES,
  host,
});

function statusOf(process: Process, exit: Exit | undefined) {
  return process.status(exit?.code === undefined ? exit : CALLED_EXIT);
}

/** Gives a function that copies a program's numbers into the referee's inbox, and counts them. */
function inboxWriter(judging: SemiaJudging) {
  let inbox: Int32Array = new Int32Array();
  let words: Int32Array = new Int32Array();
  let reader: Process | undefined;
  return (process: Process, address: number, count: number) => {
    // Memory that grows leaves its old views empty.
    if (inbox.length === 0) inbox = judging.inbox();
    if (words.length === 0 || process !== reader) words = new Int32Array(process.memory.buffer);
    reader = process;
    const length = Math.min(count, inbox.length);
    const first = Math.floor(address / 4);
    for (let index = 0; index < length; index++) inbox[index] = words[first + index] ?? 0;
    return length;
  };
}

/** Gives a function that plays run 1 on the referee's current board. */
export function spiritPlayer(judging: SemiaJudging, program: WebAssembly.Module, session: Session) {
  const copy = inboxWriter(judging);
  let rows = 0;
  const connections = withoutFiles({
    find: () => runs.process.stop(REFUSED),
    get: () => runs.process.stop(REFUSED),
    friends: () => judging.friends(),
    hider: (index: number) => judging.hider(index),
    give(address: number, count: number) {
      if (++rows <= MOST_ROWS) judging.addRow(copy(runs.process, address, count));
    },
  });
  const runs: RepeatedRuns = new RepeatedRuns(program, session, connections);

  return (): void => {
    rows = 0;
    const exit = runs.run("__judge_spirit", performance.now());
    const status = statusOf(runs.process, exit);
    if (exit === REFUSED) judging.rejectSpiritCall();
    else judging.endSpirit(status);
  };
}

/**
 * Gives a function that plays run 2 from one start after another, until the referee wants no more
 * or the clock passes `until`. It tells whether more are wanted.
 */
export function semiaPlayer(judging: SemiaJudging, program: WebAssembly.Module, session: Session) {
  const { refused, _semiaFind, _semiaGet, _semiaEnd } = session.core;
  const referee = judging.address();
  const allowed = (reply: number) => (reply === refused ? runs.process.stop(REFUSED) : reply);
  const copy = inboxWriter(judging);
  let length = 0;
  const connections = withoutFiles({
    find: (number: number) => allowed(_semiaFind(referee, number)),
    get: (down: number, right: number) => allowed(_semiaGet(referee, down, right)),
    give(address: number, count: number) {
      length = copy(runs.process, address, count);
    },
  });
  const runs: RepeatedRuns = new RepeatedRuns(program, session, connections);

  return (until: number): boolean => {
    let now = performance.now();
    let wanted = judging.wantsStart();
    while (wanted) {
      const exit = runs.run("__judge_semia", now);
      const { process } = runs;
      now = performance.now();
      if (exit || process.needsStatus) {
        judging.endStart(length, statusOf(process, exit));
        wanted = judging.wantsStart();
        now = performance.now();
      } else {
        session.spent = now - process.began;
        wanted = !!_semiaEnd(referee, length, session.spent * 1000, 0);
      }
      if (now > until) break;
    }
    return wanted;
  };
}
