// A judged program as the strategy "mine", and the ways from there into a post.
import { readFileSync } from "node:fs";
import { serve } from "../../scripts/lib/serve.js";
import { expect, ready } from "./fixtures.ts";
import { openSource, press, run, sample, test } from "./judge-tab.ts";
import { fromGuide, gridOf, playByTheGuide, shell, snapshotOf, textOf } from "./recordings.ts";

const caption = (page) => page.locator(".caption");

test("a dragged friend runs the program again, and its grid and map follow", async ({
  judge,
  page,
}) => {
  // It is wrong wherever friend I is above Semia.
  await judge("semia", fromGuide("cpp").replace("down > 0", "true"));
  await press(page, "Watch it fail");
  await press(page, "Explore");
  const puzzle = await ready(page);
  const friend = page.getByRole("button", { name: /^Friend I/ });
  for (const row of [0, 120]) {
    await page.getByText("Contest input").click();
    await page.getByLabel("Contest input").fill(`70 70\n${"10 10\n".repeat(8)}${row} 30`);
    await press(page, "Use this input");
    await page.getByText("Contest input").click();
    await expect(caption(page)).toContainText(
      row ? "Wrong on 2,800 of 9,700" : "Wrong on 10,000 of 10,000",
    );
  }
  await friend.press("Shift+ArrowDown");
  await expect(caption(page)).toContainText("Wrong on 1,800 of 9,700 starts");
  expect(gridOf(textOf((await snapshotOf(puzzle)).src))[130][30]).toBe(1);

  await press(page, "Watch a failure");
  await puzzle.locator(".timeline input").press("End");
  await expect(caption(page)).toContainText("Wrong answer");
  const round = await snapshotOf(puzzle);
  await page.reload();
  expect(await snapshotOf(await ready(page))).toEqual(round);
});

for (const [name, source, change] of [
  ["expogo", "ac_readline.py", (page) => page.locator(".handle").press("ArrowUp")],
  ["bullseye", "ac_chords.cpp", (page) => page.locator(".handle").first().press("ArrowUp")],
  ["tag", "ac_simulation.cpp", (page) => press(page, "New round")],
]) {
  test(`an accepted program for ${name} is watched, and follows an edit`, async ({
    judge,
    page,
  }) => {
    expect(await judge(name, sample(name, source))).toMatch(/^AC/);
    await press(page, "Watch it work");
    const puzzle = await ready(page);
    await puzzle.locator(".timeline input:enabled").press("End");
    await expect(caption(page)).toContainText("Accepted!");
    await press(page, "Explore");
    const before = await snapshotOf(puzzle);
    await change(page);
    await expect(caption(page)).toContainText("mine: AC");
    const { src, state } = await snapshotOf(puzzle);
    expect(state).not.toBe(before.state);
    expect(textOf(src)).toContain(`round ${state}\n`);
  });
}

test("a wrong program for Tag is shown on the whole case", async ({ judge, page }) => {
  await judge("tag", sample("tag", "wa_zero.cpp"));
  await press(page, "Watch it fail");
  await press(page, "Explore");
  await page.getByRole("slider").last().press("End");
  await expect(caption(page)).toContainText("mine: WA. The score after turn 100");
});

test("a second Run replaces the first everywhere, and Back loses nothing", async ({
  judge,
  page,
}) => {
  await judge("semia", fromGuide("cpp"));
  for (const again of [false, true]) {
    if (again) await page.goBack();
    await press(page, "Watch it work");
    await press(page, "Explore");
    await expect(caption(page)).toContainText("Right on all");
  }
  await press(page, "Play");
  await expect(page.getByRole("button", { name: "Find(1)" })).toBeVisible();
  await press(page, "Judge");
  await openSource(page, sample("semia", "ac_corner.cpp"));
  await run(page);
  await press(page, "Play");
  await expect(page.getByRole("button", { name: "Find(24)" })).toBeVisible();
});

