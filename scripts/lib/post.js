// A blog post with puzzles in it, and meters of what they cost it.

/** @typedef {import("./bench.js").Bench} Bench */
/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{frames: number, shift: number, memories: WebAssembly.Memory[]}} Meters */

export const PUZZLE = "<blindfold-puzzle>A picture of the board.</blindfold-puzzle>";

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
export const readMeters = (page) =>
  page.evaluate(() => {
    const { frames, shift, memories } = /** @type {Meters} */ (Reflect.get(globalThis, "meters"));
    const wasm = memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0);
    return { frames, shift, wasm };
  });

/**
 * @param {Bench} bench
 * @param {string} body
 * @param {{src?: string, blocking?: string, slowNetwork?: boolean}} [options]
 */
export async function openPost(
  bench,
  body,
  { src = "blindfold.js", blocking = "", slowNetwork = false } = {},
) {
  const script = `<script type="module" blocking="${blocking}" src="${src}"></script>`;
  const head = `<!doctype html><link rel="icon" href="data:,">${script}`;
  bench.pages.set("/post.html", `${head}<body style="max-width:680px">${body}`);
  const page = await bench.newPage({ slowNetwork });
  await page.addInitScript(installMeters);
  await page.goto(`${bench.site}post.html`);
  return page;
}

/** Scrolls to each puzzle in turn, and waits for it. @param {Page} page */
export const readThrough = (page) =>
  page.evaluate(async () => {
    for (const puzzle of document.querySelectorAll("blindfold-puzzle")) {
      puzzle.scrollIntoView();
      await puzzle.ready;
    }
  });

/** The memory that the page still holds. @param {Page} page */
export async function usage(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const { nodes } = await devtools.send("Memory.getDOMCounters");
  return { nodes, ...(await readMeters(page)) };
}
