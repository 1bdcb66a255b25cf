import { expect, ready, test } from "./fixtures.ts";

const state = (puzzle) => puzzle.evaluate((element) => element.state);
const find = (page) => page.getByRole("button", { name: "Find(17)" }).click();

test("a reload keeps the round, and moves add nothing to the history", async ({ page }) => {
  await page.goto("index.html#seed=7");
  const puzzle = await ready(page);
  const entries = await page.evaluate(() => history.length);
  await find(page);
  await puzzle.evaluate((element) => element.move("get 0 1"));
  const before = await state(puzzle);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  expect(await state(await ready(page))).toBe(before);
  await expect(page.locator("canvas")).toHaveAccessibleName(/nearest 17.*Get\(0, 1\) gave/);
});

test("a copied link opens Watch on the same step, and Explore on the same layer", async ({
  page,
}) => {
  await page.goto("index.html#seed=7&mode=watch&strategy=corner");
  await page.getByRole("slider", { name: "Step" }).fill("3");
  await page.waitForURL(/step=3/);
  const sentence = await page.locator(".caption").innerText();
  await page.reload();
  await expect(page.locator(".caption")).toHaveText(sentence);

  await page.getByRole("button", { name: "Explore" }).click();
  await page.getByRole("combobox", { name: "Layer" }).selectOption("Slots");
  await page.getByRole("slider", { name: "Numbers" }).fill("9");
  await page.getByRole("button", { name: /^Friend A/ }).press("ArrowUp");
  const edited = await state(await ready(page));
  await page.waitForURL((url) => url.hash.includes(edited));
  await page.reload();
  expect(await state(await ready(page))).toBe(edited);
  await expect(page.getByText("A cell's slot says")).toBeVisible();
});

test("a link that was cut short says so, and the round in progress stays", async ({ page }) => {
  await page.goto("index.html#seed=7");
  const puzzle = await ready(page);
  await find(page);
  const before = await state(puzzle);
  await page.evaluate((code) => location.assign(`#mode=watch&state=${code.slice(0, -9)}`), before);
  await expect(page.getByRole("alert")).toContainText("cut short");
  expect(await state(puzzle)).toBe(before);
  await page.waitForURL((url) => url.hash.includes(before));
  await puzzle.evaluate((element) => element.move("get 0 1"));
  await page.reload();
  await expect(page.locator("canvas")).toHaveAccessibleName(/nearest 17.*Get\(0, 1\) gave/);
});

test("a damaged link on a first visit names the cause, and deals a round", async ({ page }) => {
  await page.goto("index.html#state=semia.2.abc");
  await expect(page.getByRole("alert")).toContainText("from a newer Blindfold");
  await find(page);
  await expect(page.locator(".caption")).toContainText("The nearest 17");
});

test("another puzzle, language or theme costs nobody their round", async ({ page }) => {
  await page.goto("index.html#seed=7");
  const puzzle = await ready(page);
  await find(page);
  const before = await state(puzzle);
  await page.getByRole("button", { name: "Expogo" }).click();
  await page.waitForURL(/puzzle=expogo/);
  await page.getByRole("button", { name: "Semia" }).click();
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await page.getByRole("button", { name: "한국어" }).click();
  await expect(page.locator(".caption")).toContainText("가장 가까운 17");
  await expect(page.locator(".frame")).toHaveClass(/dark/);
  expect(await state(puzzle)).toBe(before);
});

test("a link's language survives a reload", async ({ page }) => {
  await page.goto("index.html?lang=ko");
  await page.waitForURL(/state=/);
  await page.reload();
  await expect(page.locator(".caption")).toContainText(/[가-힣]/);
});

test("progress that was stored as format version 1 opens whole", async ({ page }) => {
  const stored = '{"version":1,"levels":{"semia":5,"tag":2},"lang":"ko","theme":"dark"}';
  await page.addInitScript((text) => localStorage.setItem("blindfold.progress", text), stored);
  await page.goto("index.html");
  await page.getByRole("button", { name: "건너뛰기" }).click();
  await expect(page.locator(".caption")).toContainText("다섯 명");
  await expect(page.locator("body")).toHaveClass(/dark/);
  await page.getByRole("button", { name: "5", exact: true }).click();
  const saved = await page.evaluate(() => JSON.parse(localStorage.getItem("blindfold.progress")));
  expect(saved).toMatchObject({
    version: 1,
    levels: { semia: 9, tag: 2 },
    lang: "ko",
    theme: "dark",
  });
});

const storages = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  "filled with nonsense": () =>
    localStorage.setItem("blindfold.progress", '{"levels":{"semia":"x"},"lang":7}'),
};
for (const [name, spoil] of Object.entries(storages)) {
  test(`storage that is ${name} does not stop play`, async ({ page }) => {
    await page.addInitScript(spoil);
    await page.goto("index.html#puzzle=semia&mode=play");
    await find(page);
    await expect(page.locator(".caption")).toContainText("The nearest 17");
  });
}
