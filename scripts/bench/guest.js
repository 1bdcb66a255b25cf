// What the element costs the post that it is in.
import { rounded } from "../lib/bench.js";
import { openPost, PUZZLE, readMeters, readThrough, usage } from "../lib/post.js";

/** @typedef {import("../lib/bench.js").Bench} Bench */

const TEXT = `<p>${"The article goes on. ".repeat(60)}</p>`;
const FAR = `<div style="height:5000px">${TEXT}</div>`;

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
export default async function (bench) {
  for (const measure of [farOffScreen, layoutShift, idleFrames, churn]) await measure(bench);
}
