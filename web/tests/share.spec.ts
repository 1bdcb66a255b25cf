import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "@playwright/test";
import axe from "axe-core";
import { puzzleNames } from "../puzzles.ts";
import { siteFrom } from "../share/site.ts";
import { elementSnippet, iframeSnippet, markdownSnippet } from "../share/snippets.ts";
import { readingTime, storyboard } from "../share/storyboard.ts";
import { expect, ready, root, test } from "./fixtures.ts";
import { snapshotOf } from "./recordings.ts";

/** No such host exists: the test answers for it. */
const PUBLISHED = "https://puzzles.test/blindfold/";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ context }) =>
  context.route(`${PUBLISHED}**`, (route) => {
    const file = new URL(route.request().url()).pathname.replace("/blindfold/", "") || "index.html";
    const headers = { "Access-Control-Allow-Origin": "*" };
    return route.fulfill({ path: path.join(root, "dist", file), headers });
  }),
);

const press = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true }).click();

/** Opens the dialog on a round, and gives the round. */
async function share(page: Page, url: string, way?: string) {
  await page.goto("about:blank");
  await page.goto(url);
  const round = await snapshotOf(await ready(page));
  await press(page, "Share");
  if (way) await press(page, way);
  return round;
}

async function copy(page: Page, button: string) {
  await press(page, button);
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Copied.");
  return page.evaluate(() => navigator.clipboard.readText());
}

async function save(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await download.path());
}

/** A post with no script but what is pasted into it. */
async function paste(page: Page, body: string, headers = {}) {
  const url = "https://blog.test/post";
  const html = `<!doctype html><meta charset="utf-8"><body style="margin:0">${body}<p id="after">After`;
  await page.route(url, (route) =>
    route.fulfill({ contentType: "text/html", body: html, headers }),
  );
  await page.goto(url);
}

test("on loopback the file comes first, and links wait for a published address", async ({
  page,
}) => {
  const round = await share(page, "index.html#seed=7");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("group").getByRole("button").first()).toHaveText("File");
  await expect(dialog.getByRole("button", { name: "Download file" })).toBeVisible();
  await press(dialog, "Iframe");
  const site = dialog.getByLabel("Where is this site published?");
  for (const typed of ["", "http://localhost:5173/", "javascript:alert(1)"]) {
    await site.fill(typed);
    await expect(dialog.getByRole("button", { name: "Copy HTML" })).toBeDisabled();
    await expect(dialog.getByRole("button", { name: "Copy link" })).toHaveCount(0);
  }
  await site.fill("puzzles.test/blindfold");
  await page.reload();
  await press(page, "Share");
  const link = await copy(page, "Copy link");
  expect(link).toContain(`${PUBLISHED}#`);
  await page.goto(link);
  expect(await snapshotOf(await ready(page))).toEqual(round);
});

test("a published address is understood as people paste it", () => {
  for (const typed of [" a.io/b ", "https://A.io/b/", "https://u:p@a.io/b/index.html?x#state=1"]) {
    expect(siteFrom(typed)).toEqual({ folder: "https://a.io/b/" });
  }
  expect(siteFrom("a.io:8443")).toEqual({ folder: "https://a.io:8443/" });
  for (const typed of ["localhost:5173", "http://127.1/", "http://[::1]:80", "a.localhost"]) {
    expect(siteFrom(typed)).toEqual({ fault: "siteLocal" });
  }
  for (const typed of ["my site", "file:///dist/", 'a"b.io', "https://"]) {
    expect(siteFrom(typed)).toEqual({ fault: "siteInvalid" });
  }
});

test("markup in an address, a round or a title stays text", async ({ page }) => {
  const text = '"><img src=x> &amp; </script>';
  const site = `https://a.io/${text}/`;
  const html = iframeSnippet(site, {}, text) + elementSnippet(site, { input: text }, text);
  const parsed = await page.evaluate((source) => {
    const { body } = new DOMParser().parseFromString(source, "text/html");
    const [frame, script, , puzzle] = body.children;
    return {
      tags: [...body.querySelectorAll("*")].map((element) => element.localName),
      texts: [frame.title, puzzle.getAttribute("input"), puzzle.textContent.trim()],
      script: script.getAttribute("src"),
    };
  }, html);
  expect(parsed).toEqual({
    tags: ["iframe", "script", "style", "blindfold-puzzle", "a"],
    texts: [text, text, text],
    script: `${site}blindfold.js`,
  });
  expect(markdownSnippet("https://a.io/(b)/", "p.png", "[x]")).toBe(
    "[![\\[x\\]](p.png)](https://a.io/%28b%29/)",
  );
});

