// The longest that the page is blocked by any control, in every mode, on the smallest and largest case.

const CASES = [
  ["semia", "level=1"],
  ["semia", "level=9"],
  ["expogo", "level=1"],
  ["expogo", "level=3"],
  ["bullseye", "level=4"],
  ["bullseye", "level=3"],
  ["tag", "level=1"],
  ["tag", "level=5"],
];

/**
 * Runs in the page. Uses each control of the mode in turn, and gives the one that held the main
 * thread longest, counting the frames that follow it.
 */
async function useEveryControl() {
  const puzzle = /** @type {import("../../web/blindfold.ts").BlindfoldPuzzle} */ (
    document.querySelector("blindfold-puzzle")
  );
  await puzzle.ready;
  const { state = "", mode = "" } = puzzle.snapshot;
  const selector =
    ".body :is(button, select, input[type=range], summary):not(.segments:has(+ .icon) *)";
  const controls = () => [...(puzzle.shadowRoot?.querySelectorAll(selector) ?? [])];
  let worst = { ms: 0, control: "" };

  const time = async (/** @type {string} */ control, /** @type {() => void} */ act) => {
    await new Promise((done) => setTimeout(done, 60));
    let last = performance.now();
    const until = last + 200;
    act();
    do {
      await new Promise((done) => setTimeout(done));
      const ms = performance.now() - last;
      if (ms > worst.ms) worst = { ms, control };
      last += ms;
    } while (last < until);
  };

  for (let index = 0; index < controls().length; index++) {
    const control = /** @type {HTMLElement} */ (controls()[index]);
    await time(control.ariaLabel ?? control.textContent?.trim() ?? "", () => {
      if (control instanceof HTMLSelectElement) control.selectedIndex = control.length - 1;
      else if (control instanceof HTMLInputElement) control.value = control.max;
      else return control.click();
      control.dispatchEvent(new Event("input"));
      control.dispatchEvent(new Event("change"));
    });
    puzzle.pause();
    if (puzzle.mode !== mode)
      await time("opening it", () => Object.assign(puzzle, { mode, state }));
  }
  await time("opening it", () => Object.assign(puzzle, { mode, state }));
  return worst;
}

/** @param {import("../lib/bench.js").Bench} bench */
export default async function (bench) {
  for (const slowdown of [1, 4]) {
    for (const [puzzle, level] of CASES) {
      const worsts = [];
      for (const mode of ["play", "watch", "explore"]) {
        const page = await bench.newPage({ slowdown });
        await page.goto(`${bench.site}index.html#puzzle=${puzzle}&mode=${mode}&seed=23&${level}`);
        worsts.push({ mode, ...(await page.evaluate(useEveryControl)) });
        await page.close();
      }
      const { ms, mode, control } = worsts.reduce((a, b) => (a.ms > b.ms ? a : b));
      bench.report({
        name: `${puzzle}, ${level}${slowdown > 1 ? `, CPU ÷ ${slowdown}` : ""}: longest block`,
        value: ms,
        unit: "ms",
        atMost: 50,
        baseline: `in ${mode}: ${control}`,
      });
    }
  }
}