test("a program that hangs on another case says so, and shows nobody else's work", async ({
  judge,
  page,
}) => {
  const hangs = "if (friends[0] == make_pair(1, 1)) for (volatile int i = 0;; i = i + 1);";
  await judge("semia", fromGuide("cpp").replace("auto [row,", `${hangs} auto [row,`), 300);
  await press(page, "Watch it work");
  await press(page, "Explore");
  await expect(caption(page)).toContainText("Right on all");
  await page.getByText("Contest input").click();
  await page.getByLabel("Contest input").fill(`70 70\n${"1 1\n".repeat(9)}`);
  await press(page, "Use this input");
  await expect(caption(page)).toContainText("gave no result here");
  expect((await snapshotOf(await ready(page))).src).toBeUndefined();
  await press(page, "New round");
  await expect(caption(page)).toContainText("Right on all");
});

test("the guide's steps in the playground make a post, with nothing hosted", async ({
  judge,
  page,
  browser,
  site,
}) => {
  expect(await judge("semia", fromGuide("cpp"))).toMatch(/^AC/);
  await press(page, "Watch it work");
  await press(page, "Explore");
  await expect(caption(page)).toContainText("Right on all");
  await press(page, "Watch");
  await press(page, "Spirit sees");
  await press(page, "Share");
  const dialog = page.getByRole("dialog");
  const copied = async (name) => {
    await press(dialog, name);
    await expect(dialog.getByRole("status")).toHaveText("Copied.");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const saved = async (name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), press(dialog, name)]);
    return readFileSync(await download.path());
  };
  await dialog.getByText("Add captions and marks").click();
  await press(dialog, "Step forward");
  const words = "A <b>{{ 1 }}</b> & more";
  await dialog.getByLabel("Your caption for step 1").fill(words);
  const { width } = await dialog.locator("canvas").boundingBox();
  for (const part of [0.25, 0.75, 0.25])
    await dialog.locator(".preview canvas").click({ position: { x: width * part, y: width / 2 } });
  await dialog.getByLabel("Theme").selectOption("Dark");
  const round = await snapshotOf(await ready(page));
  expect(round.highlight).toMatch(/^(99|100) 15[34]$/);

  expect(String(await saved("Download recording"))).toBe(
    shell("blindfold record semia --seed 7 solution.cpp"),
  );
  const posts = { file: await copied("Copy HTML") };
  await dialog.getByLabel("Where is this site published?").fill("puzzles.test");
  for (const way of ["Element", "Iframe"]) {
    await press(dialog, way);
    posts[way] = (await copied("Copy HTML")).replaceAll("https://puzzles.test/", site);
  }
  await expect(dialog).toContainText(
    "leaves out the rest of the grid. The link leaves out your captions.",
  );
  const link = (await copied("Copy link")).replace("https://puzzles.test/", site);
  expect(link.length).toBeLessThan(350);
  await press(dialog, "Picture");
  expect(String((await saved("Download GIF")).subarray(0, 6))).toBe("GIF89a");
  await press(dialog, "Close");

  const blog = await serve(({ url }, response) =>
    response.setHeader("Content-Type", "text/html; charset=utf-8").end(posts[url.slice(1)]),
  );
  const reader = await browser.newPage();
  for (const way of Object.keys(posts)) {
    await reader.goto(`${blog.origin}/${way}`);
    const within = way === "Iframe" ? reader.locator("iframe").contentFrame() : reader;
    const puzzle = within.locator("blindfold-puzzle");
    await press(puzzle, "Step forward");
    await expect(within.getByText(words)).toBeVisible();
    await expect(puzzle.locator(".frame")).toHaveClass(/dark/);
    expect(await snapshotOf(puzzle)).toEqual({ ...round, saved: undefined });
    await press(puzzle, "Play");
    await expect(puzzle.getByRole("group", { name: "Level" })).toHaveCount(0);
    await playByTheGuide(puzzle);
  }
  await reader.goto(link);
  await expect(reader.getByText("A short link holds only")).toBeVisible();
  await press(reader, "Explore");
  await expect(reader.getByLabel("Strategy")).toHaveValue("mine");
  await expect(caption(reader)).toContainText("A short link holds only");
  await reader.close();
  blog.close();
});
