// What is on screen is one value: no way of leaving and coming back loses any of it.
import { expect, ready, test } from "./fixtures.ts";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const caption = (page) => page.locator(".caption");
const stateOf = (puzzle) => puzzle.evaluate((element) => element.state);
const play = (puzzle, ...moves) =>
  puzzle.evaluate((element, moves) => moves.map((move) => element.move(move)), moves);
const choose = (page, name) => page.getByRole("combobox", { name: "Strategy" }).selectOption(name);

async function open(page, attributes) {
  await page.goto(`index.html#${new URLSearchParams(attributes)}`);
  return ready(page);
}

/** The board's pixels, and the panel as a screen reader has it. */
async function screenOf(page) {
  const puzzle = await ready(page);
  const picture = await puzzle.evaluate((element) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 300, height: 300 });
    element.drawBoard(canvas.getContext("2d"), 300);
    return canvas.toDataURL();
  });
  return { picture, panel: await page.locator(".panel").ariaSnapshot() };
}

async function spoil(page, mode) {
  await press(page, mode);
  await press(page, "Show the board");
}

test("notes and answers outlive a reload, another puzzle, Watch and the editorial", async ({
  page,
}) => {
  const puzzle = await open(page, { seed: "7" });
  await press(page, "Find(17)");
  await page.getByRole("button", { name: "Quadrant 1," }).click();
  await page
    .getByRole("button", { name: /^Lay BC/ })
    .first()
    .click();
  await press(page, "Keep the tile");
  await play(puzzle, "get 0 0", "get 0 1", "get 1 0", "get 1 1");
  for (const quadrant of [2, 3, 4])
    await page.getByRole("button", { name: `Quadrant ${quadrant},` }).click();
  await spoil(page, "Watch");
  await press(page, "Play");
  await expect(puzzle).toContainText("You have seen this board");
  await expect(page.getByRole("button", { name: "Friend D is in quadrant 4." })).toBeVisible();
  const screen = await screenOf(page);

  await page.reload();
  expect(await screenOf(page)).toEqual(screen);
  await press(page, "Expogo");
  await page.waitForURL(/puzzle=expogo/);
  await page.reload();
  await press(page, "Semia");
  expect(await screenOf(page)).toEqual(screen);
  await page.goto("editorial.html");
  await page.locator('a[href="./"], a[href^="index.html"]').first().click();
  expect(await screenOf(page)).toEqual(screen);
});

test("too few numbers in Explore, or watching guess, leaves later rounds fair", async ({
  page,
}) => {
  const puzzle = await open(page, { seed: "7", mode: "explore" });
  const scheme = () => puzzle.evaluate(({ strategy, numbers }) => [strategy, numbers]);
  await page.getByRole("slider", { name: "Numbers" }).fill("3");
  await press(page, "Play");
  expect(await scheme()).toEqual(["beacon", "17"]);
  await press(page, "Watch");
  await choose(page, "guess");
  await page.reload();
  await press(page, "Play");
  await press(page, "New round");
  expect(await scheme()).toEqual(["beacon", "17"]);
});

test("a working copy reaches the round only when the visitor asks to play it", async ({ page }) => {
  const puzzle = await open(page, { seed: "7" });
  await play(puzzle, "find 17", "get 0 1");
  const played = await stateOf(puzzle);
  await spoil(page, "Watch");
  await choose(page, "corner");
  await page.reload();
  await press(page, "Explore");
  await page.getByRole("button", { name: /^Semia is on/ }).press("ArrowUp");
  const edited = await stateOf(puzzle);
  await page.reload();
  await press(page, "Play");
  expect(await stateOf(puzzle)).toBe(played);
  await press(page, "Explore");
  await press(page, "Play this board");
  await press(page, "End it");
  await expect(puzzle).toHaveJSProperty("mode", "play");
  expect(await stateOf(puzzle)).toBe(edited);
});

