// The Share dialog: how long each export takes, how large it is, and how long it holds the page.
import { statSync } from "node:fs";
import { puzzleNames } from "../lib/inline.js";

const EXPORTS = [
  ["File", "Download file", "file"],
  ["Picture", "Download PNG", "PNG"],
  ["Picture", "Download GIF", "GIF"],
];

/** Keeps the longest time for which the page could not run a timer. */
function watchPauses() {
  let last = performance.now();
  const pauses = { longest: 0 };
  setInterval(() => {
    pauses.longest = Math.max(pauses.longest, performance.now() - last);
    last = performance.now();
  });
  return pauses;
}

/** @param {import("../lib/bench.js").Bench} bench */
export default async function (bench) {
  for (const puzzle of puzzleNames()) {
    const page = await bench.newPage();
    const press = (name = "") => page.getByRole("button", { name, exact: true }).click();
    await page.goto(`${bench.site}index.html#puzzle=${puzzle}&seed=7&mode=watch`);
    await press("Share");
    for (const [way, button, what] of EXPORTS) {
      await press(way);
      const pauses = await page.evaluateHandle(watchPauses);
      const began = performance.now();
      const [download] = await Promise.all([page.waitForEvent("download"), press(button)]);
      const seconds = (performance.now() - began) / 1000;
      const kilobytes = Math.round(statSync(await download.path()).size / 1000);
      bench.report({
        name: `${puzzle}: longest pause while saving the ${what}`,
        value: await pauses.evaluate(({ longest }) => longest),
        unit: "ms",
        atMost: 50,
        baseline: `the whole export: ${seconds.toFixed(1)} s, ${kilobytes} KB`,
      });
    }
    await page.close();
  }
}
