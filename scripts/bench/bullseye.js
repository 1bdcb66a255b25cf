// Bullseye's page with the CPU slowed four times: how long a dart, a hint and a drag hold it up.
import { median } from "../lib/bench.js";

const FRAME_MS = 17;

const BOARDS = {
  "set 3": "500000000 1000000000 123456789 -87654321 812345677",
  // Too small to find, so every search takes all 300 darts.
  "a tiny board": "1 1000000000 123456789 -87654321 3",
};

/** @param {import("../lib/bench.js").Bench} bench */
export default async function (bench) {
  /**
   * @param {string} name
   * @param {number[]} times
   */
  const report = (name, times) => {
    bench.report({ name: `${name}, median`, value: median(times), unit: "ms", atMost: FRAME_MS });
    bench.report({ name: `${name}, worst`, value: Math.max(...times), unit: "ms", atMost: 50 });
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

    await page.getByRole("button", { name: "Explore" }).click();
    const handle = await page.getByRole("button", { name: "The board's centre" }).boundingBox();
    if (!handle) throw new Error("The board has no handle.");
    const frames = await page.evaluateHandle(() => {
      /** @type {number[]} */
      const times = [];
      requestAnimationFrame(function note(now) {
        times.push(now);
        requestAnimationFrame(note);
      });
      return times;
    });
    await page.mouse.move(handle.x + 22, handle.y + 22);
    await page.mouse.down();
    await page.mouse.move(handle.x - 18, handle.y - 18, { steps: 120 });
    await page.mouse.up();
    const times = await frames.jsonValue();
    const gaps = times.slice(1).map((now, index) => now - (times[index] ?? now));
    report(`${board}, 4× slower: a frame of a drag`, gaps);
    await page.close();
  }
}
