import { readdirSync, statSync } from "node:fs";
import { expect, root, test } from "./fixtures.ts";
import { editor, openJudge, run } from "./judge-tab.ts";

const folder = `${root}/dist/compiler`;
const sizes = () => readdirSync(folder).map((file) => statSync(`${folder}/${file}`).size);

test("no file of the compiler is over a host's cap of 25 MB", () => {
  expect(Math.max(...sizes())).toBeLessThan(25e6);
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
  const promised = Number((await page.getByText(/about \d+ MB/).innerText()).match(/\d+/));
  expect(Math.abs(promised - sizes().reduce((a, b) => a + b) / 1e6)).toBeLessThan(2);
  expect(ofCompiler()).toEqual([]);

  const shown = page.getByText(/Downloading the compiler: [\d.]+ of \d\d\.\d MB/).waitFor();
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
  await context.route("**/compiler/*", (route) => route.fulfill({ status: 404 }));
  await openJudge(page, site);
  await run(page);
  await expect(page.getByText("npm install @yowasp/clang")).toBeVisible();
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
  await context.route("**/prelude.h.*", (route) => route.fulfill({ body: half }), { times: 1 });
  await openJudge(page, site, "tag");
  await editor(page).fill("int main() { return 3; }");
  await expect(page.getByText("not keeping your draft")).toBeVisible();
  await run(page);
  await expect(page.getByText("The judge could not run")).toBeVisible();
  expect(await run(page)).toBe("RTE judge.exitStatus");
});
