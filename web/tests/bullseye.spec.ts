import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Locator, Page } from "@playwright/test";
import axe from "axe-core";
import { expect, ready, root, test } from "./fixtures.ts";

/** The first level, with the centre at (1, −2). */
const SMALL = "5 5 1 -2 5 8";
const HUGE = { x: 123_456_789, y: -87_654_321, radius: 812_345_677 };
const HUGE_INPUT = `500000000 1000000000 ${HUGE.x} ${HUGE.y} ${HUGE.radius}`;

test.use({ reducedMotion: "reduce", viewport: { width: 700, height: 1000 } });

async function open(page: Page, attributes: Record<string, string>) {
  await page.goto("about:blank");
  await page.goto(`index.html#${new URLSearchParams({ puzzle: "bullseye", ...attributes })}`);
  return ready(page);
}

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const caption = (page: Page) => page.locator(".caption");
const moves = (puzzle: Locator, darts: string[]) =>
  puzzle.evaluate((element, darts) => darts.map((dart) => element.move(dart)), darts);
const stateOf = (puzzle: Locator) => puzzle.evaluate((element) => element.state);

/** Where a point of the ±8 wall is on the page, before any zoom. */
async function pixelOf(page: Page, x: number, y: number): Promise<[number, number]> {
  const box = await page.locator("canvas").boundingBox();
  if (!box) throw new Error("The wall is not on show.");
  const scale = Math.min(box.width, box.height) / 19.4;
  return [box.x + box.width / 2 + x * scale, box.y + box.height / 2 - y * scale];
}

const painted = (page: Page) =>
  page.locator("canvas").evaluate(async (canvas: HTMLCanvasElement) => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });

test("clicks on the wall miss, hit and win", async ({ page }) => {
  await open(page, { input: SMALL });
  await page.mouse.click(...(await pixelOf(page, -7, 6)));
  await expect(caption(page)).toContainText("Dart 1 at (-7, 6): MISS.");
  await page.mouse.click(...(await pixelOf(page, 4, 2)));
  await expect(caption(page)).toContainText("Dart 2 at (4, 2): HIT.");
  await page.mouse.click(...(await pixelOf(page, 0, 9.3)));
  await expect(caption(page)).toContainText("no dart was thrown");
  await page.mouse.click(...(await pixelOf(page, 1, -2)));
  await expect(caption(page)).toHaveText("Accepted! Dart 3 of 300 hit the centre.");
  await expect(page.getByRole("img", { name: /Darts for you: 3\./ })).toBeVisible();
  await press(page, "Next level");
  await expect(page.getByRole("button", { name: "±20", pressed: true })).toBeVisible();
});

test("the 300th click loses, and the nearest dart is pointed out", async ({ page }) => {
  const puzzle = await open(page, { input: SMALL });
  await moves(puzzle, Array(298).fill("-7 7"));
  await page.mouse.click(...(await pixelOf(page, 2, -2)));
  await expect(page.getByText("Darts left 1 / 300")).toBeVisible();
  await page.mouse.click(...(await pixelOf(page, 5, 5)));
  await expect(caption(page)).toContainText("Wrong answer All 300 darts are thrown");
  await expect(page.getByText("Dart 299 came nearest: off by (1, 0).")).toBeVisible();
});

test("the arrow keys and Enter win a round", async ({ page }) => {
  await open(page, { input: SMALL });
  await page.getByRole("button", { name: "Explore" }).focus();
  while (!(await page.locator("canvas:focus").count())) await page.keyboard.press("Tab");
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(caption(page)).toContainText("Dart 1 at (1, -1): HIT.");
  for (const key of ["ArrowDown", "Space"]) await page.keyboard.press(key);
  await expect(caption(page)).toContainText("Accepted!");
});

