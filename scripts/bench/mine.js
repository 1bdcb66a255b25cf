// A judged program in Explore: how soon its grid follows a friend, how long the page is held while its
// map fills in, and what recordings cost a post that has none.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { median, rounded } from "../lib/bench.js";
import { openPost, readThrough } from "../lib/post.js";
import { root } from "../lib/run.js";
import { longestBlock, longestTasks } from "../lib/tasks.js";

/** @typedef {import("../lib/bench.js").Bench} Bench */

const WHEEL = path.join(root, "core/semia/editorial/submission.cpp");
const SOURCES = {
  corner: readFileSync(path.join(root, "core/judge/samples/semia/ac_corner.cpp"), "utf8"),
  wheel: readFileSync(WHEEL, "utf8"),
  // The worst for a recording: no pattern in the grid, and another answer from nearly every start.
  noise: `#include <bits/stdc++.h>
using namespace std;
pair<int, int> Find(int); int Get(int, int);
vector<vector<int>> play_spirit(vector<pair<int, int>>& friends) {
  mt19937 random(friends[0].first);
  vector<vector<int>> grid(200, vector<int>(200));
  for (auto& row : grid) for (int& cell : row) cell = 1 + random() % 24;
  return grid;
}
vector<int> play_semia() {
  int code = Find(24).first + 99;
  for (int at = 0; at < 4; at++) code = code * 24 + Get(at / 2, at % 2);
  vector<int> answer;
  for (; answer.size() < 9; code /= 4) answer.push_back(1 + code % 4);
  return answer;
}`,
};

/** Runs in the page. Moves a friend to and fro, and times the frames that show the grid and the whole map. */
async function nudges() {
  const puzzle = /** @type {HTMLElement & {snapshot: {src: string}}} */ (
    document.querySelector("blindfold-puzzle")
  );
  const shadow = /** @type {ShadowRoot} */ (puzzle.shadowRoot);
  const times = [];
  performance.mark("@nudge");
  for (let turn = 0; turn < 15; turn++) {
    const { src } = puzzle.snapshot;
    const key = turn % 2 ? "ArrowUp" : "ArrowDown";
    const began = performance.now();
    shadow.querySelector(".handle")?.dispatchEvent(new KeyboardEvent("keydown", { key }));
    const until = async (/** @type {() => unknown} */ done) => {
      do await new Promise(requestAnimationFrame);
      while (!done());
      return performance.now() - began;
    };
    const grid = await until(() => puzzle.snapshot.src !== src);
    const map = await until(() =>
      shadow.querySelector(".caption")?.textContent.includes(" starts."),
    );
    times.push({ grid, map });
  }
  return times;
}

/** @param {Bench} bench */
async function laboratory(bench) {
  for (const [name, source] of Object.entries(SOURCES)) {
    const page = await bench.newPage();
    const press = (label = "") =>
      page.getByRole("button", { name: label, exact: true }).click({ timeout: 120_000 });
    await page.goto(`${bench.site}index.html#seed=1`);
    await press("Judge");
    await page.getByRole("textbox", { name: /^Your/ }).fill(source);
    for (const label of ["Run", name === "noise" ? "Watch it fail" : "Watch it work", "Explore"])
      await press(label);
    await page.getByText(/ starts\./).waitFor();
    for (const rate of [1, 4]) {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate });
      /** @type {{grid: number, map: number}[]} */
      let times = [];
      const blocks = await longestTasks(page, async () => {
        times = await page.evaluate(nudges);
      });
      const title = `${name}${rate > 1 ? `, CPU ÷ ${rate}` : ""}`;
      bench.report({
        name: `${title}: from a friend's move to the new grid`,
        value: median(times.map(({ grid }) => grid)),
        unit: "ms",
        atMost: rate > 1 ? undefined : 100,
        baseline: `to the whole map: ${rounded(median(times.map(({ map }) => map)))} ms`,
      });
      bench.report({
        name: `${title}: longest block`,
        value: blocks.get("nudge") ?? NaN,
        unit: "ms",
        atMost: longestBlock(rate),
      });
    }
    await page.close();
  }
}

/** @param {Bench} bench */
async function inAPost(bench) {
  const words = ["record", "semia", WHEEL];
  const text = execFileSync(bench.command, words, { encoding: "utf8" });
  bench.pages.set("/mine.blindfold", text);
  const baseline = `as text: ${rounded(text.length / 1000)} KB`;
  bench.report({
    name: "wheel's recording, gzipped",
    value: gzipSync(text).length / 1000,
    unit: "KB",
    atMost: 30,
    baseline,
  });

  const download = async (/** @type {string} */ attribute) => {
    bench.sent.bytes = 0;
    const page = await openPost(
      bench,
      `<blindfold-puzzle mode="watch" ${attribute}></blindfold-puzzle>`,
    );
    await readThrough(page);
    const files = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    await page.close();
    return {
      kilobytes: rounded(bench.sent.bytes / 1000),
      full: files.filter((file) => /-full-|recording|worker/.test(file)).length,
    };
  };
  const [plain, recorded] = [await download('seed="7"'), await download('src="mine.blindfold"')];
  bench.report({
    name: `files that read recordings, in a post with none (${plain.kilobytes} KB)`,
    value: plain.full,
    unit: "",
    atMost: 0,
    baseline: `with src: ${recorded.full} (${recorded.kilobytes} KB)`,
  });
}

/** @param {Bench} bench */
export default async function (bench) {
  await laboratory(bench);
  await inAPost(bench);
}
