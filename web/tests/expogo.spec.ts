import type { Locator, Page } from "@playwright/test";
import { expect, ready, test } from "./fixtures.ts";
import { expectReservedHeight } from "./height.ts";

async function open(page: Page, target: string, more = "") {
  await page.goto("about:blank");
  await page.goto(`index.html#puzzle=expogo&input=${encodeURIComponent(`1\n${target}`)}${more}`);
  return ready(page);
}

const caption = (puzzle: Locator) => puzzle.locator(".caption");

async function press(puzzle: Locator, ...names: string[]) {
  for (const name of names) await puzzle.getByRole("button", { name }).first().click();
}

test("clicks win a round, after a hint and an undo", async ({ page }) => {
  const puzzle = await open(page, "2 3");
  await press(puzzle, "Jump east", "Hint");
  await expect(caption(puzzle)).toContainText("No jumps from 2 upward can add up to the (1, 3)");
  await expect(puzzle.getByRole("button", { name: "Undo" })).toHaveClass(/primary/);
  await press(puzzle, "Undo", "Hint");
  await expect(caption(puzzle)).toContainText("Go south");
  await press(puzzle, "Jump south", "Jump east", "Jump north");
  await expect(caption(puzzle)).toHaveText(/Accepted!.*jump 3/);
});

test("a longer way loses, and says how many jumps would do", async ({ page }) => {
  const puzzle = await open(page, "1 0");
  await press(puzzle, "Jump west", "Jump east");
  await expect(caption(puzzle)).toHaveText(/Wrong answer.*in 2 jumps, but 1 would do/);
});

