// Semia as a game: the opening, the ladder, its slips, and what a win offers.
import axe from "axe-core";
import { expect, ready, test } from "./fixtures.ts";

// From (100, 100) the quadrants are 1 2 3 4 1 2 3 4 1, and friend A is 11 down and 40 right.
const NINE = "100 100\n111 140\n20 150\n0 0\n199 0\n102 102\n98 102\n98 98\n102 98\n199 199\n";
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const control = (page, name) => page.getByRole("button", { name }).first();
const caption = (page) => page.locator(".caption");

async function open(page, attributes = {}) {
  await page.goto(`index.html#${new URLSearchParams({ input: NINE, ...attributes })}`);
  return ready(page);
}

let lastTap = { x: 0, y: 0 };
const hands = {
  async touch(page, name) {
    await expect(control(page, name), `${name} is above the fold`).toBeInViewport({ ratio: 0.99 });
    // A tap near the last one would be half of a double tap, so it goes to the farthest corner.
    const { x, y, width, height } = await control(page, name).boundingBox();
    const position = {
      x: lastTap.x > x + width / 2 ? 6 : width - 6,
      y: lastTap.y > y + height / 2 ? 6 : height - 6,
    };
    lastTap = { x: x + position.x, y: y + position.y };
    await control(page, name).tap({ position });
  },
  async keyboard(page, name) {
    await expect(control(page, name)).toBeEnabled();
    const target = await control(page, name).elementHandle();
    for (let tabs = 0; !(await target.evaluate((each) => each.matches(":focus"))); tabs++) {
      expect(tabs, `${name} is reachable`).toBeLessThan(40);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  },
  mouse: (page, name) => control(page, name).click(),
};

/** Plays a round from its words alone, as someone with a screen reader would. */
async function playRound(page, press, tile = /^Lay .*: \d*[02468] rows and \d*[02468] columns/) {
  for (;;) {
    const said = await caption(page).innerText();
    const key = async () =>
      (await page.getByRole("img", { name: /^In the key/ }).getAttribute("aria-label")).match(
        /\w+ and \w+/g,
      );
    if (/Accepted|Wrong answer/.test(said)) return;
    if (/^Level [1456]/.test(said)) await press(page, /^Find/);
    else if (/^Level/.test(said)) await press(page, "Get(1, 1)");
    else if (/arrow/.test(said))
      await press(
        page,
        said
          .match(/\d+ (\w+), \d+ (\w+)\./)
          .slice(1)
          .join(" and "),
      );
    else if (/ap a \? where/.test(said)) await press(page, tile);
    else if (/keep it/.test(said)) await press(page, "Keep the tile");
    else if (/marked/.test(said))
      await press(page, new RegExp(`^Get\\(.*\\) ${said.match(/marked (\S+)/)[1]}$`));
    else if (/^You read/.test(said)) await press(page, (await key())[0]);
    else if (/^Now friend/.test(said)) await press(page, (await key())[1]);
    else if (/like a PIN/.test(said)) {
      const chip = await page.locator(".chips .asked").getAttribute("aria-label");
      await press(page, `Quadrant ${chip.match(/\d/)},`);
    } else await press(page, "Submit");
    await expect(caption(page)).not.toHaveText(said);
  }
}

for (const [hand, options] of [
  ["touch", PHONE],
  ["keyboard", { reducedMotion: "reduce" }],
]) {
  test.describe(`by ${hand}`, () => {
    test.use(options);

    test("a newcomer sees the opening once, and climbs the whole ladder", async ({ page }) => {
      test.slow();
      const press = hands[hand];
      await page.goto("index.html");
      for (const [sentence, name] of [
        ["hide", "Next"],
        ["spirit", "Next"],
        ["blindfolded", "Let's play"],
      ]) {
        await expect(caption(page)).toContainText(sentence);
        await press(page, name);
      }
      for (let level = 1; level <= 6; level++) {
        await expect(caption(page)).toContainText(`Level ${level}`);
        await expect(page.getByRole("combobox")).toHaveCount(0);
        await playRound(page, press);
        await expect(caption(page)).toContainText("Accepted!");
        if (level < 6) await press(page, "Next level");
      }
      await expect(page.locator(".win-summary").getByRole("link")).toHaveAttribute(
        "href",
        /^editorial/,
      );

      const later = await page.context().newPage();
      await later.goto("index.html");
      await expect(caption(later)).toContainText("Level 6");
    });
  });
}

test("an embed tells the story only if asked, and the story spoils nothing", async ({
  page,
  post,
}) => {
  await post('<blindfold-puzzle seed="7"></blindfold-puzzle>');
  const puzzle = await ready(page);
  await expect(caption(page)).toContainText("Level 5");
  const pictures = [];
  for (const seed of [7, 8]) {
    pictures.push(
      await puzzle.evaluate(async (element, seed) => {
        await Object.assign(element, { seed, opening: true }).ready;
        const canvas = Object.assign(document.createElement("canvas"), { width: 200, height: 200 });
        element.drawBoard(canvas.getContext("2d"), 200);
        return canvas.toDataURL();
      }, seed),
    );
  }
  expect(pictures[0]).toBe(pictures[1]);
  await control(page, "Skip").click();
  await expect(caption(page)).toContainText("Level 5");
  await expect(puzzle).not.toHaveAttribute("opening");
});

test("a tile that was one column off is named, beside the right one", async ({ page }) => {
  await open(page);
  await playRound(page, hands.mouse, /: 10 rows and 41 columns/);
  await expect(caption(page)).toContainText("Your tile was one column off");
  const tiles = await page.locator(".tile").allTextContents();
  expect(tiles.map((text) => text.replace(/\s/g, ""))).toEqual([
    "BCDEBCFGHIFGBCDEBC",
    "DEBCDEHIFGHIDEBCDE",
  ]);
  await expect(page.locator(".chips .wrong")).toHaveCount(8);
});

test("the full rules let Find go anywhere, and then no caption invites a useless Get", async ({
  page,
}) => {
  await open(page);
  await control(page, "Play unguided").click();
  await page.getByRole("combobox", { name: "Number to Find" }).selectOption("4");
  await control(page, "Find(4)").click();
  await control(page, "Play unguided").click();
  await expect(caption(page)).toContainText("Your one Find went on 4");
  await expect(page.getByRole("button", { name: /^Get/ })).toHaveCount(0);
});

test("a held or doubled press does one thing", async ({ page }) => {
  await open(page);
  await control(page, "Find(17)").focus();
  for (let press = 0; press < 3; press++) await page.keyboard.press("Enter");
  await control(page, "Quadrant 1,").focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await control(page, /: 10 rows and 40 columns/).click();
  await control(page, "Keep the tile").click();
  await control(page, "Get(1, 0)").click();
  await control(page, "Quadrant 2,").dblclick();
  await expect(page.locator(".tray button")).toHaveText([/A↘/, /B↗/]);
  await expect(page.getByRole("button", { name: /gave/ })).toHaveCount(1);
  await control(page, "New round").press("Enter");
  await expect(control(page, "New round")).toBeFocused();
});

test("axe finds nothing in the opening, the rules, the tile, the key or a slip", async ({
  page,
}) => {
  await open(page, { opening: "" });
  await page.evaluate(axe.source);
  for (const name of [
    "How to play",
    "Got it",
    "Skip",
    "Find(17)",
    "Quadrant 1,",
    /^Lay/,
    "Keep the tile",
    /^Get.* BC$/,
    "Quadrant 1,",
  ]) {
    await control(page, name).click();
    const { violations } = await page.evaluate(() => axe.run());
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${name}: ${id}: ${html}`)),
    ).toEqual([]);
  }
});

test("a win sends the same round unplayed, through the share sheet", async ({ page }) => {
  await page.addInitScript(() =>
    Object.assign(navigator, { share: async (sent) => Object.assign(window, { sent }) }),
  );
  const puzzle = await open(page);
  const unplayed = await puzzle.evaluate((element) => element.state);
  await puzzle.evaluate((element) => element.move("answer 1 2 3 4 1 2 3 4 1"));
  await control(page, "Challenge a friend").click();
  const { text, url } = await page.evaluate(() => sent);
  expect(text).toContain("9 out of 9");
  await page.goto(url);
  await expect(puzzle).toHaveJSProperty("state", unplayed);
});

test("Bullseye shows par and the visitor's best, and offers no editorial", async ({ page }) => {
  const win = async (...darts) => {
    await page.goto("about:blank");
    const puzzle = await open(page, { puzzle: "bullseye", input: "5 5 1 2 5 8" });
    await expect(page.getByRole("spinbutton")).toHaveCount(0);
    await puzzle.evaluate((element, darts) => darts.map((dart) => element.move(dart)), darts);
  };
  await win("0 0", "1 2");
  await win("0 0", "0 1", "1 2");
  await expect(page.locator(".win-summary")).toContainText(/Darts: 3\. Par: \d\. Your best: 2\./);
  await expect(page.getByRole("link")).toHaveCount(0);
});

test("every puzzle has its rules behind the ?, in the Judge tab too", async ({ page }) => {
  await open(page);
  await control(page, "Judge").click();
  for (const [puzzle, word] of [
    ["Semia", "spirit"],
    ["Expogo", "pogo"],
    ["Bullseye", "dartboard"],
    ["Tag", "seeker"],
  ]) {
    await control(page, puzzle).click();
    await expect(page).toHaveTitle(new RegExp(puzzle));
    await control(page, "How to play").click();
    await expect(page.getByRole("region", { name: "How to play" })).toContainText(word);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("region", { name: "How to play" })).toHaveCount(0);
  }
});

for (const viewport of [PHONE.viewport, { width: 740, height: 360 }]) {
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ ...PHONE, viewport });

    test("the board and the next control are in view, and no button covers the board", async ({
      page,
    }) => {
      for (const [puzzle, names] of [
        ["semia", [/^Find/]],
        ["expogo", [/^Jump south/, "Impossible"]],
        ["bullseye", ["Hint"]],
        ["tag", [/down/i]],
      ]) {
        await page.goto(`index.html#puzzle=${puzzle}&seed=7&level=first`);
        await expect(page.locator(`.player.${puzzle}`)).toBeVisible();
        for (const part of [page.locator("canvas"), ...names.map((name) => control(page, name))]) {
          await expect(part, puzzle).toBeInViewport({ ratio: 0.99 });
        }
        await expect(page.locator(".stage button:not(.spot)")).toHaveCount(0);
      }
    });

    test("Watch a failure brings the board into view, and no field is under 16 px", async ({
      page,
    }) => {
      await open(page, { mode: "explore", numbers: "3" });
      await page.getByText("Contest input").tap();
      const sizes = await page
        .locator("select, textarea")
        .evaluateAll((all) => all.map((each) => getComputedStyle(each).fontSize));
      expect([...new Set(sizes)]).toEqual(["16px"]);
      await page.evaluate(() => scrollTo(0, 420));
      await control(page, "Watch a failure").tap();
      await expect(page.locator("canvas")).toBeInViewport({ ratio: 0.99 });
    });
  });
}
