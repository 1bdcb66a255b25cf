// The Share dialog: how long each export takes, how large it is, and how long it holds the page.
import { statSync } from "node:fs";
import { runnerImport } from "vite";
import { LONGEST_BLOCK_MS, longestTasks } from "../lib/tasks.js";

const EXPORTS = [
  ["File", "Download file", "file"],
  ["Picture", "Download PNG", "PNG"],
  ["Picture", "Download GIF", "GIF"],
];

/** @param {import("../lib/bench.js").Bench} bench */
export default async function (bench) {
  const { module } = await runnerImport("./web/puzzles.ts");
  for (const puzzle of /** @type {typeof import("../../web/puzzles.ts")} */ (module).puzzleNames) {
    const page = await bench.newPage();
    const press = (name = "") => page.getByRole("button", { name, exact: true }).click();
    await page.goto(`${bench.site}index.html#puzzle=${puzzle}&seed=7&mode=watch`);
    await press("Share");
    for (const [way, button, what] of EXPORTS) {
      await press(way);
      const saved = page.waitForEvent("download");
      let seconds = 0;
      const blocks = await longestTasks(page, async () => {
        await page.evaluate(() => performance.mark("@saving"));
        const began = performance.now();
        await Promise.all([saved, press(button)]);
        seconds = (performance.now() - began) / 1000;
      });
      const kilobytes = Math.round(statSync(await (await saved).path()).size / 1000);
      bench.report({
        name: `${puzzle}: longest block while saving the ${what}`,
        value: blocks.get("saving") ?? NaN,
        unit: "ms",
        atMost: LONGEST_BLOCK_MS,
        baseline: `the whole export: ${seconds.toFixed(1)} s, ${kilobytes} KB`,
      });
    }
    await page.close();
  }
}
