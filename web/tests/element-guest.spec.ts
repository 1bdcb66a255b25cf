// The element leaves its host alone, and the host cannot break it.
import type { Page } from "@playwright/test";
import { expect, ready, test } from "./fixtures.ts";

const article = (attributes: string) =>
  `<input aria-label="Search"><blindfold-puzzle seed="7" ${attributes}></blindfold-puzzle><div style="height:3000px"></div>`;

const scrolled = (page: Page) => page.evaluate(() => scrollY);

/** Canvas pixels to a CSS pixel on the screen. */
const density = (page: Page) =>
  page.locator("canvas").evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);

test("the host's URL, history, storage, head, focus and scrolling are left alone", async ({
  page,
  post,
}) => {
  await post(`<div style="height:900px"></div>${article("")}<script>
    document.querySelector("input").focus({ preventScroll: true });
    const look = () => JSON.stringify([location.href, history.length, history.state, localStorage, sessionStorage,
      document.cookie, document.head.innerHTML, document.adoptedStyleSheets.length, document.body.children.length,
      document.body.attributes.length, document.documentElement.attributes.length, document.activeElement.tagName, scrollY]);
    const first = look();</script>`);
  await (await ready(page)).evaluate(async (element) => {
    element.move("find 17");
    element.move("find 17");
    for (const change of [{ mode: "explore" }, { lang: "ko" }, { theme: "dark" }, { mode: "?" }]) {
      await Object.assign(element, change).ready.catch(() => {});
    }
    element.play();
  });
  expect(await page.evaluate("look()")).toBe(await page.evaluate("first"));
});

test("the wheel and the keys scroll the article, and Ctrl zooms", async ({ page, post }) => {
  await post(article('mode="explore"'));
  await ready(page);
  const zoomedIn = page.getByRole("button", { name: "Zoom out" });
  await page.locator("canvas").evaluate((canvas) => canvas.focus({ preventScroll: true }));
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => scrolled(page)).toBe(40);
  await page.mouse.move(300, 300);
  await page.mouse.wheel(0, 60);
  await expect.poll(() => scrolled(page)).toBe(100);
  await expect(zoomedIn).toHaveCount(0);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -60);
  await expect(zoomedIn).toBeVisible();
  expect(await scrolled(page)).toBe(100);
});

test("a keyboard player keeps the focus when a control goes away", async ({ page, post }) => {
  await post(article(""));
  const puzzle = await ready(page);
  const focused = page.locator(".player :focus:not(:disabled)");
  await page.getByRole("button", { name: "Find(17)" }).press("Enter");
  await expect(focused).toHaveCount(1);
  await puzzle.evaluate((element) => element.setAttribute("mode", "explore"));
  await page.getByRole("button", { name: "Zoom in" }).press("Enter");
  await page.getByRole("button", { name: "Show everything" }).press("Enter");
  await expect(focused).toHaveCount(1);
});

test("hostile CSS changes nothing inside it", async ({ page, post }) => {
  const look = async (head: string) => {
    await post(`<div style="position:absolute;top:0;left:0;width:680px">${article("")}</div>`, {
      head: `<style>input, h1 { display: none !important }</style>${head}`,
    });
    await ready(page);
    return page.locator(".frame").screenshot();
  };
  const hostile = `<style>html { font-size: 40px; --ink: red; --side: 1px }
    * { font: italic 30px/3 cursive !important; color: green !important; letter-spacing: 5px; text-align: right; text-indent: 3em;
        text-transform: uppercase; text-shadow: 2px 2px red; white-space: pre; direction: rtl; box-sizing: content-box; container-type: normal }
    button, canvas, p, .frame { display: none !important }</style>`;
  expect((await look(hostile)).equals(await look(""))).toBe(true);
});

test("it has a width in a flex row, a centred column and a float", async ({ page, post }) => {
  const styles = [
    "display:flex",
    "display:flex;flex-direction:column;align-items:center",
    "float:left",
  ];
  await post(
    styles
      .map((style) => `<div style="${style}"><blindfold-puzzle></blindfold-puzzle></div>`)
      .join(""),
  );
  await ready(page);
  const widths = await page
    .locator(".frame")
    .evaluateAll((all) => all.map((each) => each.offsetWidth));
  expect(widths).toEqual([1264, 1264, 280]);
});

test("inside closed details or a hidden tab it gets its size once shown", async ({
  page,
  post,
}) => {
  await post(`<details><summary>Spoiler</summary>${article("")}</details>`);
  await page.getByText("Spoiler").click();
  await ready(page);
  await expect.poll(() => density(page)).toBeCloseTo(1, 1);
  await page.locator("main").evaluate((main) => main.setAttribute("hidden", ""));
  await page.setViewportSize({ width: 400, height: 800 });
  await page.locator("main").evaluate((main) => main.removeAttribute("hidden"));
  await expect
    .poll(() => page.locator("canvas").evaluate((canvas) => canvas.width))
    .toBe(400 - 16 - 26);
});

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 3,
    hasTouch: true,
    isMobile: true,
  });

  /** Moves each finger in a straight line, given as [x, y, x, y] from the board's corner. */
  async function swipe(page: Page, ...fingers: number[][]) {
    const devtools = await page.context().newCDPSession(page);
    const box = await page.locator("canvas").boundingBox();
    for (let step = 0; step <= 8; step++) {
      const touchPoints = fingers.map(([x, y, toX, toY], id) => ({
        id,
        x: box.x + x + ((toX - x) * step) / 8,
        y: box.y + y + ((toY - y) * step) / 8,
      }));
      await devtools.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("the board is as sharp as the screen, also after browser zoom", async ({ page, post }) => {
    await post(article(""));
    await ready(page);
    await expect.poll(() => density(page)).toBeCloseTo(3, 1);
    const devtools = await page.context().newCDPSession(page);
    const metrics = { width: 360, height: 600, deviceScaleFactor: 1.5, mobile: true };
    await devtools.send("Emulation.setDeviceMetricsOverride", metrics);
    await expect.poll(() => density(page)).toBeCloseTo(1.5, 1);
  });

  test("a finger scrolls the article, two zoom, and neither spends a move", async ({
    page,
    post,
  }) => {
    await post(article(""));
    const puzzle = await ready(page);
    const state = await puzzle.evaluate((element) => element.state);
    await swipe(page, [110, 160, 210, 160]);
    await swipe(page, [110, 160, 60, 160], [210, 160, 260, 160]);
    await swipe(page, [160, 210, 160, 130]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(30);
    await expect(puzzle).toHaveJSProperty("state", state);
    await post(article('mode="watch"'));
    await ready(page);
    await swipe(page, [110, 160, 60, 160], [210, 160, 260, 160]);
    await expect(page.getByRole("button", { name: "Zoom out" })).toBeVisible();
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  });
});
