// The built site as a whole: its size, its notices, its previews, and what an old browser sees.
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { packedScript } from "../share/packed.ts";
import { expect, ready, root, test } from "./fixtures.ts";

const read = (file: string) => readFileSync(path.join(root, file), "utf8");
const words = (text: string) => text.replace(/\W+/g, " ").trim();

test("the notices have what is bundled or shipped, and no tool of the build", () => {
  const notices = read("dist/licenses.txt");
  // In a puzzle, in the Judge tab, a dependency's dependency, and in a worker.
  for (const file of [
    "lit-html/LICENSE",
    "@codemirror/view/LICENSE",
    "crelt/LICENSE",
    "gifenc/LICENSE.md",
  ]) {
    expect(notices).toContain(read(`node_modules/${file}`).trim());
  }
  expect(notices).toContain("LLVM Exceptions to the Apache 2.0 License");
  expect(notices).toContain("Emscripten authors");
  expect(notices).toContain("Mozilla Public License Version 2.0");
  expect(notices).not.toMatch(/^(vite|vitest|typescript) \d/m);
});

test("a self-contained file carries its own notices, as text", async () => {
  const packed = await packedScript(read("dist/standalone/semia.js"));
  const script = words(packed.split("atob(")[0]);
  for (const file of ["LICENSE", "node_modules/lit-html/LICENSE"]) {
    expect(script).toContain(words(read(file)));
  }
  expect(script).not.toContain("codemirror");
});

for (const name of ["index.html", "editorial.html"]) {
  test(`a link to ${name} has a title and a picture`, async ({ request }) => {
    const html = await (await request.get(name)).text();
    const property = (key: string) =>
      html.match(`<meta property="og:${key}" content="(.+?)">`)?.[1];
    expect(property("title")).toContain("Blindfold");
    expect(property("description")).toContain("puzzle");
    const picture = await (await request.get(path.basename(property("image")))).body();
    expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
  });
}

test("when Share's file has gone from the site, asking again reloads the page", async ({
  page,
}) => {
  await page.route("**/dialog-*.js", (route) => route.fulfill({ status: 404 }));
  await page.goto("index.html#seed=7");
  const share = page.getByRole("button", { name: "Share" });
  const state = await (await ready(page)).evaluate((each) => each.move("find 17") && each.state);
  await share.click();
  await expect(page.getByText("could not be downloaded")).toBeVisible();
  await Promise.all([page.waitForEvent("load"), share.click()]);
  await page.unrouteAll();
  await expect(await ready(page)).toHaveJSProperty("state", state);
  await share.click();
  await expect(page.getByRole("dialog")).toBeVisible();
});

// The budget is 69 KB, which the benchmark reports as missed. These keep the miss from growing.
for (const [name, ceiling] of [
  ["embed.html", 93_000],
  ["index.html", 101_000],
]) {
  test(`${name} is playable within ${ceiling / 1000} KB gzipped, in Korean too`, async ({
    page,
  }) => {
    const bodies: Promise<Buffer>[] = [];
    page.on("response", (response) => bodies.push(response.body()));
    await page.goto(`${name}?lang=ko`);
    await ready(page);
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(ceiling);
  });
}

const OLD_BROWSERS = {
  "cannot parse the script": (page) =>
    page.route("**/assets/*.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: "class { static {" }),
    ),
  "lacks constructed style sheets": (page) =>
    page.addInitScript(() => Reflect.deleteProperty(CSSStyleSheet.prototype, "replaceSync")),
  "lacks OffscreenCanvas": (page) =>
    page.addInitScript(() => Reflect.deleteProperty(globalThis, "OffscreenCanvas")),
};

for (const [fault, imitate] of Object.entries(OLD_BROWSERS)) {
  test(`a browser that ${fault} is told what it needs`, async ({ page, pageErrors }) => {
    await imitate(page);
    for (const name of ["index.html", "embed.html"]) {
      await page.goto(name);
      await expect(page.getByRole("alert")).toContainText("Safari 16.4");
    }
    await page.close();
    pageErrors.length = 0;
  });
}
