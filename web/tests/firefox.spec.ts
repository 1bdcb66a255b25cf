// The main journeys in Firefox. Playwright drives only its own build, so this goes through BiDi.
import puppeteer from "puppeteer-core";
import { firefoxPath } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/serve.js";
import { puzzleNames } from "../puzzles.ts";
import { test as base, expect } from "./fixtures.ts";
import { sample } from "./judge-tab.ts";

const test = base.extend({
  fox: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
    async ({}, use) => {
      const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath() });
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],
  tab: async ({ fox }, use) => {
    const tab = await fox.newPage();
    const errors = [];
    tab.on("pageerror", (error) => errors.push(error));
    await tab.setViewport({ width: 1100, height: 900 });
    await use(tab);
    await tab.close();
    expect(errors).toEqual([]);
  },
});

/** The button whose name starts so, in the page or in its first puzzle. */
async function buttonNamed(tab, name) {
  const find = (start) => {
    const roots = [document, document.querySelector("blindfold-puzzle")?.shadowRoot];
    return roots
      .flatMap((each) => [...(each?.querySelectorAll("button:enabled") ?? [])])
      .find((button) => (button.ariaLabel ?? button.textContent).trim().startsWith(start));
  };
  return tab.waitForFunction(find, { polling: 50 }, name);
}

const press = async (tab, name) => (await buttonNamed(tab, name)).click();
const inPuzzle = (tab, read, ...values) => tab.$eval("blindfold-puzzle", read, ...values);
const caption = (tab) => () =>
  inPuzzle(tab, (puzzle) => puzzle.shadowRoot?.querySelector(".caption")?.textContent);

test("a visitor wins Semia's first level, and a reload keeps it", async ({ tab, site }) => {
  await tab.goto(`${site}index.html#friends=1&input=100+100+111+140`);
  for (const name of ["Find(17)", "Quadrant 1"]) await press(tab, name);
  await expect.poll(caption(tab)).toContain("Accepted!");
  await tab.reload();
  await expect.poll(caption(tab)).toContain("Accepted!");
});

test("a drag in Explore repaints the map", async ({ tab, site }) => {
  await tab.goto(`${site}index.html#mode=explore&friends=1&input=100+100+0+0`);
  const handle = await (await buttonNamed(tab, "Friend A")).boundingBox();
  await tab.mouse.move(handle.x + 22, handle.y + 22);
  await tab.mouse.down();
  await tab.mouse.move(handle.x + 240, handle.y + 260, { steps: 5 });
  await tab.mouse.up();
  await expect.poll(caption(tab)).toContain("Right on all 9,409 starts");
});

for (const name of puzzleNames) {
  test(`${name} is watched to its verdict in a post on another origin`, async ({ tab, site }) => {
    const post = await serve((_request, response) =>
      response
        .setHeader("Content-Type", "text/html")
        .end(`<!doctype html><script type="module" src="${site}blindfold.js"></script>
        <blindfold-puzzle puzzle="${name}" mode="watch" seed="7"></blindfold-puzzle>`),
    );
    await tab.goto(post.origin);
    await press(tab, "Step forward");
    await inPuzzle(tab, (puzzle) => puzzle.shadowRoot.querySelector(".timeline input").focus());
    await tab.keyboard.press("End");
    await expect.poll(caption(tab)).toContain("Accepted!");
    const colours = (puzzle) => {
      const canvas = puzzle.shadowRoot.querySelector("canvas");
      return new Set(
        new Uint32Array(
          canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
        ),
      ).size;
    };
    await expect.poll(() => inPuzzle(tab, colours)).toBeGreaterThan(20);
    post.close();
  });
}

test("the editorial's first round plays", async ({ tab, site }) => {
  const figure = 'blindfold-puzzle[mode="play"]';
  await tab.goto(`${site}editorial.html?lang=en`);
  await tab.$eval(figure, (puzzle) => puzzle.scrollIntoView() ?? puzzle.ready);
  await (await tab.$(`${figure} >>> .primary`)).click();
  const said = () => tab.$eval(`${figure} >>> .caption`, ({ textContent }) => textContent);
  await expect.poll(said).toContain("The nearest");
});

test("the Judge tab accepts, names a crash, and knows a stack that is too small", async ({
  tab,
  site,
}) => {
  test.slow();
  for (const [puzzle, name, expected] of [
    ["semia", "ac_corner.cpp", "Accepted!"],
    ["semia", "rte_one_start.cpp", "abort"],
    ["expogo", "ac_catches.cpp", "Accepted!"],
    ["expogo", "ac_readline.py", "Accepted!"],
    ["expogo", "ac_deep_recursion.cpp", "deeper than a browser's stack"],
  ]) {
    await tab.goto(`${site}index.html#puzzle=${puzzle}&seed=${name.length}`);
    await tab.waitForFunction((start) => location.hash.includes(`state=${start}`), {}, puzzle);
    await press(tab, "Judge");
    const drop = (editor, source) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([source], "a.cpp"));
      editor.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    };
    const source = sample(puzzle, name);
    await (await tab.waitForSelector(".cm-content")).evaluate(drop, source);
    const shown = () => tab.$eval(".cm-line", (line) => line.textContent);
    await expect.poll(shown).toBe(source.split("\n")[0]);
    await press(tab, "Run");
    await tab.waitForSelector(".result:not(.stale) h2", { timeout: 200_000 });
    expect(await tab.$eval(".result", (result) => result.textContent)).toContain(expected);
  }
});
