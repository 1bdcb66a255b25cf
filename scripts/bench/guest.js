// What the element costs the post that it is in.
import { rounded } from "../lib/bench.js";

/** @typedef {import("../lib/bench.js").Bench} Bench */
/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{frames: number, shift: number, memories: WebAssembly.Memory[]}} Meters */

const PUZZLE = `<blindfold-puzzle>A picture of the board.</blindfold-puzzle>`;
const TEXT = `<p>${"The article goes on. ".repeat(60)}</p>`;
const FAR = `<div style="height:5000px">${TEXT}</div>`;

/** Runs in the page, before its own scripts. */
function installMeters() {
  /** @type {Meters} */
  const meters = { frames: 0, shift: 0, memories: [] };
  Object.assign(globalThis, { meters });
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...box) {
    meters.frames++;
    clearRect.apply(this, box);
  };
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) meters.shift += entry.toJSON().value;
  }).observe({ type: "layout-shift", buffered: true });
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, self, given) {
      const instance = await Reflect.apply(instantiate, self, given);
      const exported = Object.values(instance.exports);
      meters.memories.push(...exported.filter((each) => each instanceof WebAssembly.Memory));
      return instance;
    },
  });
}

/** @param {Page} page */
const readMeters = (page) =>
  page.evaluate(() => {
    const { frames, shift, memories } = /** @type {Meters} */ (Reflect.get(globalThis, "meters"));
    const wasm = memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0);
    return { frames, shift, wasm };
  });

/**
 * @param {Bench} bench
 * @param {string} body
 * @param {{blocking?: string, slowNetwork?: boolean}} [options]
 */
async function openPost(bench, body, { blocking = "", slowNetwork = false } = {}) {
  const script = `<script type="module" blocking="${blocking}" src="blindfold.js"></script>`;
  const head = `<!doctype html><link rel="icon" href="data:,">${script}`;
  bench.pages.set("/post.html", `${head}<body style="max-width:680px">${body}`);
  const page = await bench.newPage({ slowNetwork });
  await page.addInitScript(installMeters);
  await page.goto(`${bench.site}post.html`);
  return page;
}

/** Scrolls to each puzzle in turn, and waits for it. @param {Page} page */
const readThrough = (page) =>
  page.evaluate(async () => {
    for (const puzzle of document.querySelectorAll("blindfold-puzzle")) {
      puzzle.scrollIntoView();
      await puzzle.ready;
    }
  });

/** @param {Bench} bench */
async function farOffScreen(bench) {
  bench.sent.bytes = 0;
  const page = await openPost(bench, FAR + PUZZLE.repeat(5));
  await page.waitForTimeout(1000);
  const value = bench.sent.bytes / 1000;
  await readThrough(page);
  const baseline = `once they are reached: ${rounded(bench.sent.bytes / 1000)} KB`;
  bench.report({
    name: "download, all puzzles far off screen",
    value,
    unit: "KB",
    atMost: 15,
    baseline,
  });
  await page.close();
}

/** @param {Bench} bench */
async function layoutShift(bench) {
  const shift = async (/** @type {string} */ body, blocking = "") => {
    const page = await openPost(bench, body, { blocking, slowNetwork: true });
    await readThrough(page);
    await page.waitForTimeout(300);
    const meters = await readMeters(page);
    await page.close();
    return meters.shift;
  };
  const figures = ["play", "watch", "explore"]
    .map((mode) => `<blindfold-puzzle mode="${mode}"></blindfold-puzzle>${TEXT}`)
    .join("");
  const [unit, atMost] = ["", 0];
  bench.report({
    name: "layout shift, puzzles below the first screen",
    value: await shift(FAR + figures),
    unit,
    atMost,
  });
  bench.report({
    name: "layout shift, a puzzle on the first screen",
    value: await shift(TEXT + figures, "render"),
    unit,
    atMost,
    baseline: `without blocking="render": ${rounded(await shift(TEXT + figures))}`,
  });
}

/** @param {Bench} bench */
async function idleFrames(bench) {
  const page = await openPost(bench, PUZZLE.repeat(20));
  await readThrough(page);
  await page.waitForTimeout(1000);
  const { frames } = await readMeters(page);
  await page.waitForTimeout(3000);
  const value = (await readMeters(page)).frames - frames;
  const baseline = `while they loaded: ${frames}`;
  bench.report({
    name: "frames drawn by 20 idle puzzles in 3 s",
    value,
    unit: "",
    atMost: 0,
    baseline,
  });
  await page.close();
}

/** The memory that the page still holds. @param {Page} page */
async function usage(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes } = await devtools.send("Memory.getDOMCounters");
  return { heap: usedSize, nodes, ...(await readMeters(page)) };
}

/** @param {Bench} bench */
async function churn(bench) {
  const page = await openPost(bench, "");
  const cycle = async (/** @type {number} */ times) => {
    await page.evaluate(async (times) => {
      for (let time = 0; time < times; time++) {
        const puzzle = document.body.appendChild(document.createElement("blindfold-puzzle"));
        await puzzle.ready;
        puzzle.move("find 17");
        puzzle.play();
        puzzle.remove();
      }
    }, times);
    return usage(page);
  };
  const [before, after] = [await cycle(5), await cycle(500)];
  const name = "after adding and removing 500 times";
  bench.report({
    name: `wasm memory gained ${name}`,
    value: (after.wasm - before.wasm) / 1000,
    unit: "KB",
    atMost: 0,
    baseline: `before: ${rounded(before.wasm / 1000)} KB`,
  });
  const baseline = `before: ${before.nodes}`;
  bench.report({
    name: `DOM nodes gained ${name}`,
    value: after.nodes - before.nodes,
    unit: "",
    atMost: 0,
    baseline,
  });
  await page.close();
}

/** @param {Bench} bench */
async function manyPuzzles(bench) {
  const cost = async (/** @type {number} */ count) => {
    const page = await openPost(bench, PUZZLE.repeat(count));
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    await readThrough(page);
    const { metrics } = await devtools.send("Performance.getMetrics");
    const seconds = metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
    const { heap, wasm } = await usage(page);
    const pixels = await page
      .locator("canvas")
      .evaluateAll((/** @type {HTMLCanvasElement[]} */ all) =>
        all.reduce((sum, { width, height }) => sum + width * height, 0),
      );
    await page.close();
    return { ms: seconds * 1000, MB: (heap + wasm + 4 * pixels) / 1e6 };
  };
  const [few, many] = [await cost(20), await cost(200)];
  for (const [unit, what] of /** @type {const} */ ([
    ["ms", "processor time"],
    ["MB", "heap, wasm and canvas memory"],
  ])) {
    bench.report({
      name: `reading 200 puzzles against 20: ${what}`,
      value: many[unit] / few[unit],
      unit: "×",
      atMost: 10,
      baseline: `${rounded(many[unit])} ${unit} against ${rounded(few[unit])} ${unit}`,
    });
  }
}

/** @param {Bench} bench */
export default async function (bench) {
  for (const measure of [farOffScreen, layoutShift, idleFrames, churn, manyPuzzles])
    await measure(bench);
}
