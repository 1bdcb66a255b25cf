// An author's recording and words, in a post.
import { gzipSync } from "node:zlib";
import { puzzleNames } from "../puzzles.ts";
import { expect, ready, test } from "./fixtures.ts";
import { recordingOf, snapshotOf } from "./recordings.ts";

const inline = (text) => `data:application/gzip;base64,${gzipSync(text).toString("base64")}`;
const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const picture = (puzzle) =>
  puzzle.evaluate(async (element) => {
    await element.ready;
    const canvas = Object.assign(document.createElement("canvas"), { width: 300, height: 300 });
    element.drawBoard(canvas.getContext("2d"), 300);
    return canvas.toDataURL();
  });

for (const name of puzzleNames) {
  test(`src gives ${name} and its case, and offers nothing that would change the board`, async ({
    page,
    post,
  }) => {
    await page.route("**/mine.blindfold", (route) =>
      route.fulfill({ body: `\uFEFF${recordingOf(name).replaceAll("\n", "\r\n")}` }),
    );
    await post(
      '<blindfold-puzzle src="mine.blindfold" seed="1" state="junk" mode="watch"></blindfold-puzzle>',
    );
    const puzzle = await ready(page);
    await expect(puzzle).toHaveJSProperty("puzzle", name);
    await expect(puzzle.getByLabel("Strategy")).toHaveValue("mine");
    await puzzle.locator(".timeline input").press("End");
    await expect(puzzle.locator(".caption")).toContainText("Accepted!");
    await expect(puzzle).toHaveJSProperty("state", recordingOf(name).match(/round (.*)/)[1]);

    await press(puzzle, "Explore");
    await expect(puzzle.locator(".caption")).toContainText(
      name === "semia" ? "Right on all" : "mine: AC",
    );
    await expect(puzzle.locator(".handle")).toHaveCount(name === "semia" ? 1 : 0);
    await expect(puzzle.getByText(/New round|Contest input/)).toHaveCount(0);
    await puzzle.getByLabel("Strategy").selectOption({ index: 0 });
    await expect(puzzle.getByText("Contest input")).toBeVisible();
    await puzzle.getByLabel("Strategy").selectOption("mine");
    await expect(puzzle.getByText("Contest input")).toHaveCount(0);
  });

  test(`prose can move ${name}'s marks, camera and point of view`, async ({ page, post }) => {
    const [level, point, ...povs] = {
      semia: [9, "100 100", "semia", "spirit"],
      expogo: [2, "0 0", "jumper", "path"],
      bullseye: [3, "0 0", "centre", "wall"],
      tag: [4, "21 21", "seeker", "field"],
    }[name];
    await post(
      `<blindfold-puzzle puzzle="${name}" level="${level}" seed="7" mode="watch" step="${name === "expogo" ? 3 : 28}"></blindfold-puzzle>`,
    );
    const puzzle = await ready(page);
    const pictures = new Set();
    for (const change of [
      ...povs.map((pov) => ({ pov })),
      { view: `${point} 11` },
      { highlight: point },
    ]) {
      await puzzle.evaluate((element, change) => void Object.assign(element, change), change);
      pictures.add(await picture(puzzle));
    }
    expect(pictures.size).toBe(4);
  });
}

test("a reader moves Semia, taps another start, and keeps it when the figure leaves the page", async ({
  page,
  post,
}) => {
  await post(
    `<blindfold-puzzle src="${inline(recordingOf("semia"))}" mode="explore"></blindfold-puzzle>`,
  );
  const puzzle = await ready(page);
  const before = await snapshotOf(puzzle);
  await puzzle.locator(".handle").press("Shift+ArrowDown");
  const moved = await snapshotOf(puzzle);
  expect(moved.state).not.toBe(before.state);

  await puzzle.evaluate(async (element) => {
    const parent = element.parentNode;
    await element.remove();
    parent.append(element);
  });
  expect(await snapshotOf(puzzle)).toEqual(moved);

  // The grid is 216 cells across, with its margin. This is the cell (52, 52).
  const { width } = await puzzle.locator("canvas").boundingBox();
  const at = (width * 60.5) / 216;
  await puzzle.locator("canvas").click({ position: { x: at, y: at } });
  await expect(puzzle).toHaveJSProperty("mode", "watch");
  await puzzle.locator(".timeline input").press("End");
  await expect(puzzle.locator("canvas")).toHaveAccessibleName(/Semia is on \(52, 52\)/);
  await expect(puzzle.locator(".caption")).toContainText("Accepted!");
});

