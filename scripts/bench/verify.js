// Semia in wasm: painting a board and verifying every start, beside a Find that scans the grid.
import { median, rounded } from "../lib/bench.js";

/** @param {import("../lib/bench.js").Bench} bench */
export default async function (bench) {
  bench.pages.set("/blank.html", "<title>blank</title>");
  const page = await bench.newPage();
  await page.goto(`${bench.site}blank.html`);
  for (const strategy of ["corner", "beacon", "chevron", "wheel"]) {
    const times = await page.evaluate(async (strategy) => {
      const load = async (/** @type {string} */ name) => {
        const wasm = await WebAssembly.compileStreaming(fetch(`/build/wasm/${name}.wasm`));
        return (await import(`/build/wasm/${name}.js`)).default({ wasm });
      };
      const core = await load("semia");
      const session = core.newSession();
      const baseline = await load("semia_baseline");
      /** Milliseconds a board, for each of some batches. The page's clock is too coarse for one. */
      const time = (
        /** @type {number} */ batches,
        /** @type {number} */ size,
        /** @type {(seed: number) => number} */ wrongStarts,
      ) =>
        Array.from({ length: batches }, (_, batch) => {
          const began = performance.now();
          for (let board = 0; board < size; board++) {
            if (wrongStarts(batch * size + board) !== 0) throw new Error(`${strategy} failed`);
          }
          return (performance.now() - began) / size;
        });
      const ours = time(25, 20, (seed) => {
        const given = Object.entries({ seed: String(seed), strategy, mode: "explore" });
        core.session_apply(
          session,
          given.map(([name, value]) => ({ name, value, changed: true })),
          0,
        );
        return core.session_startMap(session).wrong;
      });
      return { ours, scanning: time(5, 1, (seed) => baseline.wrongStarts(seed, strategy)) };
    }, strategy);
    const [ours, scanning] = [median(times.ours), median(times.scanning)];
    const baseline = `Find by scanning: ${rounded(scanning)} ms`;
    bench.report({
      name: `${strategy}: paint and verify a board`,
      value: ours,
      unit: "ms",
      baseline,
    });
    bench.report({
      name: `${strategy}: faster than scanning`,
      value: scanning / ours,
      unit: "×",
      atLeast: 100,
    });
  }
  await page.close();
}
