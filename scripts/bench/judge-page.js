// The Judge tab on a right Semia submission: from Run to verdict, and starts a second.
import { readFileSync } from "node:fs";
import path from "node:path";
import { median, rounded } from "../lib/bench.js";
import { root } from "../lib/run.js";

const source = readFileSync(path.join(root, "core/judge/samples/semia/ac_corner.cpp"), "utf8");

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

/** @param {import("../lib/bench.js").Bench} bench */
export default async function (bench) {
  const page = await bench.newPage();
  await page.goto(`${bench.site}index.html`);
  await page.getByRole("button", { name: "Judge" }).click();
  await page.getByRole("textbox", { name: /C\+\+/ }).fill(source);
  bench.sent.bytes = 0;
  const cold = await judge(page, "Run");
  bench.report({ name: "first Run: download", value: bench.sent.bytes / 1e6, unit: "MB" });

  const warm = [];
  for (let turn = 0; turn < 5; turn++) warm.push(await judge(page, "Run"));
  bench.report({
    name: "Run to verdict, warm",
    value: median(warm.map(({ seconds }) => seconds)),
    unit: "s",
    atMost: 3,
    baseline: `cold, on loopback: ${rounded(cold.seconds)} s`,
  });
  bench.report({
    name: "starts, on the first 256 boards (most try under 100 starts)",
    value: median(warm.map(({ rate }) => rate)),
    unit: "/s",
  });
  const long = await judge(page, "Try ten times as many cases");
  bench.report({
    name: "starts, on ten times as many boards",
    value: long.rate,
    unit: "/s",
    atLeast: 300_000,
    baseline: `an empty wasm instance each: ${rounded(await instancesPerSecond(page))} /s`,
  });
  await page.close();
}