test("a tap on a landing jumps there, and a drag from it does not", async ({ page }) => {
  const puzzle = await open(page, "1 0");
  const canvas = puzzle.locator("canvas");
  const box = (await canvas.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  // The first shot is centred on the origin, and six units wide.
  const east = { x: box.x + box.width * (1 / 2 + 1 / 6), y: box.y + box.height / 2 };
  await page.mouse.move(east.x, east.y - 12);
  await page.mouse.down();
  await page.mouse.move(east.x, east.y, { steps: 2 });
  await page.mouse.up();
  await expect(puzzle.getByRole("button", { name: "Undo" })).toBeDisabled();
  await page.mouse.click(east.x, east.y);
  await expect(caption(puzzle)).toContainText("Accepted!");
});

test("the keyboard alone wins and loses", async ({ page }) => {
  let puzzle = await open(page, "2 3");
  await puzzle.locator("canvas").focus();
  for (const key of ["ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(caption(puzzle)).toHaveText("Jump 2 went 2 east, to (2, -1). The next covers 4.");
  for (const key of ["Tab", "Tab", "ArrowUp"]) await page.keyboard.press(key);
  await expect(caption(puzzle)).toContainText("Accepted!");
  await page.keyboard.press("Tab");
  await expect(puzzle.getByRole("button", { name: "Next level" })).toBeFocused();

  puzzle = await open(page, "3 0");
  await puzzle.getByRole("button", { name: "Impossible" }).press("Enter");
  await expect(caption(puzzle)).toHaveText(/Wrong answer.*can be reached/);
});

test("Play says the same of a dead end as of the shortest way", async ({ page }) => {
  const said = async (move: string) => {
    const puzzle = await open(page, "2 3");
    await puzzle.evaluate((element, text) => element.move(text), move);
    const tree = await puzzle.ariaSnapshot();
    return tree.replace(/-?\d+|north|south|"?\b[NS]\b"?/g, "");
  };
  expect(await said("N")).toBe(await said("S"));
});

test("move gives the new position, and text that is no move spends nothing", async ({ page }) => {
  const puzzle = await open(page, "-1 1");
  const move = (text: string) => puzzle.evaluate((element, text) => element.move(text), text);
  expect(await move("N")).toBe("0 1");
  await expect(move("up")).rejects.toThrow("N, S, E, W or IMPOSSIBLE");
  expect(await move("w")).toBe("-2 1");
  expect(await move("IMPOSSIBLE")).toBe("AC");
  await expect(move("N")).rejects.toThrow("The round is over");
});

test("a share code and a reload both keep the round", async ({ page, post }) => {
  let puzzle = await open(page, "2 3");
  await press(puzzle, "Jump south", "Jump east");
  await page.reload();
  puzzle = await ready(page);
  const state = await puzzle.evaluate((element) => element.state);
  await post(`<blindfold-puzzle puzzle="expogo" state="${state}"></blindfold-puzzle>`);
  puzzle = await ready(page);
  expect(await puzzle.evaluate((element) => [element.state, element.move("N")])).toEqual([
    state,
    "2 3",
  ]);
});

test("greedy settles the longest jump first, and parity the shortest", async ({ page }) => {
  const puzzle = await open(page, "2 3", "&mode=watch");
  const tiles = puzzle.getByRole("listitem");
  await press(puzzle, "Step forward", "Step forward");
  await expect(caption(puzzle)).toContainText(
    "jump 3 takes the longer axis: 4 north, from (2, -1)",
  );
  await expect(tiles).toHaveText(["?", "?", "N"]);
  await puzzle.getByLabel("Strategy").selectOption("parity");
  await press(puzzle, "Step forward", "Step forward");
  await expect(tiles).toHaveText(["S", "?", "?"]);
  await puzzle.getByRole("slider").press("End");
  await expect(caption(puzzle)).toContainText("Accepted!");
});

test("Watch speaks of the diamond only while there is one", async ({ page }) => {
  const puzzle = await open(page, "2 3", "&mode=watch");
  await press(puzzle, "Step forward");
  await expect(puzzle.getByText("The diamond holds")).toBeVisible();
  await puzzle.getByRole("slider", { name: "Step" }).press("End");
  await expect(puzzle.getByText("The diamond holds")).toBeHidden();
});

test("Watch shows where a contestant's answer went wrong", async ({ page, post }) => {
  let puzzle = await open(page, "2 3");
  const state = await puzzle.evaluate((element) => {
    for (const move of ["jumps 3", "S", "N", "E"]) element.move(move);
    return element.state;
  });
  await post(`<blindfold-puzzle puzzle="expogo" mode="watch" state="${state}"></blindfold-puzzle>`);
  puzzle = await ready(page);
  await expect(caption(puzzle)).toContainText("The jumps end on (4, 1), but the target is (2, 3).");
  for (const said of ["no jumps reach the target", "on the shortest way", "length is 3"]) {
    await press(puzzle, "Step back");
    await expect(caption(puzzle)).toContainText(said);
  }
});

test("Explore's target follows the keys, a drag and typed numbers", async ({ page }) => {
  const puzzle = await open(page, "1 0", "&mode=explore");
  const output = puzzle.locator(".output");
  const target = puzzle.getByRole("button", { name: "The target is on" });
  await target.press("ArrowLeft");
  await expect(output).toHaveText("Case #1: W");
  await target.press("ArrowUp");
  await expect(output).toHaveText("Case #1: IMPOSSIBLE");
  await target.dragTo(puzzle.locator("canvas"), { targetPosition: { x: 60, y: 60 } });
  await expect(target).toHaveAccessibleName(/\(-[5-7],\s[5-9]\)/);

  const type = async (name: string, text: string) => {
    await puzzle.getByLabel(name, { exact: true }).fill(text);
    await page.keyboard.press("Enter");
  };
  await type("Y", "0");
  await type("X", String(2 ** 29 - 1));
  await expect(output).toHaveText(`Case #1: ${"E".repeat(29)}`);
  await type("X", "1000000001");
  await expect(puzzle.getByRole("alert")).toContainText("X and Y must be integers");
  await expect(output).toHaveText(`Case #1: ${"E".repeat(29)}`);
});

test("a pasted input opens, and a bad one names its line and keeps the round", async ({ page }) => {
  const puzzle = await open(page, "1 0", "&mode=explore");
  await puzzle.getByText("Contest input").click();
  await puzzle.getByRole("textbox").fill("\ufeff2\r\n\r\n3\t0\r\n2 3\r\n");
  await press(puzzle, "Use this input");
  await expect(puzzle.locator(".output")).toHaveText("Case #1: EE Case #2: SEN");
  await puzzle.getByRole("textbox").fill("1\n2 <b>");
  await press(puzzle, "Use this input");
  await expect(puzzle.getByRole("alert")).toHaveText(/Line 2: the target's Y .*“<b>”/);
  await expect(puzzle.locator(".output")).toHaveText("Case #1: EE Case #2: SEN");
});

test("the farthest target fits the height kept for it, in every mode", async ({ page, post }) => {
  await post(
    `<blindfold-puzzle puzzle="expogo" input="1 -999999999 -1000000000"></blindfold-puzzle>`,
  );
  await expectReservedHeight(page);
});
