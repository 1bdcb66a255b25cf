// The element's own calls, on a link with ten times the usual moves and on the largest case.
import { rounded } from "../lib/bench.js";
import { longestBlock } from "../lib/tasks.js";

/** Runs in the page. Gives milliseconds for each call. */
async function timeCalls() {
  const puzzle = /** @type {import("../../web/blindfold.ts").BlindfoldPuzzle} */ (
    document.querySelector("blindfold-puzzle")
  );
  await puzzle.ready;
  const each = (/** @type {number} */ times, /** @type {(turn: number) => unknown} */ call) => {
    const began = performance.now();
    for (let turn = 0; turn < times; turn++) call(turn);
    return (performance.now() - began) / times;
  };
  const dart = (/** @type {number} */ turn) =>
    puzzle.move(`${turn * 3_000_001} ${-turn * 999_983}`);
  const open = (/** @type {string} */ state) =>
    each(10, () => Object.assign(puzzle, { state }).state);
  each(29, dart);
  const short = puzzle.state;
  const move = each(261, (turn) => dart(turn + 29));
  const long = puzzle.state;
  const calls = {
    move,
    seek: each(20, (turn) => puzzle.seek(290 - 7 * turn)),
    short: open(short),
    long: open(long),
  };

  Object.assign(puzzle, { state: null, puzzle: "tag", level: 5, mode: "watch" });
  await puzzle.ready;
  return {
    ...calls,
    largestSeek: each(10, (turn) => puzzle.seek(99 - turn)),
    largestLink: open(puzzle.state),
  };
}

/** @param {import("../lib/bench.js").Bench} bench */
export default async function (bench) {
  for (const slowdown of [1, 4]) {
    const page = await bench.newPage({ slowdown });
    await page.goto(`${bench.site}embed.html?puzzle=bullseye&seed=5`);
    const ms = await page.evaluate(timeCalls);
    await page.close();
    const report = (/** @type {string} */ name, /** @type {number} */ value, baseline = "") =>
      bench.report({
        name: `${name}${slowdown > 1 ? `, CPU ÷ ${slowdown}` : ""}`,
        value,
        unit: "ms",
        atMost: longestBlock(slowdown),
        baseline,
      });
    report("Bullseye: move(), up to the 290th", ms.move);
    report("Bullseye: seek() among 290 darts", ms.seek);
    report("Bullseye: opening a link of 290 darts", ms.long, `29 darts: ${rounded(ms.short)} ms`);
    report("Tag, 99 × 99: seek()", ms.largestSeek);
    report("Tag, 99 × 99: opening its link", ms.largestLink);
  }
}