test("mid-round, the present level does nothing and another one asks", async ({ page }) => {
  const puzzle = await open(page, { puzzle: "expogo", input: "1 5 2" });
  await play(puzzle, "E");
  const played = await stateOf(puzzle);
  await press(page, "±9");
  expect(await stateOf(puzzle)).toBe(played);
  await press(page, "±100");
  await expect(page.getByRole("button", { name: "Keep playing" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("alertdialog")).toHaveCount(0);
  expect(await stateOf(puzzle)).toBe(played);
});

for (const [link, buttons] of [
  [{ mode: "watch", step: "3" }, ["Spirit sees", "Zoom in"]],
  [{ puzzle: "bullseye", level: "6" }, ["Shade centres", "Zoom in"]],
  [{ puzzle: "bullseye", mode: "watch", step: "30" }, ["Wall"]],
]) {
  test(`after ${buttons.join(" and ")}, readers get what the author saw`, async ({ page }) => {
    await open(page, { seed: "7", ...link });
    const before = await screenOf(page);
    for (const name of buttons) await press(page, name);
    const { picture } = await screenOf(page);
    expect(picture).not.toBe(before.picture);
    await press(page, "Share");
    await page.getByRole("textbox").first().fill("https://example.com/");
    const { hash } = new URL(await page.getByRole("textbox", { name: "Link" }).inputValue());
    await page.goto(`embed.html${hash}`);
    expect((await screenOf(page)).picture).toBe(picture);
  });
}

test("a picture's link opens its step, whatever was ticked for the iframe", async ({ page }) => {
  await open(page, { seed: "7", mode: "watch", step: "4" });
  await press(page, "Share");
  await page.getByRole("textbox").first().fill("https://example.com/");
  await press(page, "Iframe");
  await page.getByRole("checkbox").last().check();
  await expect(page.locator("dialog textarea")).toHaveValue(/autoplay/);
  await press(page, "Picture");
  await expect(page.locator("dialog textarea")).toHaveValue(/step=4/);
});

test("Expogo answers every case of a paste, and any can be chosen", async ({ page }) => {
  await open(page, { puzzle: "expogo", mode: "explore" });
  await page.getByText("Contest input").click();
  await page.getByRole("textbox").fill("4\n2 3\n-2 -3\n3 0\n-1 1\n");
  await press(page, "Use this input");
  await page.getByRole("combobox", { name: "Case" }).selectOption("#3 (3,\u00a00)");
  await page.reload();
  await expect(page.locator(".output")).toHaveText(
    "Case #1: SEN Case #2: NWS Case #3: EE Case #4: IMPOSSIBLE",
  );
  await expect(caption(page)).toContainText(/\(3,\s0\)/);
});

test("Use this input after a long paste opens it, or repeats what is wrong with it", async ({
  page,
}) => {
  const puzzle = await open(page, { puzzle: "tag", mode: "explore" });
  const trees = Array.from(
    { length: 9801 },
    (_, at) => `${1 + Math.floor(at / 99)} ${1 + (at % 99)}\n`,
  ).join("");
  const paste = (text) =>
    page.getByRole("textbox").evaluate((box, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      box.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
      );
    }, text);
  await page.getByText("Contest input").click();
  await paste(`99 0 9801 1\n${trees}oops`);
  await press(page, "Use this input");
  await expect(page.getByRole("alert")).toContainText("oops");
  await paste(`99 0 9801 1\n${trees}`);
  await press(page, "Use this input");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(puzzle).toContainText("n 99");
});

test("a failure at 15 numbers is the same after another strategy and back", async ({ page }) => {
  const input = `50 50\n${"199 0\n".repeat(9)}`;
  const puzzle = await open(page, { mode: "watch", input, numbers: "15", step: "99" });
  await expect(caption(page)).toContainText("Wrong answer");
  const failure = await stateOf(puzzle);
  for (const strategy of ["corner", "chevron", "beacon"]) await choose(page, strategy);
  await page.getByRole("slider", { name: "Step" }).press("End");
  expect(await stateOf(puzzle)).toBe(failure);
});

test("a link that is followed just after a change is not overwritten", async ({ page }) => {
  await page.clock.install();
  const puzzle = await open(page, { seed: "7", mode: "watch" });
  await page.waitForURL(/state=/);
  await page.clock.pauseAt(Date.now() + 60_000);
  // The pending write comes due between the change of address and the event that tells of it.
  await puzzle.evaluate((element) => {
    element.seek(1);
    location.hash = "puzzle=expogo&input=1+2+3";
    dispatchEvent(new Event("pagehide"));
  });
  await page.clock.resume();
  await expect(caption(page)).toContainText(/Land on \(2,\s3\)/);
  await page.waitForURL(/state=expogo/);
});

test("a mode that cannot be downloaded says so, and the round is safe", async ({ page }) => {
  const puzzle = await open(page, { puzzle: "expogo", input: "1 5 2" });
  await play(puzzle, "E");
  const played = await stateOf(puzzle);
  await page.route("**/*.js*", (route) => route.abort());
  await press(page, "Watch");
  await expect(caption(page)).toContainText("could not be downloaded");
  await page.unrouteAll();
  await press(page, "Try again");
  await expect(caption(page)).toContainText("each jump is twice as long");
  await press(page, "Play");
  expect(await stateOf(puzzle)).toBe(played);
});
