// How the element arrives in someone else's page, and what happens when it cannot.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import puppeteer from "puppeteer-core";
import sirv from "sirv";
import { firefoxPath } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/serve.js";

const modes = ["play", "watch", "explore"];

import { expect, ready, root, test } from "./fixtures.ts";

const PUZZLE = '<blindfold-puzzle seed="7"><p>A picture of the board</p></blindfold-puzzle>';

/** Lets the page draw. Its observers report with each frame. */
const frames = (page: Page, count: number) =>
  page.evaluate(async (count) => {
    const next = globalThis.uncountedFrame ?? requestAnimationFrame;
    for (let frame = 0; frame < count; frame++) await new Promise((done) => next(done));
  }, count);

test("nothing more is downloaded until a puzzle nears the screen", async ({ page, post }) => {
  const files: string[] = [];
  page.on("request", (request) => files.push(path.basename(request.url())));
  await post(`<div style="height:5000px"></div>${PUZZLE}`);
  await page.evaluate(() => customElements.whenDefined("blindfold-puzzle"));
  await frames(page, 5);
  expect(files.filter((file) => /\.(js|wasm)$/.test(file))).toEqual(["blindfold.js"]);
  await page.locator("blindfold-puzzle").scrollIntoViewIfNeeded();
  await ready(page);
  await expect(page.getByText("A picture of the board")).toBeHidden();
});

test("an element with no content says that it is loading, until it fails", async ({
  page,
  post,
}) => {
  const asked = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.route("**/standalone/**", (route) => route.abort());
  await post("<blindfold-puzzle></blindfold-puzzle>", { lang: "ko" });
  await expect(page.getByText("불러오는 중…")).toBeVisible();
  await (await asked).abort();
  await expect(page.getByRole("alert")).toContainText("내려받지 못했습니다");
  await expect(page.getByText("불러오는 중…")).toBeHidden();
});

test("the script may be there twice, under two URLs", async ({ page, post, site }) => {
  await post(PUZZLE, { head: `<script type="module" src="${site}blindfold.js?again"></script>` });
  expect(await (await ready(page)).evaluate((element) => element.move("get 0 1"))).toMatch(/^\d+$/);
});

test("a bad value is still named when the script's URL has a query", async ({
  page,
  post,
  site,
}) => {
  await page.route(`${site}blindfold.js`, async (route) => {
    await page.waitForFunction(() => customElements.get("blindfold-puzzle"));
    await route.continue();
  });
  await post('<blindfold-puzzle friends="0"></blindfold-puzzle>', {
    head: `<script type="module" async src="${site}blindfold.js?v=2"></script>`,
  });
  await expect(page.getByRole("alert")).toContainText("friends");
});

test("twenty puzzles share one compile, rest when idle, and keep their rounds when moved", async ({
  page,
  post,
}) => {
  await page.addInitScript(() => {
    globalThis.uncountedFrame = requestAnimationFrame.bind(globalThis);
    globalThis.calls = { compile: 0, requestAnimationFrame: 0, setTimeout: 0 };
    for (const name in calls) {
      const owner = name === "compile" ? WebAssembly : globalThis;
      const original = owner[name].bind(owner);
      owner[name] = (...given) => ++calls[name] && original(...given);
    }
  });
  await post(
    `<div style="display:grid;grid-template-columns:repeat(10,120px)">${PUZZLE.repeat(20)}</div>`,
  );
  await ready(page);
  const [before, after] = await page.locator("blindfold-puzzle").evaluateAll(async (all) => {
    await Promise.all(all.map((each) => each.ready));
    const parent = all[0].parentElement;
    const before = all.map((each) => each.move("find 17") && each.state);
    parent.replaceChildren();
    await Promise.resolve();
    for (const each of all) each.mode = "explore";
    parent.append(...all);
    await Promise.all(all.map((each) => each.ready));
    return [before, all.map((each) => each.mode === "explore" && each.state)];
  });
  expect(after).toEqual(before);
  await frames(page, 20);
  const settled = await page.evaluate(() => calls);
  await frames(page, 20);
  expect(await page.evaluate(() => calls)).toEqual({ ...settled, compile: 1 });
});

test("it works under a strict CSP, without SharedArrayBuffer", async ({ page, post, site }) => {
  const complaints: string[] = [];
  page.on(
    "console",
    (message) => /Content.Security/i.test(message.text()) && complaints.push(message.text()),
  );
  const policy = `default-src 'self' ${new URL(site).origin} 'wasm-unsafe-eval'`;
  await post(PUZZLE, { headers: { "Content-Security-Policy": policy } });
  await ready(page);
  for (const name of ["Watch", "Explore", "Play", "Find(17)"]) {
    await page.getByRole("button", { name, exact: true }).click();
  }
  await expect(page.getByRole("status")).toContainText("The nearest 17");
  expect(await page.evaluate(() => typeof SharedArrayBuffer)).toBe("undefined");
  expect(complaints).toEqual([]);
});

test("the wasm may come with the wrong MIME type", async ({ page, post }) => {
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "text/plain" }),
  );
  await post(PUZZLE);
  expect(await (await ready(page)).evaluate((element) => element.move("get 0 1"))).toMatch(/^\d+$/);
});

