// The element's methods and events, autoplay, and its looks.
import type { Page } from "@playwright/test";
import { expect, ready, test } from "./fixtures.ts";

/** The one friend is below and to the right of Semia: quadrant 1. */
const ONE_FRIEND = 'friends="1" input="50 50\n150 150"';

const boardColour = (page: Page) =>
  page
    .locator("canvas")
    .evaluate((canvas) => [...canvas.getContext("2d").getImageData(0, 0, 1, 1).data].join());

test("a round is played by move, and its verdict bubbles once", async ({ page, post }) => {
  await post(`<blindfold-puzzle ${ONE_FRIEND}></blindfold-puzzle>`);
  const heard = await (await ready(page)).evaluate((element) => {
    const heard = [];
    document.addEventListener("roundmove", ({ detail }) => heard.push(detail.move));
    document.addEventListener("verdict", ({ detail }) => heard.push(detail.verdict));
    heard.push(element.move("answer 1"));
    element.seek(0);
    element.seek(1);
    return heard;
  });
  expect(heard).toEqual(["answer 1", "AC", "AC"]);
});

test("text that is no move, or comes after the verdict, throws and spends nothing", async ({
  page,
  post,
}) => {
  await post('<blindfold-puzzle mode="watch"></blindfold-puzzle>');
  const puzzle = await ready(page);
  const move = (text: string) => puzzle.evaluate((element, text) => element.move(text), text);
  const state = () => puzzle.evaluate((element) => [element.mode, element.state]);
  const fresh = await state();
  await expect(move("jump")).rejects.toThrow("“jump” is not a move");
  expect(await state()).toEqual(fresh);
  expect(await move("find 17")).toMatch(/^-?\d+ -?\d+$/);
  expect(await move("find 17")).toBe("WA");
  const lost = await state();
  await expect(move("get 0 1")).rejects.toThrow("over");
  expect(await state()).toEqual(lost);
});

test("seek looks back without refunding, and a control then leads to the present", async ({
  page,
  post,
}) => {
  await post("<blindfold-puzzle></blindfold-puzzle>");
  const puzzle = await ready(page);
  const [fresh, found, back] = await puzzle.evaluate((element) => [
    element.state,
    element.move("find 17") && element.state,
    element.seek(0) ?? element.state,
  ]);
  expect(back).toBe(fresh);
  await page.getByRole("button", { name: /^Find/ }).click();
  await expect(puzzle).toHaveJSProperty("state", found);
});

test("play runs the solver to its verdict, and pause holds it", async ({ page, post }) => {
  await page.clock.install();
  await post("<blindfold-puzzle></blindfold-puzzle>");
  const puzzle = await ready(page);
  await puzzle.evaluate((element) => element.play());
  await page.clock.fastForward(2000);
  await puzzle.evaluate((element) => element.pause());
  const step = await page.getByRole("slider").inputValue();
  expect(Number(step)).toBeGreaterThan(0);
  await page.clock.fastForward(60_000);
  await expect(page.getByRole("slider")).toHaveValue(step);
  await puzzle.evaluate((element) => element.play());
  await page.clock.runFor(40_000);
  await expect(page.getByRole("status")).toContainText("Accepted");
});

/** Waits until the element knows where it is on the screen. Observers report in the order they were made. */
const noticed = (page: Page) =>
  page
    .locator("blindfold-puzzle")
    .evaluate(
      (element) =>
        new Promise((resolve) => new IntersectionObserver(() => resolve(true)).observe(element)),
    );

const BELOW = `<div style="height:900px"></div><blindfold-puzzle mode="watch" autoplay></blindfold-puzzle>`;

test("autoplay starts in view, waits out of view, and respects a pause", async ({ page, post }) => {
  await page.clock.install();
  await post(BELOW);
  const puzzle = await ready(page);
  const pause = page.getByRole("button", { name: "Pause" });
  await expect(pause).toHaveCount(0);
  await puzzle.scrollIntoViewIfNeeded();
  await expect(pause).toBeVisible();
  await page.evaluate(() => scrollTo(0, 0));
  await noticed(page);
  const step = await page.getByRole("slider").inputValue();
  await page.clock.fastForward(60_000);
  await expect(page.getByRole("slider")).toHaveValue(step);
  await pause.click();
  await puzzle.evaluate((element) => Object.assign(element, { theme: "dark" }).ready);
  await expect(pause).toHaveCount(0);
});

test("with reduced motion, autoplay waits for the reader", async ({ page, post }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await post(BELOW);
  await (await ready(page)).scrollIntoViewIfNeeded();
  await noticed(page);
  await expect(page.getByRole("button", { name: "Run", exact: true })).toBeVisible();
});

test("a bare figure has no toolbar, and shows the layer it is given", async ({ page, post }) => {
  await post(
    '<blindfold-puzzle mode="explore" layer="regions" controls="none"></blindfold-puzzle>',
  );
  await ready(page);
  await expect(page.locator("button:not(.spot):visible, select")).toHaveCount(0);
  await expect(page.locator(".panel")).toContainText(/region/i);
});

test("it follows the page's colours however they change, unless given a theme", async ({
  page,
  post,
}) => {
  const head =
    "<style>@media (prefers-color-scheme: dark) { body { color: oklch(0.9 0 0) } }</style>";
  await post("<blindfold-puzzle></blindfold-puzzle>", { head });
  const puzzle = await ready(page);
  const frame = page.locator(".frame");
  await expect(frame).toHaveCSS("color-scheme", "light");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(frame).toHaveCSS("color-scheme", "dark");
  await page.addStyleTag({ content: "main { color: #111 }" });
  await expect(frame).toHaveCSS("color-scheme", "light");
  await puzzle.evaluate((element) => element.setAttribute("theme", "dark"));
  await expect(frame).toHaveCSS("color-scheme", "dark");
});

test("custom properties recolour the board at any time", async ({ page, post }) => {
  await post('<blindfold-puzzle mode="watch"></blindfold-puzzle>');
  await ready(page);
  await expect.poll(() => boardColour(page)).toMatch(/,255$/);
  await page.addStyleTag({ content: "main { --blindfold-board: rgb(1, 2, 3) }" });
  await expect.poll(() => boardColour(page)).toBe("1,2,3,255");
});

test("drawBoard gives the finished picture at once, where the page works it out over frames", async ({
  page,
  post,
}) => {
  await post('<blindfold-puzzle puzzle="bullseye" level="3" seed="7"></blindfold-puzzle>');
  const puzzle = await ready(page);
  await puzzle.evaluate((element) => Object.assign(element, { mode: "explore" }).ready);
  const picture = (change) =>
    puzzle.evaluate((element, change) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 300, height: 300 });
      Object.assign(element, change).drawBoard(canvas.getContext("2d"), 300);
      return canvas.toDataURL();
    }, change);
  const atOnce = await picture({ seed: 8 });
  await picture({ seed: 9 });
  await puzzle.evaluate((element) => Object.assign(element, { seed: 8 }).ready);
  await expect(page.locator("canvas")).toHaveAccessibleName(/CENTER/);
  expect(await picture({})).toBe(atOnce);
});
