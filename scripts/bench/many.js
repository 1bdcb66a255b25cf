// Reading through ten times as many puzzles, beside an element that does next to nothing.
import { median, rounded } from "../lib/bench.js";
import { openPost, PUZZLE, readThrough, usage } from "../lib/post.js";

/** Runs in the page. The element only waits for the screen, and then shows a canvas and two menus. */
function defineInert() {
  class Inert extends HTMLElement {
    ready = new Promise((resolve) => {
      const root = this.attachShadow({ mode: "open" });
      root.innerHTML = '<div style="height:552px"></div>';
      this.style.display = "block";
      const observer = new IntersectionObserver(([entry]) => {
        if (!entry?.isIntersecting) return;
        observer.disconnect();
        const menus = "<select><option>1</select>".repeat(2);
        root.firstElementChild?.insertAdjacentHTML("beforeend", `<canvas></canvas>${menus}`);
        root.querySelector("canvas")?.getContext("2d")?.fillRect(0, 0, 99, 99);
        resolve(undefined);
      });
      observer.observe(this);
    });
  }
  customElements.define("blindfold-puzzle", Inert);
}

/**
 * @param {import("../lib/bench.js").Bench} bench
 * @param {number} count
 * @param {string} src
 */
async function read(bench, count, src) {
  const page = await openPost(bench, PUZZLE.repeat(count), { src });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await readThrough(page);
  const { metrics } = await devtools.send("Performance.getMetrics");
  const ms = (/** @type {string} */ name) =>
    1000 * (metrics.find((metric) => metric.name === name)?.value ?? NaN);
  const { heap, wasm } = await usage(page);
  const pixels = await page
    .locator("canvas")
    .evaluateAll((/** @type {HTMLCanvasElement[]} */ all) =>
      all.reduce((sum, { width, height }) => sum + width * height, 0),
    );
  await page.close();
  const memory = (heap + wasm + 4 * pixels) / 1e6;
  return { memory, script: ms("ScriptDuration"), thread: ms("TaskDuration") };
}

/** @param {import("../lib/bench.js").Bench} bench */
export default async function (bench) {
  bench.pages.set("/inert.js", `(${defineInert})()`);
  const growth = async (/** @type {string} */ src) => {
    /** @type {Awaited<ReturnType<typeof read>>[][]} */
    const runs = [];
    while (runs.length < 3) runs.push([await read(bench, 20, src), await read(bench, 200, src)]);
    return (/** @type {"memory" | "script" | "thread"} */ cost) => {
      const at = (/** @type {number} */ size) =>
        median(runs.map((run) => run[size]?.[cost] ?? NaN));
      return { few: at(0), times: at(1) / at(0) };
    };
  };
  const [ours, inert] = [await growth("blindfold.js"), await growth("inert.js")];
  for (const [cost, unit, what] of /** @type {const} */ ([
    ["memory", "MB", "heap, wasm and canvas memory"],
    ["script", "ms", "time in script"],
    ["thread", "ms", "all time on the main thread"],
  ])) {
    const { few, times } = ours(cost);
    bench.report({
      name: `200 puzzles against 20: ${what}`,
      value: times,
      unit: "×",
      atMost: 10,
      baseline: `20 take ${rounded(few)} ${unit}; an inert element: ${rounded(inert(cost).times)} × ${rounded(inert(cost).few)} ${unit}`,
    });
  }
}
