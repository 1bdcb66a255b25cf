import type { Locator, Page } from "@playwright/test";
import { expect, ready, test } from "./fixtures.ts";
import { expectReservedHeight } from "./height.ts";

/** The contest's example, which scores 1 and then 4. */
const EXAMPLE = "5 3 1 2\n2 4 1\n1 4 2\n4 2 1\n2 4\n";

async function open(page: Page, mode = "play", input = EXAMPLE) {
  await page.goto("about:blank");
  await page.goto(`index.html#puzzle=tag&mode=${mode}&input=${encodeURIComponent(input)}`);
  return ready(page);
}

const caption = (puzzle: Locator) => puzzle.locator(".caption");

async function press(puzzle: Locator, ...names: string[]) {
  for (const name of names) await puzzle.getByRole("button", { name }).first().click();
}

async function paste(puzzle: Locator, text: string) {
  await puzzle.page().context().grantPermissions(["clipboard-write"]);
  await puzzle.evaluate((_, value) => navigator.clipboard.writeText(value), text);
  await puzzle.getByRole("textbox").selectText();
  await puzzle.getByRole("textbox").press("ControlOrMeta+V");
}

/** Where a cell of a 5 × 5 grid is on the page. */
async function cell(puzzle: Locator, row: number, column: number): Promise<[number, number]> {
  const box = (await puzzle.locator("canvas").boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  const side = Math.min(box.width, box.height) / 5.65;
  return [box.x + box.width / 2 + (column - 3) * side, box.y + box.height / 2 + (row - 3) * side];
}

test("clicks lose a round, and after an undo win it", async ({ page }) => {
  const puzzle = await open(page);
  await press(puzzle, "Look left", "Hint");
  await expect(caption(puzzle)).toContainText("You left the spiral in turn 1");
  await press(puzzle, "Look left");
  await expect(caption(puzzle)).toHaveText(/Wrong answer.*0 falls short of the spiral's 5/);
  await press(puzzle, "Undo", "Undo", "Hint");
  await expect(caption(puzzle)).toContainText("The spiral looks right");
  await press(puzzle, "Look right");
  await page.mouse.click(...(await cell(puzzle, 4, 4)));
  await expect(caption(puzzle)).toHaveText(/Accepted!.*5 matches/);
});

test("the keyboard alone wins and loses, and cannot face off the grid", async ({ page }) => {
  let puzzle = await open(page);
  await expect(puzzle.getByRole("img")).toHaveAccessibleName(
    /seeker is on \(3,\s3\), facing up.*Runner 2 on \(1,\s4\), facing down.*Trees near her: \(2,\s4\)/,
  );
  await puzzle.locator("canvas").press("ArrowRight");
  await expect(caption(puzzle)).toHaveText(/She catches 1.*Trees hide 1.*steps to \(2,\s4\)/);
  for (const key of ["Tab", "ArrowDown"]) await page.keyboard.press(key);
  await expect(caption(puzzle)).toContainText("Accepted!");
  await page.keyboard.press("Tab");
  await expect(puzzle.getByRole("button", { name: "Next level" })).toBeFocused();

  puzzle = await open(page);
  await puzzle.getByRole("button", { name: "Look up" }).press("Enter");
  await page.keyboard.press("ArrowUp");
  await expect(caption(puzzle)).toHaveText("She may not face off the grid.");
  await page.keyboard.press("ArrowLeft");
  await expect(caption(puzzle)).toContainText("Wrong answer");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 900 } });

  test("taps on the pad and on the board win a round", async ({ page }) => {
    const puzzle = await open(page);
    await puzzle.getByRole("button", { name: "Look right" }).tap();
    await page.touchscreen.tap(...(await cell(puzzle, 3, 4)));
    await expect(caption(puzzle)).toContainText("Accepted!");
  });
});

test("move gives the score so far, and a share code keeps the round", async ({ page, post }) => {
  let puzzle = await open(page);
  const move = (text: string) => puzzle.evaluate((element, text) => element.move(text), text);
  expect(await move("right")).toBe("1");
  await expect(move("N")).rejects.toThrow("up, right, down or left");
  await page.reload();
  const state = await (await ready(page)).evaluate((element) => element.state);
  await post(`<blindfold-puzzle puzzle="tag" state="${state}"></blindfold-puzzle>`);
  puzzle = await ready(page);
  expect(await puzzle.evaluate((element) => element.state)).toBe(state);
  expect(await move("down")).toBe("5");
});

test("Watch steps through a turn's phases, and copies the table", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const puzzle = await open(page, "watch");
  await expect(caption(puzzle)).toContainText("The answer is 5.");
  for (const said of [
    "Turn 1, phase 1. Runners close enough to move: 3.",
    "Turn 1, phase 2. The seeker steps to (2, 3). It is a corner, so she turns at once to face right.",
    "Turn 1, phase 3. She catches 1, for 1 × 1: the score is 1. Trees hide 1.",
  ]) {
    await press(puzzle, "Step forward");
    await expect(caption(puzzle)).toHaveText(said);
  }
  await page.mouse.click(...(await cell(puzzle, 2, 4)));
  await expect(caption(puzzle)).toHaveText(/Runner 2 .*moved, hidden\. A tree/);
  await puzzle.getByRole("cell", { name: "↓" }).click();
  await expect(puzzle.getByText("She catches 2, for 2 × 2")).toBeVisible();
  await press(puzzle, "Runners");
  await expect(puzzle.getByRole("listitem")).toHaveText([/Runner 2.*caught/, /Runner 3.*caught/]);
  await press(puzzle, "Copy the score table");
  await expect(caption(puzzle)).toContainText("Copied.");
  const table = await page.evaluate(() => navigator.clipboard.readText());
  expect(table.split("\n").slice(1, 3)).toEqual([
    "1\t2\t3\tright\t3\t1\t1\t1\t1",
    "2\t2\t4\tdown\t2\t2\t0\t4\t5",
  ]);
});