test("a dart typed off the wall is questioned once, and then loses", async ({ page }) => {
  await open(page, { input: "8 14 1 -2 9 20" });
  await page.getByLabel("The dart's x").focus();
  await page.keyboard.type("-21\n");
  await expect(caption(page)).toContainText("whole numbers for both x and y");
  await page.keyboard.press("Tab");
  await page.keyboard.type("0\n");
  await expect(caption(page)).toContainText("a dart off it loses the round");
  await page.keyboard.press("Enter");
  await expect(caption(page)).toContainText("Wrong answer Dart 1, at (-21, 0), is off the wall");
  await expect(caption(page)).toBeFocused();
});

test("following the hints wins", async ({ page }) => {
  await open(page, { input: SMALL });
  const hint = page.getByRole("button", { name: "Hint" });
  // There are 49 centres, and each hint about halves them.
  for (let darts = 0; darts < 8 && (await hint.count()); darts++) {
    await hint.click();
    await press(page, "Throw");
  }
  await expect(caption(page)).toContainText("Accepted!");
});

test("move gives the judge's replies, exactly at the rim", async ({ page }) => {
  const puzzle = await open(page, { input: HUGE_INPUT });
  const { x, y, radius } = HUGE;
  await expect(moves(puzzle, ["1.5 2"])).rejects.toThrow("A move is two integers");
  const darts = [`${x + radius} ${y}`, `${x + radius} ${y + 1}`, `${x} ${y}`];
  expect(await moves(puzzle, darts)).toEqual(["HIT", "MISS", "CENTER"]);
  await expect(caption(page)).toContainText("Dart 3 of 300");
  await expect(moves(puzzle, ["0 0"])).rejects.toThrow("The round is over");
});

test("a share code and a reload both bring the round back", async ({ page }) => {
  const puzzle = await open(page, { input: HUGE_INPUT });
  await moves(puzzle, ["0 0", "-1000000000 1000000000"]);
  const state = await stateOf(puzzle);
  await page.reload();
  expect(await stateOf(await ready(page))).toBe(state);
  await open(page, { state });
  await expect(caption(page)).toContainText("Dart 2 at (-1000000000, 1000000000): MISS.");
  expect(await moves(puzzle, [`${HUGE.x} ${HUGE.y}`])).toEqual(["CENTER"]);
});

test("two boards that gave the same replies look and read the same", async ({ page }) => {
  const seen = [];
  for (const input of [SMALL, "5 5 -1 0 5 8"]) {
    const puzzle = await open(page, { input });
    await moves(puzzle, ["0 0", "8 8"]);
    for (const name of ["Hint", "Zoom there", "Zoom in"]) await press(page, name);
    await page.getByText("Darts thrown", { exact: true }).click();
    await expect(page.getByRole("listitem")).toHaveCount(2);
    seen.push([await painted(page), await puzzle.ariaSnapshot()]);
  }
  expect(seen[0]).toEqual(seen[1]);
});

test("panning and pinching throw no dart, and a tap does", async ({ page }) => {
  const puzzle = await open(page, { input: SMALL });
  const [state, picture] = [await stateOf(puzzle), await painted(page)];
  const [x, y] = await pixelOf(page, 0, 0);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...offsets: number[]) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: offsets.map((offset, id) => ({ x: x + offset, y, id })),
    });
  await touch("touchStart", -20, 20);
  for (const offset of [30, 45, 60]) await touch("touchMove", -offset, offset);
  await touch("touchEnd");
  expect(await painted(page)).not.toBe(picture);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 30, { steps: 3 });
  await page.mouse.up();
  expect(await stateOf(puzzle)).toBe(state);
  await touch("touchStart", 0);
  await touch("touchEnd");
  await expect(caption(page)).toContainText("Dart 1 at");
});