test("on a phone the dialog loads on demand, fits, and gives the focus back", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await page.goto("index.html#seed=7&mode=watch");
  await ready(page);
  expect(loaded.join()).not.toMatch(/dialog|standalone|gif/);
  const button = page.getByRole("button", { name: "Share" });
  await expect(button).toBeInViewport({ ratio: 1 });
  await button.press("Enter");
  const dialog = page.getByRole("dialog");
  await page.evaluate(axe.source);
  for (const way of ["File", "Element", "Picture"]) {
    await press(dialog, way);
    await expect(dialog).toBeInViewport({ ratio: 1 });
    expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    expect(await dialog.evaluate(async (box) => (await axe.run(box)).violations)).toEqual([]);
  }
  await page.keyboard.press("Escape");
  await expect(dialog).toHaveCount(0);
  await expect(button).toBeFocused();
});

test("the iframe shows the round under a sandbox, with room for every control", async ({
  page,
}) => {
  const round = await share(page, `${PUBLISHED}#seed=7`);
  await expect(page.getByLabel("Where is this site published?")).toHaveCount(0);
  const snippet = await copy(page, "Copy HTML");
  await paste(page, snippet.replace("<iframe", '<iframe sandbox="allow-scripts"'));
  const puzzle = page
    .getByTitle("Semia, an interactive")
    .contentFrame()
    .locator("blindfold-puzzle");
  expect(await snapshotOf(puzzle)).toEqual(round);
  for (const width of [360, 680]) {
    await page.setViewportSize({ width, height: 900 });
    await expect.poll(() => puzzle.evaluate((box) => box.clientWidth)).toBe(width);
    const hidden = (panel: Element) => panel.scrollHeight - panel.clientHeight;
    expect(await puzzle.locator(".panel").evaluate(hidden)).toBe(0);
    expect((await puzzle.locator("canvas").boundingBox()).height).toBeGreaterThan(280);
  }
});

for (const figure of [false, true]) {
  test(`the ${figure ? "figure" : "element"} keeps its space before its script arrives`, async ({
    page,
  }) => {
    const round = await share(page, `${PUBLISHED}#seed=7&mode=watch&step=3`, "Element");
    if (figure) await page.getByLabel("Figure only").check();
    const snippet = await copy(page, "Copy HTML");
    const positions = async () => {
      const tops = [];
      for (const width of [360, 599, 600, 680, 815, 900, 1200]) {
        await page.setViewportSize({ width, height: 900 });
        tops.push(Math.round((await page.locator("#after").boundingBox()).y));
      }
      return tops;
    };
    await page.route("**/blindfold.js", (route) => route.abort(), { times: 1 });
    await paste(page, snippet);
    await expect(page.getByRole("link")).toHaveAttribute("href", new RegExp(round.state));
    const before = await positions();
    await page.reload();
    expect(await snapshotOf(await ready(page))).toEqual(round);
    expect(await positions()).toEqual(before);
  });
}

