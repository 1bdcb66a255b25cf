import { execFileSync, spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Page } from "@playwright/test";
import { publint } from "publint";
import { serve } from "../../scripts/lib/serve.js";
import { settingNames } from "../element/settings.ts";
import { puzzleNames } from "../puzzles.ts";
import { expect, ready, root, test } from "./fixtures.ts";

/** A user's project, outside the checkout, with the packed package installed. */
let app: string;
let packed: { filename: string; size: number; files: { path: string; size: number }[] };
const stops: (() => void)[] = [];

const tool = (name: string) => path.join(root, "node_modules/.bin", name);
const installed = (file: string) => path.join(app, "node_modules", file);
const command = () => installed(".bin/blindfold-playground");
const write = (file: string, text: string) => writeFileSync(path.join(app, file), text);
const run = (program: string, ...words: string[]) =>
  spawnSync(program, words, { cwd: app, encoding: "utf8" });

/** Starts a server, and gives the URL that it prints. */
function start(program: string, ...words: string[]): Promise<string> {
  const server = spawn(program, words, { cwd: app, env: { ...process.env, NO_COLOR: "1" } });
  stops.push(() => server.kill());
  let output = "";
  return new Promise((resolve, reject) => {
    const heard = (text: Buffer) => {
      output += text;
      const url = output.match(/http:\/\/\S+\//);
      if (url) resolve(url[0]);
    };
    server.stdout.on("data", heard);
    server.stderr.on("data", heard);
    server.on("exit", () => reject(new Error(output)));
  });
}

async function playsEveryPuzzle(page: Page, url: string) {
  const failures = [];
  page.on("response", (response) => response.status() >= 400 && failures.push(response.url()));
  await page.goto(url);
  const puzzle = await ready(page);
  for (const name of puzzleNames) {
    const state = await puzzle.evaluate(async (element, name) => {
      element.puzzle = name;
      await element.ready;
      return element.state;
    }, name);
    expect(state).toMatch(new RegExp(`^${name}\\.`));
  }
  expect(failures.filter((failure) => !failure.endsWith("favicon.ico"))).toEqual([]);
}

/** A page on another local origin that takes the element from `site`. */
async function postUsing(site: string) {
  const post = await serve((_request, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(`<script type="module" src="${site}blindfold.js"></script><blindfold-puzzle>`);
  });
  stops.push(post.close);
  return post.origin;
}

test.beforeAll(() => {
  app = mkdtempSync(path.join(os.tmpdir(), "blindfold-app-"));
  // The site has been built, and other tests are reading it.
  const pack = ["pack", "--json", "--ignore-scripts", "--pack-destination", app];
  [packed] = JSON.parse(execFileSync("npm", pack, { cwd: root, encoding: "utf8" }));
  write("package.json", '{ "type": "module", "private": true }');
  const install = ["install", "--prefer-offline", "--no-audit", `./${packed.filename}`];
  execFileSync("npm", install, { cwd: app });
  write(
    "index.html",
    '<script type="module" src="/main.js"></script><blindfold-puzzle seed="7"></blindfold-puzzle>',
  );
  write("main.js", 'import "blindfold-playground";');
});
test.afterEach(() => {
  for (const stop of stops.splice(0)) stop();
});
test.afterAll(() => rmSync(app, { recursive: true }));

test("it packs into 2 MB beside the judge's libraries, without the compiler, and publint has nothing to say", async () => {
  const libraries = packed.files.find((file) => file.path === "build/sysroot.br");
  expect(packed.size - libraries.size).toBeLessThanOrEqual(2_000_000);
  expect(packed.files.filter((file) => file.path.startsWith("dist/compiler"))).toEqual([]);
  const { messages } = await publint({ pkgDir: installed("blindfold-playground"), pack: false });
  expect(messages).toEqual([]);
});

test("importing it on a server does not throw", () => {
  const code = 'console.log(typeof (await import("blindfold-playground")).BlindfoldPuzzle)';
  for (const conditions of [[], ["--conditions=module"]]) {
    const result = run(process.execPath, ...conditions, "--input-type=module", "-e", code);
    expect(result).toMatchObject({ stdout: "function\n", stderr: "" });
  }
});

test("its types compile in a strict project, and catch mistakes", () => {
  write(
    "use.ts",
    `import { type Attributes, BlindfoldPuzzle, type VerdictDetail } from "blindfold-playground";
    const puzzle: BlindfoldPuzzle = document.createElement("blindfold-puzzle");
    await puzzle.ready;
    puzzle.seed = 7;
    export const round: Attributes = puzzle.snapshot;
    export const reply: string = puzzle.move("find 17");
    document.addEventListener("verdict", ({ detail }): VerdictDetail => detail);
    // @ts-expect-error
    puzzle.mode = "sleep";`,
  );
  for (const module of ["nodenext", "preserve"]) {
    const result = run(tool("tsc"), "--strict", "--noEmit", "--module", module, "use.ts");
    expect(result).toMatchObject({ stdout: "", status: 0 });
  }
});

test("its manifest agrees with the element", async ({ page, post }) => {
  const read = (file: string) => readFileSync(installed(`blindfold-playground/${file}`), "utf8");
  const manifest = JSON.parse(read(JSON.parse(read("package.json")).customElements));
  const [{ attributes, members, events, cssProperties }] = manifest.modules[0].declarations;
  const names = (list: { name: string }[]) => new Set(list.map(({ name }) => name));
  const found = (file: string, pattern: RegExp) =>
    readFileSync(path.join(root, "web/element", file), "utf8").match(pattern) ?? [];
  const valuesOf = (name: string) =>
    attributes.find((each) => each.name === name).type.text.match(/\w+/g);

  expect(names(attributes)).toEqual(new Set(settingNames));
  expect([valuesOf("puzzle"), valuesOf("mode")]).toEqual([
    puzzleNames,
    ["play", "watch", "explore"],
  ]);
  expect(names(events)).toEqual(new Set(found("events.ts", /\w+(?=: CustomEvent)/g)));
  const properties = ["tokens.css", "frame.css"].flatMap((file) =>
    found(file, /(?<=var\(\s*)--blindfold[\w-]+/g),
  );
  expect(names(cssProperties)).toEqual(new Set(properties));

  await post("<blindfold-puzzle></blindfold-puzzle>");
  const puzzle = await ready(page);
  const own = await puzzle.evaluate((element) =>
    Object.getOwnPropertyNames(Object.getPrototypeOf(element)),
  );
  // offer and player are for the playground alone, and every element has lang.
  const offered = own.filter((name) => !/^constructor$|Callback$|^offer$|^player$/.test(name));
  expect(names(members)).toEqual(new Set([...offered, "lang"]));
});

test("it works in a user's Vite app under the dev server", async ({ page }) => {
  await playsEveryPuzzle(page, await start(tool("vite"), "--port", "0"));
});

test("it works in a user's Vite app once built", async ({ page }) => {
  expect(run(tool("vite"), "build", "--logLevel", "warn")).toMatchObject({ status: 0, stderr: "" });
  await playsEveryPuzzle(page, await start(tool("vite"), "preview", "--port", "0"));
});

test("its command serves the playground on loopback, also to other origins", async ({ page }) => {
  const site = await start(command(), "--port", "0");
  expect(site).toMatch(/^http:\/\/127\.0\.0\.1:/);
  await page.goto(site);
  await ready(page);
  await playsEveryPuzzle(page, await postUsing(site));

  const { port } = new URL(site);
  const busy = run(command(), "--port", port);
  expect(busy.status).toBe(1);
  expect(busy.stderr).toContain(`Port ${port} is in use`);
});

test("its command provides the compiler once that is installed beside it", async () => {
  const manifest = async () =>
    fetch(`${await start(command(), "--port", "0")}compiler/manifest.json`);
  expect((await manifest()).status).toBe(404);
  symlinkSync(path.join(root, "node_modules/@yowasp"), installed("@yowasp"));
  const built = readFileSync(path.join(root, "dist/compiler/manifest.json"), "utf8");
  expect(await (await manifest()).text()).toBe(built);
});

test("its command explains itself, and refuses bad usage", () => {
  expect(run(command(), "--help").stdout).toContain("--port N");
  for (const words of [["--port", "http"], ["--port", "70000"], ["--port"], ["--prot"]]) {
    const result = run(command(), ...words);
    expect(result.status).toBe(2);
    expect(result.stderr).toContain(words.at(-1));
  }
});

test("the checkout's dev server makes the file, and lends the element", async ({ page }) => {
  const config = path.join(root, "scripts/vite.config.js");
  const site = await start(tool("vite"), "--config", config, "--port", "0");
  await page.goto(site);
  await page.getByRole("button", { name: "Share" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download file" }).click();
  await (await download).saveAs(path.join(app, "file.html"));
  await playsEveryPuzzle(page, await postUsing(site));
  await page.goto(`file://${app}/file.html`);
  await ready(page);
});
