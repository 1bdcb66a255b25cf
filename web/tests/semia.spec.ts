import { expect, ready, test } from "./fixtures.ts";

// From (100, 100) the quadrants are 1 2 3 4 1 2 3 4 1, and friend A is 11 down and 40 right.
const NINE = "100 100\n111 140\n20 150\n0 0\n199 0\n102 102\n98 102\n98 98\n102 98\n199 199\n";

async function open(page, attributes = {}) {
  await page.goto(`index.html#${new URLSearchParams({ input: NINE, ...attributes })}`);
  return ready(page);
}

const press = (page, name) => page.getByRole("button", { name }).click();
const caption = (page) => page.locator(".caption");
const state = (puzzle) => puzzle.evaluate((element) => element.state);

test("two boards that give the same replies look and read the same until the verdict", async ({
  page,
}) => {
  const seen = [];
  // The second is the first moved up and left, with friends C and D somewhere else in their quadrants.
  for (const input of ["100 100\n111 140\n20 150\n0 0\n", "60 52\n71 92\n3 199\n50 11\n"]) {
    await page.goto("about:blank");
    const puzzle = await open(page, { input, friends: "3" });
    await puzzle.evaluate((element) => [element.move("find 17"), element.move("get 1 0")]);
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    seen.push({
      pixels: await page.locator("canvas").evaluate((canvas) => canvas.toDataURL()),
      tree: await puzzle.ariaSnapshot(),
      markup: await puzzle.evaluate((element) =>
        element.shadowRoot.innerHTML.replace(/<!--.*?-->/g, ""),
      ),
    });
  }
  expect(seen[0].tree).toContain("11 down, 40 right");
  expect(seen[1]).toEqual(seen[0]);
});

test("an arrow that is nearly on an axis ends well inside its quadrant", async ({ page }) => {
  await open(page, { input: "100 100\n199 102\n", friends: "1" });
  await press(page, "Find(17)");
  // The leftmost of the arrow's colour in the bottom fifth, as a part of the width.
  const leftmost = (canvas) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, height * 0.8, width, height * 0.2);
    let least = width;
    for (let at = 0; at < data.length; at += 4) {
      if (data[at + 2] - data[at + 1] > 100) least = Math.min(least, (at / 4) % width);
    }
    return least < width ? least / width : 0;
  };
  await expect.poll(() => page.locator("canvas").evaluate(leftmost)).toBeGreaterThan(0.54);
});

test("Watch asks before it spoils a round, and the round is still there afterwards", async ({
  page,
}) => {
  const puzzle = await open(page);
  await press(page, "Find(17)");
  const before = await state(puzzle);
  await press(page, /^Watch$/);
  await expect(page.getByRole("alertdialog")).toBeVisible();
  await expect(page.getByRole("img", { name: /^Fog/ })).toBeVisible();
  await press(page, "Keep playing");
  await press(page, "Explore");
  await press(page, "Show the board");
  await expect(caption(page)).toContainText("Right on all");
  await press(page, /^Play$/);
  await expect(puzzle).toContainText("You have seen this board");
  expect(await state(puzzle)).toBe(before);
});

test("changing the strategy neither loses a round nor refunds its mana", async ({ page }) => {
  const puzzle = await open(page);
  await press(page, "Find(17)");
  const before = await state(puzzle);
  await expect(page.getByRole("combobox", { name: "Strategy" })).toHaveCount(0);
  await press(page, /^Watch$/);
  await press(page, "Show the board");
  await page.getByRole("combobox", { name: "Strategy" }).selectOption("corner");
  await press(page, "Explore");
  await expect(page.getByRole("slider", { name: "Numbers" })).toHaveValue("24");
  await press(page, /^Play$/);
  expect(await state(puzzle)).toBe(before);
});