/** The middle of the accent-coloured pixels on a row, in lattice steps from the middle of the stage. */
function accentOnRow(canvas: HTMLCanvasElement, y: number): number {
  const { width, height } = canvas;
  const scale = Math.min(width, height) / 7;
  const row = Math.floor(height / 2 - y * scale);
  const pixels = canvas.getContext("2d")?.getImageData(0, row, width, 1).data ?? [];
  const accent = Array.from({ length: width }, (_, column) => column).filter(
    (column) => (pixels[4 * column + 2] ?? 0) - (pixels[4 * column + 1] ?? 0) > 70,
  );
  return (accent.reduce((sum, each) => sum + each + 0.5, 0) / accent.length - width / 2) / scale;
}

test("a contestant's darts lead down to the centre, and to a rim that is exact", async ({
  page,
}) => {
  const { x, y, radius } = HUGE;
  const up = 400_000_000;
  const across = Math.floor(Math.sqrt(radius ** 2 - up ** 2));
  const puzzle = await open(page, { input: HUGE_INPUT });
  await moves(puzzle, [`${x + across} ${y + up}`, `${x - 1} ${y}`, "0 0"]);
  await open(page, { state: await stateOf(puzzle), mode: "watch" });
  await expect(page.getByText("Dart 2 came nearest: off by (-1, 0).")).toBeVisible();

  await press(page, "Zoom to it");
  await painted(page);
  // The stage's middle is between the dart and the bull, whose ring crosses the row just above.
  expect(await page.locator("canvas").evaluate(accentOnRow, 0.16)).toBeCloseTo(0.5, 1);

  await press(page, "Check the rim");
  const excess = BigInt(across) ** 2n + BigInt(up) ** 2n - BigInt(radius) ** 2n;
  await expect(caption(page)).toContainText(`is ${excess.toLocaleString("en")}, and`);
  await painted(page);
  for (const row of [-1.5, -0.5, 1.5, 2.5]) {
    const drawn = await page.locator("canvas").evaluate(accentOnRow, row);
    // (across + d)² + (up + row)² = R², less terms that are a billionth of a step.
    const exact = -(Number(excess) + 2 * up * row) / (2 * across);
    expect(Math.abs(drawn - exact)).toBeLessThan(0.03);
  }
});

test("a recording that stops short of the centre says so, on its last dart only", async ({
  page,
}) => {
  const puzzle = await open(page, { input: SMALL });
  await moves(puzzle, ["-7 6", "4 2"]);
  await open(page, { state: await stateOf(puzzle), mode: "watch" });
  await expect(caption(page)).toHaveText(
    "Dart 2 at (4, 2): HIT. The darts stop here, before the centre was found.",
  );
  await press(page, "Step back");
  await expect(caption(page)).toHaveText("Dart 1 at (-7, 6): MISS.");
});

test("a dart's label leaves the last shaded point in sight", async ({ page }) => {
  const puzzle = await open(page, { input: SMALL });
  await moves(puzzle, ["6 -2", "-4 -2"]);
  const colourOfCentre = async () => {
    await painted(page);
    const [x, y] = await pixelOf(page, 1.2, -2.1);
    return page.screenshot({ clip: { x, y, width: 2, height: 2 } });
  };
  const shaded = await colourOfCentre();
  await moves(puzzle, ["1 -3"]);
  await expect(caption(page)).toContainText("Only one place");
  expect(await colourOfCentre()).toEqual(shaded);
});

test("Watch plays both strategies to the centre, and plots them together", async ({ page }) => {
  await open(page, { input: HUGE_INPUT, mode: "watch" });
  const plot = page.getByRole("img", { name: /Bits still unknown/ });
  await expect(plot).toHaveAccessibleName(/87\.1\. .*halving: \d\d\. .*chords: 2\d\d\./);
  for (const [strategy, reason] of [
    ["halving", "of some 2⁸⁸ possible boards"],
    ["chords", "point 1 of the 11 × 11 lattice"],
  ] as const) {
    await page.getByLabel("Strategy").selectOption(strategy);
    await press(page, "Step forward");
    await expect(caption(page)).toContainText(reason);
    await page.getByRole("slider").press("End");
    await expect(caption(page)).toContainText("Accepted!");
    await expect(plot).toHaveAccessibleName(/unknown: 0\.0/);
  }
});