test("Watch takes a pasted input, and a bad one names its line and keeps the round", async ({
  page,
}) => {
  const puzzle = await open(page, "watch");
  await puzzle.getByText("Contest input").click();
  await paste(puzzle, "\ufeff5 3 1 1\r\n2\t4 1\r\n\r\n1 4 2\r\n4 2 1\r\n2 4");
  await press(puzzle, "Use this input");
  await expect(caption(puzzle)).toContainText("The answer is 1.");
  await paste(puzzle, "5 2 0 1\n2 4 1\n2 4 2\n");
  await press(puzzle, "Use this input");
  await expect(puzzle.getByRole("alert")).toContainText("Line 3: the runner of line 2");
  await expect(caption(puzzle)).toContainText("The answer is 1.");

  // In a forest on every cell, nobody is ever caught.
  const cells = Array.from(
    { length: 99 * 99 },
    (_, at) => `${Math.floor(at / 99) + 1} ${(at % 99) + 1}`,
  );
  const runners = cells.filter((each) => each !== "50 50").map((each) => `${each} 1`);
  await paste(puzzle, ["99 9800 9801 100", ...runners, ...cells].join("\n"));
  await expect(caption(puzzle)).toContainText("The answer is 0.");
  await expect(puzzle.getByText("too long to show")).toBeVisible();
  await press(puzzle, "Step forward", "Show everything");
  await expect(caption(puzzle)).toContainText("close enough to move: 24. Blocked by her: 1.");
  await puzzle.getByRole("slider").press("End");
  await expect(puzzle.getByRole("img")).toHaveAccessibleName(
    /Runners: 9,800\..*The seeker is on \(55,\s55\)/,
  );
});

test("Watch replays recorded moves, up to one that faces off the grid", async ({ page, post }) => {
  const state = await (await open(page)).evaluate((element) => {
    for (const move of ["up", "up"]) element.move(move);
    return element.state;
  });
  await post(`<blindfold-puzzle puzzle="tag" mode="watch" state="${state}"></blindfold-puzzle>`);
  const puzzle = await ready(page);
  await expect(caption(puzzle)).toHaveText(/Wrong answer.*On \(1, 3\) the seeker would face off/);
  await puzzle.getByRole("slider").fill("2");
  await expect(caption(puzzle)).toHaveText(
    "Turn 1, phase 2. The seeker steps to (2, 3). She faces up.",
  );
  await puzzle.getByLabel("Strategy").selectOption("spiral");
  await expect(caption(puzzle)).toContainText("The answer is 5.");
});

test("in Explore the score follows taps and drags, and Play gets the new case", async ({
  page,
}) => {
  const puzzle = await open(page, "explore");
  await page.mouse.click(...(await cell(puzzle, 3, 3)));
  await expect(caption(puzzle)).toContainText("no runner can");
  await page.mouse.move(...(await cell(puzzle, 4, 2)));
  await page.mouse.down();
  await page.mouse.move(...(await cell(puzzle, 5, 1)), { steps: 3 });
  await page.mouse.up();
  await expect(caption(puzzle)).toContainText("scores 3, catching 2 of 3");
  await press(puzzle, "Trees");
  await page.mouse.click(...(await cell(puzzle, 2, 4)));
  await expect(caption(puzzle)).toContainText("scores 2, catching 2 of 3");
  await press(puzzle, "Play this board");
  await expect(caption(puzzle)).toContainText("the spiral's score of 2");
});

test("Explore edits by keyboard, and a grid that shrinks and grows loses nobody", async ({
  page,
}) => {
  const puzzle = await open(page, "explore", "7 1 0 1\n7 7 1\n");
  await puzzle.locator("canvas").focus();
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(caption(puzzle)).toHaveText(/scores 1, .*Runner 2 on \(3,\s5\), facing right/);
  await puzzle.getByRole("button", { name: "Runner 2" }).press("ArrowUp");
  await expect(caption(puzzle)).toContainText("scores 0");
  await puzzle.getByLabel("Row", { exact: true }).fill("2");
  await puzzle.getByRole("button", { name: "Edit" }).press("Enter");
  await expect(caption(puzzle)).toHaveText(/scores 1, .*Runner 2 on \(2,\s5\), facing down/);
  await puzzle.getByLabel("Grid size").press("ArrowLeft");
  await expect(caption(puzzle)).toContainText("catching 1 of 1");
  await page.keyboard.press("ArrowRight");
  await expect(caption(puzzle)).toContainText("catching 1 of 2");
});

test("a large grid fits the height kept for it, in every mode", async ({ page, post }) => {
  await post(`<blindfold-puzzle puzzle="tag" level="3" seed="1"></blindfold-puzzle>`);
  await expectReservedHeight(page);
});
