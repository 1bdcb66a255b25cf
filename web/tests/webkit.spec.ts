// The main journeys in WebKitGTK, which is Safari's engine, at the width of a phone.
import { spawn } from "node:child_process";
import { Builder, Key } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { serve } from "../../scripts/lib/serve.js";
import { puzzleNames } from "../puzzles.ts";
import { test as base, expect } from "./fixtures.ts";

const test = base.extend({
  webkit: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
    async ({}, use) => {
      const port = await findFreePort();
      const words = ["-a", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`];
      const server = spawn("xvfb-run", words, { detached: true, stdio: "ignore" });
      try {
        const url = `http://127.0.0.1:${port}`;
        await expect(() => fetch(`${url}/status`)).toPass({ timeout: 60_000 });
        const capabilities = { browserName: "MiniBrowser" };
        const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
        await use(driver);
        await driver.quit();
      } finally {
        // Its whole group, which has the X server in it.
        process.kill(-server.pid);
      }
    },
    { scope: "worker", timeout: 90_000 },
  ],
  /** Opens a post that is as narrow as a phone, on a second origin. */
  visit: async ({ webkit }, use) => {
    let html = "";
    const blog = await serve((_request, response) =>
      response.setHeader("Content-Type", "text/html; charset=utf-8").end(html),
    );
    await use((body: string) => {
      html = `<!doctype html><html lang="en"><body style="width:360px;margin:0">${body}`;
      return webkit.get(blog.origin);
    });
    blog.close();
  },
  // There is no Chromium page to watch.
  pageErrors: [[], { auto: true }],
});

test.skip(process.platform !== "linux", "WebKitGTK's driver is for Linux.");

/** Runs `act` on the page's first puzzle, once it can be played. */
const inPuzzle = (webkit, act, ...values) =>
  webkit.executeScript(
    `return customElements.whenDefined("blindfold-puzzle").then(async () => {
      const puzzle = document.querySelector("blindfold-puzzle");
      puzzle.scrollIntoView();
      await puzzle.ready;
      return (${act})(puzzle, ...arguments);
    })`,
    ...values,
  );

/** The enabled button whose accessible name has these words, in the page or in its first puzzle. */
const named = (webkit, name: string) =>
  webkit.wait(
    () =>
      inPuzzle(
        webkit,
        (puzzle, name) =>
          [document, puzzle.shadowRoot]
            .flatMap((each) => [...each.querySelectorAll("button:enabled")])
            .find((button) => (button.ariaLabel ?? button.textContent).includes(name)) ?? null,
        name,
      ),
    15_000,
    `There is no button "${name}".`,
  );

const press = async (webkit, name: string) => (await named(webkit, name)).click();
const snapshot = (webkit) => inPuzzle(webkit, (puzzle) => puzzle.snapshot);
const hosted = (site: string, attributes: string) =>
  `<script type="module" src="${site}blindfold.js"></script><blindfold-puzzle ${attributes}></blindfold-puzzle>`;

function colours(puzzle) {
  const canvas = puzzle.shadowRoot.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

test("a round of Semia is won in the playground, and a reload keeps it", async ({
  webkit,
  site,
}) => {
  await webkit.get(`${site}index.html#lang=en&friends=1&input=100+100+111+140`);
  await inPuzzle(webkit, (puzzle) =>
    puzzle.addEventListener("verdict", ({ detail }) => (puzzle.title = detail.verdict)),
  );
  // The friend is below Semia and to her right.
  for (const name of ["Find(17)", "Quadrant 1"]) await press(webkit, name);
  await expect.poll(() => inPuzzle(webkit, (puzzle) => puzzle.title)).toBe("AC");
  const { state } = await snapshot(webkit);
  await expect.poll(() => webkit.getCurrentUrl()).toContain(state);
  await webkit.navigate().refresh();
  expect((await snapshot(webkit)).state).toBe(state);
});

for (const name of puzzleNames) {
  test(`${name} is watched to its verdict, and explored, in a narrow post`, async ({
    webkit,
    visit,
    site,
  }) => {
    await visit(hosted(site, `puzzle="${name}" seed="7" level="first"`));
    await inPuzzle(webkit, (puzzle) =>
      puzzle.addEventListener("verdict", ({ detail }) => (puzzle.title = detail.verdict)),
    );
    await press(webkit, "Watch");
    await press(webkit, "Step forward");
    await expect.poll(async () => (await snapshot(webkit)).step).toBe("1");
    const slider = await inPuzzle(webkit, (puzzle) =>
      puzzle.shadowRoot.querySelector(".timeline input"),
    );
    await slider.sendKeys(Key.END);
    await expect.poll(() => inPuzzle(webkit, (puzzle) => puzzle.title)).toBe("AC");
    await press(webkit, "Explore");
    await expect.poll(async () => (await snapshot(webkit)).mode).toBe("explore");
    await expect.poll(() => inPuzzle(webkit, colours)).toBeGreaterThan(20);
    const overflow = (puzzle) => puzzle.scrollWidth - puzzle.clientWidth;
    expect(await inPuzzle(webkit, overflow)).toBe(0);
  });
}

test("a puzzle takes a click as soon as it is ready", async ({ webkit, visit, site }) => {
  await visit(hosted(site, ""));
  const underPointer = async (first) => {
    const puzzle = document.createElement(first.localName);
    first.replaceWith(puzzle);
    await puzzle.ready;
    const { x, y } = puzzle.shadowRoot.querySelector(".tab").getBoundingClientRect();
    return puzzle.shadowRoot.elementFromPoint(x + 20, y + 20).textContent;
  };
  expect(await inPuzzle(webkit, underPointer)).toBe("Play");
});

test("the arrow keys steer after a click", async ({ webkit, visit, site }) => {
  await visit(hosted(site, 'puzzle="expogo" input="1 100 1"'));
  await inPuzzle(webkit, (puzzle) => {
    puzzle.title = "";
    puzzle.addEventListener("roundmove", ({ detail }) => (puzzle.title += `${detail.move};`));
    // WebKitGTK focuses a button when it is pressed. Safari does not, and neither does this.
    puzzle.addEventListener("mousedown", (event) => event.preventDefault());
  });
  await press(webkit, "north");
  await webkit.actions().sendKeys(Key.ARROW_RIGHT).perform();
  await expect.poll(() => inPuzzle(webkit, (puzzle) => puzzle.title)).toBe("N;E;");
});

test("the iframe plays", async ({ webkit, visit, site }) => {
  await visit(
    `<iframe src="${site}embed.html#puzzle=expogo&input=1+1+0" width="360" height="640"></iframe>`,
  );
  await webkit.switchTo().frame(0);
  expect(await inPuzzle(webkit, (puzzle) => puzzle.move("E"))).toBe("1 0");
});

test("Share makes a file that plays when pasted", async ({ webkit, visit, site }) => {
  await webkit.get("about:blank");
  await webkit.get(`${site}index.html#lang=en&puzzle=expogo&input=1+1+0`);
  await inPuzzle(webkit, () => {
    navigator.clipboard.writeText = async (text) => {
      globalThis.copied = text;
    };
  });
  await press(webkit, "Share");
  await press(webkit, "Copy HTML");
  await visit(await webkit.wait(() => webkit.executeScript("return globalThis.copied"), 15_000));
  expect(await inPuzzle(webkit, (puzzle) => puzzle.move("E"))).toBe("1 0");
});

test("the editorial's first figure draws", async ({ webkit, site }) => {
  await webkit.get(`${site}editorial.html?lang=en`);
  await expect.poll(() => inPuzzle(webkit, colours)).toBeGreaterThan(20);
});