test("Explore moves and resizes the board, and the darts follow", async ({ page }) => {
  await open(page, { input: "2 6 0 0 4 8", mode: "explore" });
  await page.mouse.move(...(await pixelOf(page, 0, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, -7, 2)), { steps: 4 });
  await page.mouse.up();
  await expect(caption(page)).toContainText("centre is (-4, 2) and the radius is 4.");
  await page.getByRole("button", { name: "The board's radius" }).press("ArrowUp");
  await expect(caption(page)).toContainText("centre is (-3, 2) and the radius is 5.");
  await expect(page.locator("canvas")).toHaveAccessibleName(/at \(-3, 2\): CENTER/);
});

test("a handle that the keys push to the edge takes the camera, and its button, along", async ({
  page,
}) => {
  await open(page, { input: "2 6 0 0 4 100", mode: "explore" });
  await press(page, "Zoom to centre");
  const handle = page.getByRole("button", { name: "The board's centre" });
  await handle.press("Shift+ArrowRight");
  const across = async () => {
    const [button, stage] = [
      await handle.boundingBox(),
      await page.locator(".stage").boundingBox(),
    ];
    return (button.x + button.width / 2 - stage.x) / stage.width;
  };
  await expect.poll(across).toBeCloseTo(0.9, 1);
});

test("every note that the core can give has words", () => {
  const read = (file: string) => readFileSync(path.join(root, file), "utf8");
  const sources = readdirSync(path.join(root, "core/bullseye")).filter((name) => /pp$/.test(name));
  const codes = sources.flatMap(
    (name) => read(`core/bullseye/${name}`).match(/"bullseye\.[a-z][\w.]*"/g) ?? [],
  );
  const korean = read("web/bullseye/ko.ts");
  expect(codes).toContain('"bullseye.chords.left"');
  // The type checker proves that the English has the same keys.
  expect(codes.filter((code) => !korean.includes(code))).toEqual([]);
});

for (const [lang, width] of [
  ["en", 360],
  ["ko", 360],
  ["en", 680],
  ["ko", 680],
] as const) {
  test(`every mode is accessible and fits its space, in ${lang} at ${width} px`, async ({
    page,
    post,
  }) => {
    await page.setViewportSize({ width, height: 1000 });
    await post(`<blindfold-puzzle puzzle="bullseye" input="${HUGE_INPUT}"></blindfold-puzzle>`, {
      lang,
    });
    const puzzle = await ready(page);
    await page.evaluate(axe.source);
    const check = async (name: string) => {
      await painted(page);
      const overflow = await page
        .locator(".frame")
        .evaluate(
          (frame: HTMLElement) =>
            frame.offsetHeight - Number.parseFloat(getComputedStyle(frame).minHeight),
        );
      expect.soft(overflow, name).toBeLessThan(1);
      const found = await page.evaluate<axe.AxeResults>("axe.run('blindfold-puzzle')");
      expect
        .soft(
          found.violations.map(({ id }) => id),
          name,
        )
        .toEqual([]);
    };
    const set = (attributes: object) =>
      puzzle.evaluate((element, given) => void Object.assign(element, given), attributes);
    await check("play");
    await moves(puzzle, [`${HUGE.x + HUGE.radius} ${HUGE.y}`, "-1000000001 1000000000"]);
    await check("lost");
    const state = await stateOf(puzzle);
    await set({ mode: "watch", state });
    await check("recorded");
    await set({ state: null });
    await check("watch");
    await set({ mode: "explore" });
    await check("explore");
  });
}

test("Explore says when a strategy runs out of darts", async ({ page }) => {
  await page.goto(
    "index.html#puzzle=bullseye&mode=explore&strategy=chords&input=1+1+123456+654321+1",
  );
  await expect(page.locator(".caption")).toContainText("chords ran out of darts");
});
