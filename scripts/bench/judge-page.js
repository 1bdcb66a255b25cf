// The Judge tab on right solutions: its downloads, from Run to verdict, and starts a second.
import { readFileSync } from "node:fs";
import path from "node:path";
import { median, rounded } from "../lib/bench.js";
import { root } from "../lib/run.js";

/** Megabytes of the C++ download in version 1.0.0. */
const RELEASED_DOWNLOAD = 44.4;

/**
 * A page with one of the samples in its editor.
 * @param {import("../lib/bench.js").Bench} bench
 * @param {string} puzzle
 * @param {string} name
 */
async function pageWith(bench, puzzle, name) {
  const page = await bench.newPage();
  await page.goto(`${bench.site}index.html#puzzle=${puzzle}`);
  await page.waitForURL(new RegExp(`state=${puzzle}`));
  await page.getByRole("button", { name: "Judge" }).click();
  const source = readFileSync(path.join(root, "core/judge/samples", puzzle, name), "utf8");
  await page.getByRole("textbox", { name: /^Your/ }).fill(source);
  return page;
}

/**
 * Presses a button, and waits for AC. The time is taken in the page.
 * @param {import("@playwright/test").Page} page
 * @param {string} name
 */
async function judge(page, name) {
  const seconds = await page
    .getByRole("button", { name, exact: true })
    .evaluate(async (/** @type {HTMLElement} */ button) => {
      const began = performance.now();
      button.click();
      while (!document.querySelector(".result h2")) await new Promise((go) => setTimeout(go, 10));
      return (performance.now() - began) / 1000;
    });
  const text = await page.locator(".result").innerText();
  if (!text.startsWith("AC")) throw new Error(text);
  const starts = Number(text.match(/Starts: ([\d,]+)/)?.[1]?.replaceAll(",", ""));
  return { seconds, rate: starts / Number(text.match(/Judged in ([\d.]+) s/)?.[1]) };
}

/**
 * The plain way to give a start fresh memory, with no referee at all.
 * @param {import("@playwright/test").Page} page
 */
function instancesPerSecond(page) {
  return page.evaluate(() => {
    // (module (memory 4))
    const module = new WebAssembly.Module(
      Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 5, 3, 1, 0, 4),
    );
    const count = 1000;
    const began = performance.now();
    for (let start = 0; start < count; start++) new WebAssembly.Instance(module);
    return (count * 1000) / (performance.now() - began);
  });
}

/**
 * Runs once cold and five times warm.
 * @param {import("../lib/bench.js").Bench} bench
 * @param {import("@playwright/test").Page} page
 * @param {{language: string, megabytes?: number, seconds: number}} targets
 */
async function runs(bench, page, { language, megabytes, seconds }) {
  bench.sent.bytes = 0;
  const cold = await judge(page, "Run");
  bench.report({
    name: `${language}: first Run's download`,
    value: bench.sent.bytes / 1e6,
    unit: "MB",
    atMost: megabytes,
  });
  const warm = [];
  for (let turn = 0; turn < 5; turn++) warm.push(await judge(page, "Run"));
  bench.report({
    name: `${language}: Run to verdict, warm`,
    value: median(warm.map((run) => run.seconds)),
    unit: "s",
    atMost: seconds,
    baseline: `cold, on loopback: ${rounded(cold.seconds)} s`,
  });
  return warm;
}

/** @param {import("../lib/bench.js").Bench} bench */
export default async function (bench) {
  const page = await pageWith(bench, "semia", "ac_corner.cpp");
  const targets = { language: "C++, Semia", megabytes: RELEASED_DOWNLOAD, seconds: 3 };
  const warm = await runs(bench, page, targets);
  const long = await judge(page, "Try ten times as many cases");
  const instances = await instancesPerSecond(page);
  for (const [name, value] of Object.entries({
    "starts, on the default boards": median(warm.map(({ rate }) => rate)),
    "starts, on ten times as many": long.rate,
  })) {
    const baseline = `a new wasm instance for each: ${rounded(instances)} /s`;
    bench.report({ name, value, unit: "/s", atLeast: 100 * instances, baseline });
  }
  await page.close();

  const python = await pageWith(bench, "bullseye", "ac_input_flushes.py");
  await runs(bench, python, { language: "Python, Bullseye", seconds: 10 });
  await python.close();
}
