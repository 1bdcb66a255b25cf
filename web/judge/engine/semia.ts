import { WASIProcExit } from "@bjorn3/browser_wasi_shim";
import type { semia as SemiaJudging } from "#wasm/judge.js";
import { FreshRuns } from "./fresh.ts";
import { type End, Halt, type Process, type Setting, type Wiring } from "./process.ts";

/** Ends a run for a reason that the referee already has. */
const REFUSED = new Halt("Exited");
const USED_FILES = new Halt("UsedFiles");
const EXITED = new Halt("Crashed", "crash.exit");
/** More rows than this are wrong enough. */
const MOST_ROWS = 1 << 16;

function raise(halt: Halt): never {
  throw halt;
}

const sealed = (host: WebAssembly.ModuleImports): Wiring => ({
  read: () => raise(USED_FILES),
  write: () => raise(USED_FILES),
  sealed: true,
  host,
});

function endingOf(process: Process, end: End) {
  return process.ending(end instanceof WASIProcExit ? EXITED : end);
}

/** Gives a function that copies a program's numbers into the referee's inbox, and counts them. */
function courier(judging: SemiaJudging) {
  let inbox: Int32Array = new Int32Array();
  let words: Int32Array = new Int32Array();
  let reader: Process | undefined;
  return (process: Process, address: number, count: number) => {
    // Memory that grows leaves its old views empty.
    if (inbox.length === 0) inbox = judging.inbox();
    if (words.length === 0 || process !== reader) words = new Int32Array(process.memory.buffer);
    reader = process;
    const length = Math.min(count >>> 0, inbox.length);
    for (let index = 0; index < length; index++) inbox[index] = words[(address >>> 2) + index] ?? 0;
    return length;
  };
}

/** Gives a function that plays run 1 on the referee's current board. */
export function spiritPlayer(judging: SemiaJudging, program: WebAssembly.Module, setting: Setting) {
  const deliver = courier(judging);
  let rows = 0;
  const wiring = sealed({
    find: () => raise(REFUSED),
    get: () => raise(REFUSED),
    hider: (index: number) => judging.hider(index),
    give(address: number, count: number) {
      if (++rows <= MOST_ROWS) judging.addRow(deliver(runs.process, address, count));
    },
  });
  const runs = new FreshRuns(program, setting, wiring);

  return (): void => {
    rows = 0;
    const end = runs.run(performance.now(), "spirit", judging.friends());
    if (end === REFUSED) judging.rejectSpiritCall();
    else judging.endSpirit(endingOf(runs.process, end));
  };
}

/**
 * Gives a function that plays run 2 from one start after another, until the referee wants no more
 * or the clock passes `until`. It plays at least one, and tells whether more are wanted.
 */
export function semiaPlayer(judging: SemiaJudging, program: WebAssembly.Module, setting: Setting) {
  const { refused, _semiaFind, _semiaGet, _semiaEnd } = setting.core;
  const referee = judging.address();
  const allowed = (reply: number) => (reply === refused ? raise(REFUSED) : reply);
  const deliver = courier(judging);
  let length = 0;
  const wiring = sealed({
    find: (number: number) => allowed(_semiaFind(referee, number)),
    get: (down: number, right: number) => allowed(_semiaGet(referee, down, right)),
    give(address: number, count: number) {
      length = deliver(runs.process, address, count);
    },
  });
  const runs = new FreshRuns(program, setting, wiring);

  return (until: number): boolean => {
    let now = performance.now();
    let wanted = judging.wantsStart();
    while (wanted) {
      const end = runs.run(now, "semia");
      const { process } = runs;
      now = performance.now();
      if (end || process.hasErrors) {
        judging.endStart(length, endingOf(process, end));
        wanted = judging.wantsStart();
      } else {
        wanted = !!_semiaEnd(referee, length, (now - process.began) * 1000, process.kilobytes);
      }
      if (now > until) break;
    }
    return wanted;
  };
}
