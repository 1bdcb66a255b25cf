// A page answers nothing while a task runs on its main thread, so its longest task is its longest
// block. The Long Tasks API has the same definition, but tells only of tasks over 50 ms.

/** @typedef {{name: string, ts: number, dur?: number, pid: number, tid: number}} TraceEvent */

export const LONGEST_BLOCK_MS = 50;

/** The target for a block, with the CPU slowed that many times. @param {number} slowdown */
export const longestBlock = (slowdown) => LONGEST_BLOCK_MS * slowdown;

/**
 * Runs `act`, in which the page begins each step with `performance.mark("@name")`. Gives the longest
 * task of each step in milliseconds, with all that the browser does in it: style, layout and drawing.
 * @param {import("@playwright/test").Page} page
 * @param {() => Promise<unknown>} act
 */
export async function longestTasks(page, act) {
  const browser = /** @type {import("@playwright/test").Browser} */ (page.context().browser());
  await browser.startTracing(page, { categories: ["-*", "toplevel", "blink.user_timing"] });
  await act();
  /** @type {TraceEvent[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const marks = events.filter(({ name }) => name.startsWith("@")).sort((a, b) => a.ts - b.ts);
  const [first] = marks;
  if (!first) throw new Error("The page marked no step.");

  /** @type {Map<string, number>} */
  const longest = new Map();
  for (const { pid, tid, ts, dur = 0 } of events) {
    if (pid !== first.pid || tid !== first.tid) continue;
    const step = marks.findLast((mark) => mark.ts <= ts + dur)?.name.slice(1);
    if (step) longest.set(step, Math.max(longest.get(step) ?? 0, dur / 1000));
  }
  return longest;
}
