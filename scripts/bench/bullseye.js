// Bullseye's page with the CPU slowed four times: each dart and hint of a whole round.
import { median } from "../lib/bench.js";
import { TINY_BULLSEYE } from "../lib/cases.js";
import { longestBlock } from "../lib/tasks.js";

const BOARDS = {
  "set 3": "500000000 1000000000 123456789 -87654321 812345677",
  "a tiny board": TINY_BULLSEYE,
};

/** @param {import("../lib/bench.js").Bench} bench */
export default async function (bench) {
  /**
   * @param {string} name
   * @param {number[]} times
   */
  const report = (name, times) => {
    bench.report({ name: `${name}, median`, value: median(times), unit: "ms" });
    bench.report({
      name: `${name}, worst`,
      value: Math.max(...times),
      unit: "ms",
      atMost: longestBlock(4),
    });
  };

  for (const [board, input] of Object.entries(BOARDS)) {
    const page = await bench.newPage({ slowdown: 4 });
    await page.goto(
      `${bench.site}embed.html?${new URLSearchParams({ puzzle: "bullseye", input })}`,
    );
    await page.getByRole("button", { name: "Shade centres" }).click();
    const { hints, darts } = await page.locator(".panel").evaluate(async (panel) => {
      const times = { hints: /** @type {number[]} */ ([]), darts: /** @type {number[]} */ ([]) };
      const press = async (/** @type {string} */ name, /** @type {number[]} */ into) => {
        const button = [...panel.querySelectorAll("button")].find(
          (each) => each.textContent === name,
        );
        await new Promise(requestAnimationFrame);
        const began = performance.now();
        button?.click();
        if (button) into.push(performance.now() - began);
        return button;
      };
      while (await press("Hint", times.hints)) await press("Throw", times.darts);
      return times;
    });
    report(`${board}, 4× slower: a hint`, hints);
    report(`${board}, 4× slower: a dart`, darts);
    await page.close();
  }
}