test("without WebAssembly the fallback stays, with the reason", async ({ page, post }) => {
  await page.addInitScript(() => Reflect.deleteProperty(globalThis, "WebAssembly"));
  await post(PUZZLE);
  await expect(ready(page)).rejects.toThrow("needs WebAssembly");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
  await expect(page.getByText("A picture of the board")).toBeVisible();
});

test("a failed download keeps the fallback, and Try again recovers", async ({ page, post }) => {
  for (const files of [/\.wasm$/, /\/index\.js$/, /\/en\.js$/]) {
    for (const each of [files, /\/standalone\//]) await page.route(each, (route) => route.abort());
    await post(PUZZLE);
    await expect(ready(page)).rejects.toThrow("could not be downloaded");
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(ready(page)).rejects.toThrow("could not be downloaded");
    await expect(page.getByText("A picture of the board")).toBeVisible();
    await page.unrouteAll();
    await page.keyboard.press("Enter");
    await ready(page);
  }
});

test("a failure adds nothing to the page, and fires no event that it would answer", async ({
  page,
  post,
}) => {
  await page.route(/\/(assets|standalone)\//, (route) => route.abort());
  const head = `<script>addEventListener("vite:preloadError", () => location.assign("#heard"))</script>`;
  await post(PUZZLE, { head });
  await expect(ready(page)).rejects.toThrow("could not be downloaded");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await ready(page);
  expect(page.url()).not.toContain("heard");
  await expect(page.locator("head > *")).toHaveCount(4);
});

for (const mode of modes) {
  test(`all that ${mode} needs is asked for in one round trip`, async ({ page, post }) => {
    const asked = [];
    let release: () => void;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await page.route("**/assets/**", async (route) => {
      asked.push(route.request().url());
      await released;
      await route.continue();
    });
    await post(`<blindfold-puzzle mode="${mode}" lang="ko"></blindfold-puzzle>`);
    const folder = readdirSync(path.join(root, "dist/assets")).find((name) => /^semia-/.test(name));
    const needed = readdirSync(path.join(root, "dist/assets", folder)).filter((name) =>
      ["core.wasm", "index.js", "ko.js", `${mode}.js`].includes(name),
    );
    const names = () => asked.map((url) => path.basename(url));
    await expect.poll(names).toEqual(expect.arrayContaining(needed));
    const first = names();
    release();
    await ready(page);
    expect(names()).toEqual(first);
  });
}

test("a cached script still loads its puzzles after the site is published anew", async ({
  page,
  post,
}) => {
  await page.route("**/assets/**", (route) => route.fulfill({ status: 404 }));
  await post(PUZZLE);
  expect(await (await ready(page)).evaluate((element) => element.move("get 0 1"))).toMatch(/^\d+$/);
});

test("a mode that fails to download can be asked for again, and the round stays", async ({
  page,
  post,
}) => {
  await post(PUZZLE);
  const puzzle = await ready(page);
  const state = await puzzle.evaluate((element) => element.move("find 17") && element.state);
  await page.route(/\/(assets|standalone)\//, (route) => route.abort());
  await puzzle.evaluate((element) => element.setAttribute("mode", "watch"));
  await expect(page.getByText("could not be downloaded").first()).toBeVisible();
  // The site is back, and has been published anew meanwhile.
  await page.unrouteAll();
  await page.route("**/assets/**", (route) => route.fulfill({ status: 404 }));
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByRole("button", { name: "Step forward" }).click();
  await puzzle.evaluate((element) => Object.assign(element, { mode: "play", lang: "ko" }).ready);
  await expect(puzzle).toHaveJSProperty("state", state);
  await expect(page.getByRole("button", { name: "Watch" })).toHaveCount(0);
});

test("no file of the site imports from blindfold.js, which a reader may have cached", () => {
  const scripts = readdirSync(path.join(root, "dist/assets"), { recursive: true });
  const importers = scripts
    .filter((file) => file.endsWith(".js"))
    .filter((file) =>
      /(from|import)\s*\(?["'`][./]*blindfold\.js/.test(
        readFileSync(path.join(root, "dist/assets", file), "utf8"),
      ),
    );
  expect(importers).toEqual([]);
});

test("Try again also recovers in Firefox, which remembers every failed import", async () => {
  const files = sirv(path.join(root, "dist"));
  let failing = /^$/;
  const site = await serve((request, response) => {
    response.setHeader("Access-Control-Allow-Origin", "*");
    if (failing.test(request.url)) response.writeHead(503).end();
    else files(request, response);
  });
  const host = await serve((_request, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(`<script type="module" src="${site.origin}/blindfold.js"></script>${PUZZLE}`);
  });
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath() });
  try {
    const page = await browser.newPage();
    const outcome = (retry: boolean) =>
      page.$eval(
        "blindfold-puzzle",
        (element, retry) => {
          if (retry) element.shadowRoot.querySelector("button").click();
          return element.ready.then(
            () => "ready",
            (error) => error.message,
          );
        },
        retry,
      );
    failing = /assets|standalone/;
    await page.goto(host.origin);
    expect(await outcome(false)).toContain("could not be downloaded");
    expect(await outcome(true)).toContain("could not be downloaded");
    failing = /^$/;
    expect(await outcome(true)).toBe("ready");
  } finally {
    await browser.close();
    site.close();
    host.close();
  }
});
