import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Locator, Page } from "@playwright/test";
import axe from "axe-core";
import { expanded } from "../../scripts/lib/editorial.js";
import { expect, root, test } from "./fixtures.ts";

const TITLES = { en: "Nine friends, sixteen numbers", ko: "친구 아홉 명, 수 열여섯 개" };

const title = (page: Page) => page.getByRole("heading", { level: 1 });

/** The section with that id, once its figure is live. */
async function step(page: Page, id: string): Promise<Locator> {
  const section = page.locator(`section#${id}`);
  const puzzle = section.locator("blindfold-puzzle");
  await puzzle.scrollIntoViewIfNeeded();
  await puzzle.evaluate((element) => element.ready);
  return section;
}

async function readThrough(page: Page): Promise<void> {
  const sections = page.locator("section:has(blindfold-puzzle)");
  for (const id of await sections.evaluateAll((all) => all.map((each) => each.id))) {
    await step(page, id);
  }
}

const press = (section: Locator, name: string | RegExp) =>
  section.getByRole("button", { name }).click();

/** Moves a piece up by the keyboard, ten rows a press. */
async function raise(section: Locator, piece: RegExp, presses: number): Promise<void> {
  for (let done = 0; done < presses; done++) {
    await section.getByRole("button", { name: piece }).press("Shift+ArrowUp");
  }
}

/** Whether the figure has a marker's dot, wider than a cell, on each of these (row, column). */
function dotsAt(section: Locator, cells: number[][]): Promise<boolean[]> {
  return section.locator("blindfold-puzzle").evaluate((element, cells) => {
    // The whole view is 216 cells wide, with the grid in its middle: two pixels a cell.
    const context = Object.assign(document.createElement("canvas"), {
      width: 432,
      height: 432,
    }).getContext("2d");
    element.drawBoard(context, 432);
    return cells.map(([row, column]) => {
      const [red, , blue] = context.getImageData(2 * column + 15, 2 * row + 17, 1, 1).data;
      return blue - red > 80;
    });
  }, cells);
}

test.describe("the figures show what the text says", () => {
  test.beforeEach(({ page }) => page.goto("editorial.html?lang=en"));

  test("one friend is won with Find alone, and three with one Get", async ({ page }) => {
    const one = await step(page, "one-friend");
    await expect(one.getByText("without a single Get")).toBeHidden();
    await press(one, "Find(17)");
    await expect(one.getByRole("status")).toContainText(/up.*left/);
    await press(one, /^Quadrant 3/);
    await press(one, "Submit");
    await expect(one.getByText("without a single Get")).toBeVisible();

    const three = await step(page, "beacon");
    await press(three, "Find(17)");
    await expect(three.getByRole("status")).toContainText(/25 up.*26 right/);
    await press(three, "Get(1, 0)");
    await three.getByRole("combobox", { name: "slot 0" }).selectOption({ index: 1 });
    await press(three, "Place these friends");
    await press(three, /^Quadrant 2/);
    await press(three, "Submit");
    await expect(three.getByText("One cell, two friends")).toBeVisible();
  });

  test("Semia hops over a friend's row", async ({ page }) => {
    const semia = (await step(page, "window")).getByRole("button", { name: /^Semia/ });
    await semia.press("Shift+ArrowDown");
    await semia.press("Shift+ArrowDown");
    await semia.press("ArrowDown");
    await semia.press("ArrowDown");
    await expect(semia).toHaveAccessibleName("Semia is on (118, 84).");
    await semia.press("ArrowDown");
    await expect(semia).toHaveAccessibleName("Semia is on (122, 84).");
  });

  test("each count of friends makes as many regions as it says", async ({ page }) => {
    const section = await step(page, "one-cell");
    for (const count of [2, 3, 4, 9]) {
      await section.getByRole("radio", { name: String(count) }).check();
      const friends = section.getByRole("button", { name: /^Friend/ });
      await expect(friends).toHaveCount(count);
      const cells = await friends.evaluateAll((all) =>
        all.map((each) => each.ariaLabel.match(/\d+/g)),
      );
      const bands = (axis: number) => new Set(cells.map((cell) => cell[axis])).size + 1;
      const answers = (4 ** count).toLocaleString("en");
      await expect(
        section.getByText(`${bands(0) * bands(1)} regions, out of ${answers} possible`),
      ).toBeVisible();
    }
  });

  test("the map comes after the guess, and one start in four is right", async ({ page }) => {
    const section = await step(page, "four-cells");
    await expect(section.getByRole("status")).not.toContainText("Wrong");
    await expect(section.locator(".reply:visible")).toHaveCount(0);
    await section.getByRole("radio", { name: "1/2", exact: true }).check();
    await expect(section.locator(".reply:visible")).toContainText("Worse");
    const tally = await section.getByRole("status").innerText();
    const [wrong, legal] = tally.replaceAll(",", "").match(/\d+/g);
    expect(Number(wrong) / Number(legal)).toBeCloseTo(0.75, 1);
  });

  for (const [id, fewest] of [
    ["corner-23", 24],
    ["beacon-17", 17],
  ] as const) {
    test(`${id} holds at ${fewest} numbers and breaks with one fewer`, async ({ page }) => {
      const section = await step(page, id);
      const caption = section.locator("blindfold-puzzle").getByRole("status");
      await section.getByRole("slider").fill(String(fewest));
      await expect(caption).toContainText("Right on all");
      await section.getByRole("slider").fill(String(fewest - 1));
      await expect(caption).toContainText("Wrong on");
      await raise(section, /^Friend I/, 9);
      await expect(caption).toContainText("Right on all");
    });
  }

  test("the V is visible, follows A, and changes with the highest two", async ({ page }) => {
    const section = await step(page, "chevron");
    // In column 10 the arms are 18 + 3 · 10 rows from A's.
    const arms = (row: number) => [row - 48, row + 48].map((arm) => [arm, 10]);
    expect(await dotsAt(section, [...arms(101), [101, 10]])).toEqual([true, true, false]);
    await raise(section, /^Friend A/, 2);
    expect(await dotsAt(section, arms(81))).toEqual([true, true]);
    await raise(section, /^Friend C/, 6);
    expect(await dotsAt(section, [...arms(81), [81, 10]])).toEqual([false, false, true]);
  });

  test("with C and F the highest, the V is mirrored in A's column", async ({ page }) => {
    const arms = [70 - 48, 70 + 48].map((column) => [10, column]);
    expect(await dotsAt(await step(page, "fifteen"), arms)).toEqual([true, true]);
  });

  test("both solvers read their Find as described, and win", async ({ page }) => {
    for (const [id, reading] of [
      ["corner", "Semia stands on (89, 116), which is slot 2"],
      ["reading", "the highest two are B"],
    ]) {
      const section = await step(page, id);
      const captions: string[] = [];
      while (!captions.at(-1)?.startsWith("Accepted") && captions.length < 12) {
        await press(section, "Step forward");
        captions.push(await section.getByRole("status").innerText());
      }
      expect(captions.join()).toContain(reading);
      expect(captions.at(-1)).toContain("Accepted");
    }
  });
});

