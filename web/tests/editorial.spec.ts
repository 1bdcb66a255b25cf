import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Locator, Page } from "@playwright/test";
import axe from "axe-core";
import { expanded } from "../../scripts/lib/editorial.js";
import { expect, root, test } from "./fixtures.ts";

const TITLES = { en: "Nine friends, fifteen numbers", ko: "친구 아홉 명, 수 열다섯 개" };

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

const figureOf = (section: Locator) => section.locator("blindfold-puzzle");

const press = (section: Locator, name: string | RegExp) =>
  figureOf(section).getByRole("button", { name }).click();

/** Moves a piece up by the keyboard, ten rows a press. */
async function raise(section: Locator, piece: RegExp, presses: number): Promise<void> {
  for (let done = 0; done < presses; done++) {
    await figureOf(section).getByRole("button", { name: piece }).press("Shift+ArrowUp");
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

  for (const [width, height] of [
    [360, 640],
    [1280, 800],
  ]) {
    test(`at ${width} px the rounds are won as described, and fill their frames`, async ({
      page,
    }) => {
      await page.setViewportSize({ width, height });
      for (const [id, presses] of [
        ["one-friend", ["Find(17)", /^Quadrant 3/]],
        ["two-friends", ["Get(0, 0)", /^Quadrant 2/, /^Quadrant 4/, "Submit"]],
        [
          "beacon",
          [
            ...["Find(17)", /^Quadrant 2/, /26 rows and 26 columns/, "Keep the tile"],
            ...["Get(1, 0)", /^Quadrant 4/, /^Quadrant 1/, "Submit"],
          ],
        ],
      ] as const) {
        const section = await step(page, id);
        for (const name of presses) {
          const frame = await figureOf(section).boundingBox();
          const board = await section.locator("canvas").boundingBox();
          const last = await section.locator(".panel > :visible").last().boundingBox();
          const lowest = Math.max(board.y + board.height, last.y + last.height);
          expect(frame.y + frame.height - lowest).toBeLessThan(30);
          await press(section, name);
        }
        await expect(section.getByRole("status")).toContainText("Accepted");
      }
    });
  }

  test("a phone's first screen has a whole live board", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    for (const lang of ["en", "ko"]) {
      await page.goto(`editorial.html?lang=${lang}`);
      await expect(page.locator("#rules canvas")).toBeInViewport({ ratio: 1 });
    }
  });

  test("a term lights its piece where it now stands, by pointer or by keyboard", async ({
    page,
  }) => {
    const section = await step(page, "wheel");
    const term = (name: string) => section.getByRole("button", { name, exact: true });
    // B is on (22, 60), C on (40, 104) and H on (150, 160). A ring is six cells from its piece.
    await term("B and C").hover();
    await expect(figureOf(section)).toHaveAttribute("highlight", "16 54 28 66, 34 98 46 110");
    await section.getByRole("heading").hover();
    await expect(figureOf(section)).not.toHaveAttribute("highlight");
    await raise(section, /^Friend H/, 2);
    await term("H").focus();
    await expect(figureOf(section)).toHaveAttribute("highlight", "124 154 136 166");

    const rules = await step(page, "rules");
    await rules.getByRole("button", { name: "2", exact: true }).focus();
    await expect(figureOf(rules)).toHaveAttribute("highlight", "96 100 0 199");
    await expect(figureOf(section)).not.toHaveAttribute("highlight");
  });

  test("every term lights something that its figure accepts", async ({ page }) => {
    for (const lang of ["en", "ko"]) {
      await page.goto(`editorial.html?lang=${lang}`);
      await readThrough(page);
      const lit = await page.locator("[data-lights]:visible").evaluateAll(async (terms) => {
        const counts = [];
        for (const term of terms) {
          term.focus();
          const puzzle = term.closest("section").querySelector("blindfold-puzzle");
          await puzzle.ready;
          counts.push(
            [puzzle.snapshot.highlight, term.dataset.lights].map(
              (marks) => marks.split(",").length,
            ),
          );
        }
        return counts;
      });
      expect(lit.length).toBeGreaterThan(20);
      expect(lit.filter(([shown, asked]) => shown !== asked)).toEqual([]);
    }
  });

  test("Semia hops over a friend's row", async ({ page }) => {
    const semia = figureOf(await step(page, "window")).getByRole("button", { name: /^Semia/ });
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

  test("the highest four, their hand and the drawing follow a friend", async ({ page }) => {
    const section = await step(page, "wheel");
    const chosen = section.locator("[aria-current=true]");
    // On A's row, and 27 + 2 · 10 rows above it in the tenth column from the right.
    const dots = () =>
      dotsAt(section, [
        [118, 10],
        [71, 189],
      ]);
    await expect(chosen).toHaveText("BCDE");
    await expect(section.getByText("Hand 1 of 14")).toBeVisible();
    expect(await dots()).toEqual([true, false]);

    await raise(section, /^Friend F/, 2);
    await expect(chosen).toHaveText("BCDF");
    await expect(section.getByText("Hand 1 of 14")).toBeVisible();
    expect(await dots()).toEqual([true, false]);

    await raise(section, /^Friend H/, 14);
    await expect(section.getByRole("img", { name: /highest four are B, C, D, H/ })).toBeVisible();
    await expect(section.getByRole("listitem")).toHaveText([
      "BCDH",
      "BCEH",
      "BDEH",
      "BCFH",
      "BDFH",
    ]);
    await expect(section.getByText("Hand 7 of 14")).toBeVisible();
    expect(await dots()).toEqual([false, true]);
  });

  test("the table counts the subsets and supersets of the hand on show", async ({ page }) => {
    const sets = await (await step(page, "wheel")).getByRole("listitem").allInnerTexts();
    const counts = Array(9).fill(0);
    for (let bits = 0; bits < 256; bits++) {
      const above = [..."BCDEFGHI"].filter((_, at) => (bits >> at) & 1);
      const shared = (set: string) => above.filter((name) => set.includes(name)).length;
      if (sets.some((set) => shared(set) === Math.min(4, above.length))) counts[above.length]++;
    }
    await expect(page.locator(".counts tr + tr td")).toHaveText(counts.map(String));
  });

  test("the wheel holds at 15 numbers and breaks at 14", async ({ page }) => {
    const section = await step(page, "fourteen");
    const caption = figureOf(section).getByRole("status");
    await expect(caption).toContainText("Right on all");
    await section.getByRole("slider").fill("14");
    await expect(caption).toContainText("Wrong on");
  });

  test("both solvers read their Find as described, and win", async ({ page }) => {
    for (const [id, reading] of [
      ["corner", "Semia stands on (89, 116)"],
      ["reading", "the highest two are BD"],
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

test("the submission, as copied, is accepted with 15 numbers", async ({ page, context }, info) => {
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
    message: expect.stringContaining("our best is 15"),
    coverage: { boards: 100, largestNumber: 15 },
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
    await expect(figure.getByRole("button", { name: "Hint" })).toBeVisible();
    await page.getByRole("radio", { name: "한국어" }).check();
    await expect(title(page)).toHaveText(TITLES.ko);
    await expect(figure.getByRole("button", { name: "힌트" })).toBeVisible();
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
    await expect(page.locator("#submission pre")).toContainText("play_semia()");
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
