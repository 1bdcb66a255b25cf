// embed.html in the frames of a post on another origin.
import axe from "axe-core";
import { puzzleNames } from "../puzzles.ts";
import { expect, ready, test } from "./fixtures.ts";

const SIZES = [
  [360, 640],
  [680, 480],
  [600, 400],
  [320, 480],
  [500, 500],
  [1040, 700],
];

const iframe = (url: string) =>
  `<iframe title="Puzzle" sandbox="allow-scripts" src="${url}" style="border:0;position:fixed;top:0;left:0;width:680px;height:480px"></iframe>`;

/** Runs in the frame: what overflows or lies outside it, in each mode. */
async function misfits(element: HTMLElement): Promise<string[]> {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const found = [];
  for (const mode of ["play", "watch", "explore"]) {
    element.mode = mode;
    element.seek(3);
    for (const box of [
      document.documentElement,
      ...element.shadowRoot.querySelectorAll(".panel, .caption"),
    ]) {
      if (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth) {
        found.push(`${mode}: ${box.className || "the page"} overflows`);
      }
    }
    for (const control of element.shadowRoot.querySelectorAll(
      "button:not(.spot), select, input, canvas",
    )) {
      const { left, top, right, bottom } = control.getBoundingClientRect();
      const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      if (control.checkVisibility() && !inside)
        found.push(`${mode}: ${control.outerHTML} is cut off`);
    }
  }
  return found;
}

for (const name of puzzleNames) {
  test(`${name}: fits a sandboxed frame of any usual size`, async ({ page, post, site }) => {
    await post(iframe(`${site}embed.html?puzzle=${name}&seed=7`));
    const frame = page.frameLocator("iframe");
    await expect(frame.locator("canvas")).toBeVisible();
    for (const [width, height] of SIZES) {
      const style = { width: `${width}px`, height: `${height}px` };
      await page
        .locator("iframe")
        .evaluate((each, style) => void Object.assign(each.style, style), style);
      await expect(frame.locator(".frame")).toBeVisible();
      await expect
        .poll(() => frame.locator("body").evaluate(() => [innerWidth, innerHeight]))
        .toEqual([width, height]);
      expect
        .soft(await frame.locator("blindfold-puzzle").evaluate(misfits), `${width} × ${height}`)
        .toEqual([]);
    }
  });
}

test("a round is won by clicks in a small sandboxed frame", async ({ page, post, site }) => {
  const query = new URLSearchParams({ friends: "1", input: "50 50\n150 150" });
  await post(iframe(`${site}embed.html?${query}`).replace("680px", "320px"));
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Find(17)" }).click();
  await frame.getByRole("button", { name: /^Quadrant 1/i }).click();
  await expect(frame.getByRole("status")).toContainText("Accepted");
});

test("the URL's parameters are the attributes, and axe finds nothing", async ({ page }) => {
  await page.goto("embed.html?mode=watch&strategy=corner&autoplay=false#lang=ko");
  const read = await (await ready(page)).evaluate(({ mode, numbers, autoplay }) => [
    mode,
    numbers,
    autoplay,
  ]);
  expect(read).toEqual(["watch", "24", false]);
  await expect(page.getByRole("status")).toHaveText(/[가-힣]/);
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await axe.run()).violations)).toEqual([]);
});

test("markup in the URL stays text", async ({ page }) => {
  for (const name of ["puzzle", "state", "input", "seed", "lang", "strategy"]) {
    await page.goto(`embed.html?${name}=${encodeURIComponent("<img/src=x>")}`);
    await expect(page.getByRole("alert")).toContainText("<img/src=x>");
    await expect(page.locator("img")).toHaveCount(0);
  }
});
