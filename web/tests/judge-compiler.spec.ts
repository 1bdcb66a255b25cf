import { readdirSync, statSync } from "node:fs";
import { expect, root, test } from "./fixtures.ts";
import { editor, openJudge, press, run } from "./judge-tab.ts";

const folder = `${root}/dist/compiler`;
const sizes = (within = folder) =>
  readdirSync(within).map((file) => statSync(`${within}/${file}`).size);
const megabytes = (within) => sizes(within).reduce((a, b) => a + b) / 1e6;
const promised = async (page) =>
  Number((await page.getByText(/about \d+ MB/).innerText()).match(/\d+/));

test("no file of the compiler is over a host's cap of 25 MB", () => {
  expect(Math.max(...sizes())).toBeLessThan(25e6);
});

test("a web server that runs as another user can read the compiler", () => {
  for (const each of [folder, `${folder}/python`]) expect(statSync(each).mode & 0o005).toBe(0o005);
});

test("a browser without 64-bit wasm is told so before any download, and runs Python without Clang", async ({
  page,
  site,
  context,
}) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  const ofCompiler = () => requests.filter((url) => url.includes("/compiler/"));
  await openJudge(page, site, "bullseye");
  await expect(page.getByText("needs 64-bit WebAssembly")).toBeVisible();
  expect(await run(page)).toBe("obstacle.wasm64");

  await page.reload();
  await page.getByRole("combobox", { name: "Language" }).selectOption("Python");
  expect(Math.abs((await promised(page)) - megabytes(`${folder}/python`))).toBeLessThan(1);
  expect(ofCompiler()).toEqual([]);
  expect(await run(page)).toMatch(/^WA bullseye/);
  expect(ofCompiler().filter((url) => !url.includes("/python/"))).toEqual([]);
  expect(requests.filter((url) => !url.startsWith(site))).toEqual([]);

  await press(page, "Semia");
  await expect(page).toHaveTitle(/Semia/);
  await editor(page).fill("print(1)");
  expect(await run(page)).toBe("onlyCpp");
});

test("the compiler is downloaded on the first Run, with its size shown, and never again", async ({
  page,
  site,
  context,
}) => {
  let requests = [];
  context.on("request", (request) => requests.push(request.url()));
  const ofCompiler = () => requests.filter((url) => url.startsWith(`${site}compiler/`));
  await openJudge(page, site);
  expect(Math.abs((await promised(page)) - megabytes(folder))).toBeLessThan(1);
  expect(ofCompiler()).toEqual([]);

  const shown = page.getByText(/Downloading: [\d.]+ of \d\d\.\d MB/).waitFor();
  expect(await run(page)).toBe("WA semia.wrongQuadrant");
  await shown;
  expect(ofCompiler().filter((url) => url.endsWith(".bin")).length).toBeGreaterThan(0);
  expect(requests.filter((url) => !url.startsWith(site))).toEqual([]);

  requests = [];
  await page.reload();
  expect(await run(page)).toBe("WA semia.wrongQuadrant");
  expect(ofCompiler().filter((url) => url.endsWith(".bin"))).toEqual([]);
});

test("a site without the compiler says how to add it", async ({ page, site, context }) => {
  await context.route("**/compiler/**", (route) => route.fulfill({ status: 404 }));
  await openJudge(page, site, "tag");
  await run(page);
  await expect(page.getByText("npm install @yowasp/clang")).toBeVisible();
  await editor(page).fill("print(1)");
  await run(page);
  await expect(page.getByText("npm install pyodide")).toBeVisible();
});

test("with storage blocked and after a download that was cut short, Run still judges", async ({
  page,
  site,
  context,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  const half = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3]);
  await context.route("**/main.o.*", (route) => route.fulfill({ body: half }), { times: 1 });
  await openJudge(page, site, "tag");
  await editor(page).fill("int main() { return 3; }");
  await expect(page.getByText("not keeping your draft")).toBeVisible();
  await run(page);
  await expect(page.getByText("The judge could not run")).toBeVisible();
  expect(await run(page)).toBe("RTE judge.exitStatus");
});
