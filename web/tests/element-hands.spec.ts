// What players of similar products have stumbled on.
import { expect, ready, test } from "./fixtures.ts";

/** Semia is on (50, 50), so A is in quadrant 1 and B in quadrant 2. */
const TWO_FRIENDS =
  '<blindfold-puzzle friends="2" input="50 50  150 150  10 150"></blindfold-puzzle>';

test("without colours, what is chosen, placed and wrong can still be read", async ({
  page,
  post,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  await post(TWO_FRIENDS);
  await ready(page);
  await page.getByRole("button", { name: "Play unguided" }).click();
  await page.getByRole("button", { name: "Find(1)" }).waitFor();
  const [first, second] = await page.locator(".friend").all();
  await expect(first).toHaveCSS("text-decoration-line", "underline");
  await expect(second).toHaveCSS("text-decoration-line", "none");
  await page.getByRole("button", { name: /^Quadrant 1/i }).click();
  await page.getByRole("button", { name: /^Quadrant 3/i }).click();
  await expect(page.locator(".friend")).toHaveText([/A↘/, /B↖/]);
  await page.getByRole("button", { name: "Submit" }).click();
  await expect(page.getByRole("status")).toContainText("Wrong answer");
  await expect(page.locator(".chips .wrong")).toHaveText(/B\s+✗\s+✓/);
});

test("once every friend is placed, the caption and a button lead to submitting", async ({
  page,
  post,
}) => {
  await post(TWO_FRIENDS);
  await ready(page);
  await page.getByRole("button", { name: "Play unguided" }).click();
  const submit = page.getByRole("button", { name: "Submit" });
  await page.getByRole("button", { name: /^Quadrant 1/i }).click();
  await expect(submit).toHaveCount(0);
  await page.getByRole("button", { name: /^Quadrant 2/i }).click();
  await expect(page.getByRole("status")).toContainText(/submit/i);
  await expect(submit).toBeEnabled();
  await expect(submit).toBeInViewport();
});

test("a share code of format version 1 opens the same puzzle", async ({ page, post }) => {
  await post('<blindfold-puzzle state="semia.1.kaC3C304Q9Q9kQ92y1i02ttKu"></blindfold-puzzle>');
  const puzzle = await ready(page);
  await expect(page.locator("canvas")).toHaveAccessibleName(/Get\(0, 1\) gave/);
  const replies = await puzzle.evaluate((element) => [
    element.move("find 17"),
    element.move("answer 1 2"),
  ]);
  expect(replies).toEqual(["100 100", "AC"]);
});
