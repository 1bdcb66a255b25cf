// The frame rate and the longest block while something is dragged in Explore, moved on every frame.
import { longestBlock, longestTasks } from "../lib/tasks.js";

const DRAGS = [
  ["Semia, beacon", "strategy=beacon"],
  ["Semia, chevron", "strategy=chevron"],
  ["Semia, wheel", "strategy=wheel"],
  ["Expogo, set 3", "puzzle=expogo&level=3"],
  ["Bullseye, set 3", "puzzle=bullseye&level=3"],
];

/** Runs in the page. Gives the share of the frames that changed the round, and their rate. */
async function circle() {
  const puzzle = /** @type {HTMLElement} */ (document.querySelector("blindfold-puzzle"));
  const handle = /** @type {HTMLElement} */ (puzzle.shadowRoot?.querySelector(".handle"));
  const board = /** @type {HTMLElement} */ (handle.parentElement).getBoundingClientRect();
  const FRAMES = 240;
  let changes = 0;
  puzzle.addEventListener("roundchange", () => changes++);
  const began = performance.mark("@drag").startTime;
  for (let frame = 0; frame < FRAMES; frame++) {
    const clientX = board.x + board.width * (0.5 + 0.2 * Math.cos(frame / 9));
    const clientY = board.y + board.height * (0.5 + 0.2 * Math.sin(frame / 9));
    const move = { clientX, clientY, pointerId: 1, buttons: 1, bubbles: true };
    handle.dispatchEvent(new PointerEvent("pointermove", move));
    await new Promise(requestAnimationFrame);
  }
  return { changed: changes / FRAMES, rate: (1000 * FRAMES) / (performance.now() - began) };
}

/** @param {import("../lib/bench.js").Bench} bench */
export default async function (bench) {
  for (const slowdown of [1, 4]) {
    for (const [name, settings] of DRAGS) {
      const page = await bench.newPage({ slowdown });
      await page.goto(`${bench.site}index.html#mode=explore&seed=11&${settings}`);
      await page.locator(".handle").first().hover({ force: true });
      await page.mouse.down();
      let drag = { changed: 0, rate: 0 };
      const blocks = await longestTasks(page, async () => {
        drag = await page.evaluate(circle);
        if (drag.changed < 0.5) throw new Error(`${name}: the drag did not move anything`);
      });
      const title = `${name}${slowdown > 1 ? `, CPU ÷ ${slowdown}` : ""}`;
      bench.report({
        name: `${title}: longest block`,
        value: blocks.get("drag") ?? NaN,
        unit: "ms",
        atMost: longestBlock(slowdown),
      });
      bench.report({ name: `${title}: frames a second`, value: drag.rate, unit: "/s" });
      await page.close();
    }
  }
}