test("Watch explains each step, and takes another strategy on the same board", async ({ page }) => {
  await open(page, { mode: "watch" });
  const told = [
    "only 17 on friend A",
    "11 down, 40 right",
    "how the tile lies",
    "FG. It holds 10",
    "HI. It holds 4",
    "BC. It holds 10",
    "DE. It holds 4",
    "The key has turned",
    "Accepted!",
  ];
  for (const sentence of told) {
    await press(page, "Step forward");
    await expect(caption(page)).toContainText(sentence);
  }
  await page.getByRole("combobox", { name: "Strategy" }).selectOption("corner");
  await page.getByRole("slider", { name: "Step" }).fill("3");
  await expect(caption(page)).toContainText("Semia stands on (100, 100)");
  await press(page, "Spirit sees");
  await expect(page.locator("canvas")).toHaveAccessibleName(/^Friend A is on \(111, 140\)\./);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("16×");
  await press(page, "Run");
  await expect(caption(page)).toContainText("Accepted!");
});

test("the map follows a drag while the button is still down", async ({ page }) => {
  await open(page, { mode: "explore", input: `100 100\n${"0 0\n".repeat(8)}0 199\n` });
  await expect(caption(page)).toContainText("Right on all 10,000 starts");
  await page.getByRole("button", { name: /^Friend I/ }).hover();
  await page.mouse.down();
  const board = await page.locator("canvas").boundingBox();
  await page.mouse.move(board.x + board.width * 0.4, board.y + board.height * 0.6, { steps: 4 });
  await expect(caption(page)).toContainText("Right on all 9,409 starts");
  await page.mouse.up();
});

test("arrow keys carry Semia over the rows where she may not start", async ({ page }) => {
  await open(page, { mode: "explore" });
  await page.getByRole("button", { name: /^Semia is on/ }).press("ArrowDown");
  await expect(page.getByRole("button", { name: "Semia is on (104, 100)." })).toBeFocused();
});

test("with one number fewer a board breaks, and a click on a failing start shows how", async ({
  page,
}) => {
  await open(page, { mode: "explore", strategy: "corner" });
  await press(page, "Find a bad board");
  await expect(caption(page)).toContainText("There is none");
  await page.getByRole("slider", { name: "Numbers" }).fill("23");
  await press(page, "Find a bad board");
  await expect(caption(page)).toContainText(/Wrong on [\d,]+ of/);

  await page.getByText("Contest input").click();
  await page.getByRole("textbox").fill(`50 50\r\n${"199\t0\r\n".repeat(9)}`);
  await press(page, "Use this input");
  await expect(caption(page)).toContainText("Wrong on 10,000 of 10,000 starts");
  await page.locator("canvas").click();
  await expect(page.getByRole("button", { name: /^Watch$/ })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await page.getByRole("slider", { name: "Step" }).press("End");
  await expect(caption(page)).toContainText("Wrong answer");
});

test("a bad paste names its line, and keeps both the board and the text", async ({ page }) => {
  const puzzle = await open(page, { mode: "explore" });
  const before = await state(puzzle);
  await page.getByText("Contest input").click();
  await expect(page.getByRole("textbox")).toHaveValue(NINE);
  await page.getByRole("textbox").fill("100 100\n5 5\n7 <b>x</b>");
  await press(page, "Use this input");
  await expect(page.getByRole("alert")).toHaveText(
    "Line 3: a friend's column must be an integer, not “<b>x</b>”.",
  );
  await expect(page.getByRole("textbox")).toHaveValue(/<b>x/);
  expect(await state(puzzle)).toBe(before);
});

test("with one friend, Watch and Explore speak of no digits or slots", async ({ page }) => {
  await open(page, { input: "100 100\n111 140\n", friends: "1", mode: "watch" });
  for (const sentence of ["other cells do not matter", "11 down, 40 right", "Accepted!"]) {
    await press(page, "Step forward");
    await expect(caption(page)).toContainText(sentence);
    await expect(page.locator(".panel")).not.toContainText(/digit|slot/);
  }
  await press(page, "Explore");
  await expect(page.locator(".panel")).toContainText("the marker says it all");
});
