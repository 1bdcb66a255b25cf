// Tag's page with the CPU slowed four times: the largest input, beside the contest's example.
import { median, rounded } from "../lib/bench.js";

const EXAMPLE = "5 3 1 2\n2 4 1\n1 4 2\n4 2 1\n2 4\n";

/** A runner on every cell but the centre, and a tree on every cell. */
function largest() {
  const cells = Array.from(
    { length: 99 * 99 },
    (_, at) => `${Math.floor(at / 99) + 1} ${(at % 99) + 1}`,
  );
  const runners = cells.filter((cell) => cell !== "50 50");
  return [
    "99 9800 9801 100",
    ...runners.map((cell, at) => `${cell} ${1 + (at % 2)}`),
    ...cells,
  ].join("\n");
}

/**
 * Runs in the page. For each interaction, the longest time for which it held the page, in each try.
 * @param {string} input
 */
async function interact(input) {
  const element = /** @type {import("../../web/blindfold.ts").BlindfoldPuzzle} */ (
    document.querySelector("blindfold-puzzle")
  );
  await element.ready;
  const root = /** @type {ShadowRoot} */ (element.shadowRoot);
  const press = (/** @type {string} */ name) =>
    [...root.querySelectorAll("button")]
      .find((button) => (button.ariaLabel ?? button.textContent)?.startsWith(name))
      ?.click();
  const slide = (/** @type {number} */ index, /** @type {number} */ value) => {
    const slider = /** @type {HTMLInputElement} */ (root.querySelectorAll("[type=range]")[index]);
    slider.value = String(value);
    slider.dispatchEvent(new Event("input"));
  };
  /** The longest gap between two turns of the event loop, until the page has settled. */
  const longestTask = async (/** @type {() => void} */ act) => {
    let last = performance.now();
    let longest = 0;
    act();
    for (const end = performance.now() + 300; last < end; ) {
      await new Promise((resolve) => setTimeout(resolve));
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    }
    return longest;
  };

  /** @type {Record<string, number[]>} */
  const times = {};
  const time = async (/** @type {string} */ name, /** @type {() => void} */ act) => {
    times[name] = [...(times[name] ?? []), await longestTask(act)];
  };
  for (let round = 0; round < 5; round++) {
    await time("open an input", () => element.setAttribute("input", input + "\n".repeat(round)));
    await time("step", () => press("Step forward"));
    await time("scrub to the end", () => slide(0, 299));
    await time("scrub back", () => slide(0, 150));
    await time("show the whole grid", () => press("Show everything"));
    await time("unfold the input", () => root.querySelector("summary")?.click());
    await longestTask(() => root.querySelector("summary")?.click());
    await time("switch to Explore", () => press("Explore"));
    await time("edit a cell", () => press("Edit"));
    await time("resize the grid", () => slide(0, 48));
    await longestTask(() => slide(0, 49));
    await time("switch to Play", () => press("Play"));
    await time("move", () => press("Look right"));
    await time("switch to Watch", () => press("Watch"));
  }
  return times;
}

/** @param {import("../lib/bench.js").Bench} bench */
export default async function (bench) {
  const measure = async (/** @type {string} */ input) => {
    const page = await bench.newPage({ slowdown: 4 });
    await page.goto(`${bench.site}index.html#puzzle=tag&mode=watch`);
    const times = await page.evaluate(interact, input);
    await page.close();
    return times;
  };
  const [small, large] = [await measure(EXAMPLE), await measure(largest())];
  for (const [name, times] of Object.entries(large)) {
    bench.report({
      name: `tag, 9,800 runners, CPU ÷ 4: ${name}`,
      value: median(times),
      unit: "ms",
      atMost: 50,
      baseline: `3 runners: ${rounded(median(small[name] ?? []))} ms`,
    });
  }
}