test("each puzzle's file works offline, and all can be pasted into one post", async ({ page }) => {
  const shared = [];
  for (const name of puzzleNames) {
    const round = await share(page, `index.html#puzzle=${name}&seed=7`);
    const inline = await copy(page, "Copy HTML");
    const file = await save(page, "Download file");
    // Jekyll and Hugo would take these for their own.
    expect(inline).not.toMatch(/\{[{%]/);
    shared.push({ round, inline, file });

    const url = pathToFileURL(test.info().outputPath(`${name}.html`));
    writeFileSync(url, file);
    const reader = await page.context().newPage();
    const requests = [];
    reader.on("request", (request) => requests.push(request.url()));
    await reader.goto(url.href);
    const puzzle = await ready(reader);
    expect(await snapshotOf(puzzle)).toEqual(round);
    for (const mode of ["Watch", "Explore"]) {
      await press(puzzle.getByRole("group").first(), mode);
      expect((await snapshotOf(puzzle)).mode).toBe(mode.toLowerCase());
    }
    expect(requests).toEqual([url.href]);
    await reader.close();
  }

  const policy =
    "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'";
  const body = shared.map(({ inline, file }) => inline + file).join("");
  await paste(page, body, { "Content-Security-Policy": policy });
  for (const [index, { round }] of shared.flatMap((each) => [each, each]).entries()) {
    const puzzle = page.locator("blindfold-puzzle").nth(index);
    await puzzle.scrollIntoViewIfNeeded();
    expect(await snapshotOf(puzzle)).toEqual(round);
  }
});

test("a pasted file leaves the hosted script all its puzzles", async ({ page }) => {
  await share(page, "index.html#seed=7");
  const other = puzzleNames.at(-1);
  const hosted = elementSnippet(PUBLISHED, { puzzle: other }, "");
  await paste(page, (await copy(page, "Copy HTML")) + hosted);
  await ready(page);
  const puzzle = page.locator("blindfold-puzzle").last();
  await puzzle.scrollIntoViewIfNeeded();
  expect((await snapshotOf(puzzle)).puzzle).toBe(other);
});

test("the PNG of a round in play is the same whatever the fog hides", async ({ page }) => {
  const pictures = [];
  for (const round of ["seed=7", "seed=8", "seed=7&mode=explore", "seed=8&mode=explore"]) {
    const { state } = await share(page, `${PUBLISHED}#${round}`, "Picture");
    pictures.push(await save(page, "Download PNG"));
    expect(await copy(page, "Copy Markdown")).toMatch(
      new RegExp(`^\\[!\\[.+\\]\\(semia.png\\)\\]\\(${PUBLISHED}#.*state=${state}\\)$`),
    );
  }
  expect(pictures[0].equals(pictures[1])).toBe(true);
  expect(pictures[2].equals(pictures[3])).toBe(false);
});

for (const name of puzzleNames) {
  test(`the GIF of ${name} has a frame a step, and leaves the round alone`, async ({ page }) => {
    const round = await share(page, `${PUBLISHED}#puzzle=${name}&seed=7&level=first`, "Picture");
    const gif = await save(page, "Download GIF");
    expect(await copy(page, "Copy Markdown")).toContain(`(${name}.gif)`);
    await press(page, "Close");
    const puzzle = page.locator("blindfold-puzzle");
    expect(await snapshotOf(puzzle)).toEqual(round);

    const frames = await page.evaluate(async (base64) => {
      const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type: "image/gif" });
      await decoder.tracks.ready;
      const { frameCount } = decoder.tracks.selectedTrack;
      const seconds = [];
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex++)
        seconds.push((await decoder.decode({ frameIndex })).image.duration / 1e6);
      return seconds;
    }, gif.toString("base64"));
    await press(puzzle.getByRole("group").first(), "Watch");
    const steps = Number(await puzzle.locator(".timeline input").getAttribute("max"));
    expect(frames.length).toBe(Math.min(steps + 1, 30));
    expect(Math.min(...frames)).toBeGreaterThan(1);
    expect(frames[0]).toBeGreaterThan(4);
  });
}

test("a long GIF keeps its ends and every captioned step, and a longer sentence stays longer", () => {
  const steps = storyboard(300, [7, 400]);
  expect([new Set(steps).size, steps[0], steps[1], steps.at(-1)]).toEqual([31, 0, 7, 300]);
  expect(storyboard(0)).toEqual([0]);
  // Twenty words, at 250 a minute.
  expect(readingTime("words ".repeat(20), false)).toBeGreaterThan(4800);
});

test("a GIF shows its progress and can be cancelled, and a failure says so", async ({ page }) => {
  await share(page, "index.html#seed=7", "Picture");
  const dialog = page.getByRole("dialog");
  await page.route("**/gif.worker*", () => {});
  await press(dialog, "Download GIF");
  await expect(dialog.getByRole("progressbar")).toBeVisible();
  await press(dialog, "Cancel");
  await expect(dialog.getByRole("progressbar")).toHaveCount(0);
  await expect(page.locator("blindfold-puzzle")).toHaveCount(1);
  await expect(dialog.getByRole("status")).toBeEmpty();

  await page.route("**/gif.worker*", (route) => route.abort());
  await press(dialog, "Download GIF");
  await expect(dialog.getByRole("status")).toContainText("could not be made");
});

test("where copying is refused, the text is selected", async ({ page }) => {
  await share(page, `${PUBLISHED}#seed=7`);
  await page.evaluate(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  await press(page, "Copy HTML");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("copy it by hand");
  expect(await page.evaluate(() => String(getSelection()))).toMatch(/^<iframe .*<\/iframe>$/);
});