test("the submission, as copied, is accepted with 16 numbers", async ({ page, context }, info) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("editorial.html?lang=en");
  await page.getByRole("button", { name: "Copy the code" }).click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  const file = info.outputPath("submission.cpp");
  writeFileSync(file, await page.evaluate(() => navigator.clipboard.readText()));

  const command = path.join(root, "build/native/blindfold");
  const words = ["judge", "semia", file, "--json", "--cases", "100", "--budget", "60"];
  expect(JSON.parse(execFileSync(command, words, { encoding: "utf8" }))).toMatchObject({
    verdict: "AC",
    coverage: { boards: 100, largestNumber: 16 },
  });
});

test("listings are whole functions of the source, and a missing one is an error", async ({
  page,
}) => {
  await page.goto("editorial.html");
  const listings = await page.locator(".listing").all();
  expect(listings.length).toBeGreaterThan(3);
  for (const listing of listings) {
    const source = readFileSync(path.join(root, await listing.locator("figcaption").innerText()));
    const code = await listing.locator("code").textContent();
    for (const part of code.split("\n\n")) expect(String(source)).toContain(part);
    expect(code.split("{").length).toBe(code.split("}").length);
    await expect(listing.locator(".tok-keyword").first()).toBeVisible();
  }
  await expect(expanded("<!-- include ../core/semia/parity.cpp Beacon::gone -->")).rejects.toThrow(
    "Beacon::gone, which core/semia/parity.cpp does not define",
  );
});

test.describe("in a Korean browser with a dark scheme", () => {
  test.use({ locale: "ko-KR", colorScheme: "dark" });

  test("it opens that way, and a link or the switch chooses otherwise", async ({ page }) => {
    await page.goto("editorial.html");
    await expect(title(page)).toHaveText(TITLES.ko);
    await expect(page).toHaveTitle(`${TITLES.ko} · Blindfold`);
    await expect(page.locator("body")).toHaveClass(/dark/);

    await page.goto("editorial.html?lang=en");
    await expect(title(page)).toHaveText(TITLES.en);
    const figure = await step(page, "one-friend");
    await expect(figure.getByRole("button", { name: "Submit" })).toBeVisible();
    await page.getByRole("radio", { name: "한국어" }).check();
    await expect(title(page)).toHaveText(TITLES.ko);
    await expect(figure.getByRole("button", { name: "제출" })).toBeVisible();
    await expect(page).toHaveURL(/lang=ko/);
  });

  test("what was chosen in the playground wins", async ({ page }) => {
    await page.goto("index.html");
    await page.getByRole("button", { name: "English" }).click();
    await page.getByRole("button", { name: "Switch between light and dark" }).click();
    await page.goto("editorial.html");
    await expect(title(page)).toHaveText(TITLES.en);
    await expect(page.locator("body")).not.toHaveClass(/dark/);
  });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("both languages can be read, with the figures described", async ({ page }) => {
    await page.goto("editorial.html");
    await expect(title(page)).toHaveText(TITLES.en);
    await expect(page.getByText("a whole block of starts goes wrong")).toBeVisible();
    const english = await page.locator("main [lang=en]:visible").count();
    await expect(page.locator("main [lang=ko]:visible")).toHaveCount(0);

    await page.getByRole("radio", { name: "한국어" }).check();
    await expect(title(page)).toHaveText(TITLES.ko);
    await expect(page.locator("main [lang=ko]:visible")).toHaveCount(english);
    await expect(page.locator("main [lang=en]:visible")).toHaveCount(0);
    await expect(page.locator("#submission code")).toContainText("play_semia()");
  });
});

for (const [lang, colorScheme, width] of [
  ["en", "light", 1280],
  ["ko", "dark", 360],
] as const) {
  test(`read through in ${lang} at ${width} px, nothing jumps and axe is content`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    // Tall enough for figures to be in the first paint.
    await page.setViewportSize({ width, height: 2400 });
    await page.goto(`editorial.html?lang=${lang}`);
    const height = () => page.evaluate(() => document.body.offsetHeight);
    const before = await height();
    await readThrough(page);
    expect(await height()).toBe(before);
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().map((entry) => entry.toJSON().value);
    });
    expect(shifts).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);

    await page.locator(".guess input").first().check();
    await page.locator("#order summary").click();
    await page.evaluate(axe.source);
    expect(await page.evaluate(async () => (await axe.run()).violations)).toEqual([]);
  });
}