test("a bad recording is named for what it is, and a missing one can be tried again", async ({
  page,
  post,
}) => {
  const good = recordingOf("expogo");
  await post("<blindfold-puzzle></blindfold-puzzle>");
  const puzzle = await ready(page);
  const refusal = (src) =>
    puzzle.evaluate(
      (element, src) => Object.assign(element, { src }).ready.catch(({ message }) => message),
      src,
    );
  await page.route("**/gone", (route) => route.abort());
  expect(await refusal("gone")).toContain("could not be downloaded");
  expect(await refusal("page.html")).toContain("not a recording");
  expect(await refusal(inline(good).slice(0, -20))).toContain("cut short or damaged");
  expect(await refusal(inline(good.slice(0, -12)))).toContain("cut short");
  expect(await refusal(inline(good.replace("check=", "check=x")))).toContain("is damaged");
  expect(await refusal(inline(good.replace(" 1 ", " 2 ")))).toContain("newer Blindfold");
  expect(await refusal(inline(good.replace("AC", "WA")))).toContain("do not earn");
  expect(await refusal(inline(good + " ".repeat(100 << 20)))).toContain("limit of 4 MB");

  await page.route("**/mine.blindfold", (route) => route.fulfill({ body: good }));
  await page.route("**/mine.blindfold", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await post('<blindfold-puzzle src="mine.blindfold"></blindfold-puzzle>');
  await expect(page.getByRole("alert")).toContainText("is missing: its server answered 404");
  await press(page, "Try again");
  await expect(await ready(page)).toHaveJSProperty("puzzle", "expogo");
});

test("a recording of format version 1 opens", async ({ page, post }) => {
  const text = "blindfold-recording 1 expogo\nround expogo.1.421a5TcnH\nverdict AC\ncheck=WVTI\n";
  await post(`<blindfold-puzzle src="${inline(text)}" mode="explore"></blindfold-puzzle>`);
  await expect((await ready(page)).locator(".caption")).toContainText("mine: AC");
});

test("a post downloads what reads a recording only once it has one", async ({ page, post }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await post('<blindfold-puzzle seed="7" mode="watch"></blindfold-puzzle>');
  const puzzle = await ready(page);
  expect(requests.join()).toContain("semia-lean");
  expect(requests.join()).not.toMatch(/-full|recording|worker|standalone/);
  await puzzle.evaluate(
    (element, src) => void Object.assign(element, { src }),
    inline(recordingOf("semia")),
  );
  expect(await snapshotOf(puzzle)).toMatchObject({ mode: "watch", strategy: "mine" });
});

test("the author's words are read out in place of ours, and only about their own round", async ({
  page,
  post,
}) => {
  await post(`<blindfold-puzzle seed="7" mode="watch" step="2">
    <p slot="step-2">Look <a href="#up">up</a>.</p><p slot="codebook">My code.</p></blindfold-puzzle>`);
  const puzzle = await ready(page);
  const [caption, codebook] = [page.getByRole("link", { name: "up" }), page.getByText("My code.")];
  await expect(puzzle.locator(".caption")).toMatchAriaSnapshot(
    '- status:\n  - paragraph:\n    - link "up"',
  );
  await expect(codebook).toBeHidden();
  await puzzle.getByLabel("Strategy").selectOption("corner");
  await puzzle.evaluate((element) => Object.assign(element, { step: 2 }).ready);
  await expect(caption).toBeHidden();
  await puzzle.getByLabel("Strategy").selectOption("beacon");
  await puzzle.evaluate((element) => Object.assign(element, { step: 2 }).ready);
  await expect(caption).toBeVisible();
  await press(puzzle, "New round");
  await puzzle.evaluate(async (element) => {
    const parent = element.parentNode;
    await element.remove();
    parent.append(element);
    await Object.assign(element, { step: 2 }).ready;
  });
  await expect(caption).toBeHidden();
  await press(puzzle, "Play");
  await expect(codebook).toBeVisible();
});
