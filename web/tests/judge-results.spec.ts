import { createRequire } from "node:module";
import { expect, ready } from "./fixtures.ts";
import {
  editor,
  openJudge,
  openSource,
  press,
  run,
  sample,
  setTimeLimit,
  test,
} from "./judge-tab.ts";
import { gridOf, snapshotOf, textOf } from "./recordings.ts";

const ENDLESS = "int main() { for (;;); }";
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

for (const puzzle of ["semia", "expogo", "bullseye", "tag"]) {
  for (const language of puzzle === "semia" ? ["C++"] : ["C++", "Python"]) {
    test(`${puzzle}'s template in ${language} runs, and is not yet right`, async ({
      page,
      site,
    }) => {
      await openJudge(page, site, puzzle);
      if (puzzle !== "semia") await page.getByLabel("Language").selectOption(language);
      await press(page, "Template");
      await expect(editor(page)).toContainText(language === "C++" ? "#include" : "def ");
      expect(await run(page)).toMatch(new RegExp(`^WA ${puzzle}`));
    });
  }
}

test("a compile error is marked at its word, and its button goes there", async ({
  judge,
  page,
}) => {
  await judge("tag", 'int main() {\n  auto name = "술래"; return anwser;\n}\n');
  await expect(page.locator(".cm-lintRange-error")).toHaveText("anwser");
  await press(page, "Line 2");
  await page.keyboard.type("!");
  await expect(editor(page)).toContainText("return !anwser");
});

test("an error inside a header points at the line that led to it", async ({ judge, page }) => {
  await judge(
    "tag",
    "#include <bits/stdc++.h>\nstruct A {} a[2];\nint main() { std::sort(a, a + 2); }",
  );
  await expect(page.locator(".problems button").first()).toHaveText("Line 3");
  await expect(page.getByRole("button", { name: "Line 1" })).toHaveCount(0);
});

test("Python's errors point at their lines", async ({ judge, page }) => {
  await judge("tag", "import sys\ndef f():\n  return [][0]\nf()");
  await expect(page.locator(".problems")).toHaveText(/Line 3\s*IndexError/);
  await expect(page.locator(".cm-lintRange-error")).toHaveText(["return [][0]"]);
  await expect(page.locator(".result pre").last()).not.toContainText("runner");
  expect(await judge("tag", "import sys\nprint('술래' 1 2")).toBe("CE judge.compileError");
  await expect(page.locator(".problems button")).toHaveText("Line 2");
});

test("a file that freopen does not find is named", async ({ judge, page }) => {
  await judge("tag", '#include <cstdio>\nint main() { freopen("mine.txt", "r", stdin); }');
  await expect(page.locator(".result")).toContainText("“mine.txt”");
});

test("a double click runs once, an edit makes the verdict stale, and Back leaves a replay", async ({
  page,
  site,
}) => {
  await openJudge(page, site, "tag");
  await openSource(page, "print(0)");
  await page.getByRole("button", { name: "Run", exact: true }).dblclick();
  await expect(page.locator(".result abbr")).toHaveText("WA", { timeout: 80_000 });
  const stale = page.getByText("Out of date");
  await expect(stale).toBeHidden();
  await editor(page).press("x");
  await expect(stale).toBeVisible();
  await editor(page).press("Backspace");
  await expect(stale).toBeHidden();

  await press(page, "Watch it fail");
  await page.waitForURL(/mode=watch/);
  await page.goBack();
  await expect(editor(page)).toBeVisible();
  await expect(page.locator(".result abbr")).toHaveText("WA");
});

test("an endless loop is TLE, with the darts thrown before it", async ({ judge, page }) => {
  const source = `#include <cstdio>\nint main() { puts("123 456"); fflush(stdout); for (;;); }`;
  expect(await judge("bullseye", source, 300)).toBe("TLE judge.timeLimit");
  await press(page, "Watch it fail");
  await expect(page.locator(".caption")).toContainText("Time limit exceeded");
  await expect(page.locator(".review")).toContainText("dart 1", { ignoreCase: true });
});

test("the page answers during an endless loop, and Stop ends it", async ({ page, site, judge }) => {
  await openJudge(page, site, "tag");
  await openSource(page, ENDLESS);
  await setTimeLimit(page, 0);
  await press(page, "Run");
  await expect(page.locator(".progress")).toContainText(/Test 1: 3 s/, { timeout: 80_000 });
  const worker = page.workers().findLast((each) => each.url().includes("run.worker"));
  await editor(page).pressSequentially("typed");
  await expect(editor(page)).toContainText("typed");
  await Promise.all([worker.waitForEvent("close"), press(page, "Stop")]);
  await expect(page.locator(".result")).toHaveText("Stopped.");
  expect(await judge("tag", "int main() { return 3; }")).toBe("RTE judge.exitStatus");
});

test("a Semia failure opens in Watch with its map, and its short link replays without the code", async ({
  judge,
  page,
  browser,
}) => {
  await judge("semia", sample("semia", "wa_one_start.cpp"));
  await press(page, "Copy input");
  expect(await clipboard(page)).toMatch(/^73 131\n(\d+ \d+\n){9}$/);
  await press(page, "Copy link");
  const link = await clipboard(page);
  expect(new URL(link).hash.length).toBeLessThan(200);

  await press(page, "Watch it fail");
  await expect(editor(page)).toBeHidden();
  await expect(page.locator(".calls")).toContainText("find 24 → -73 -131");
  await expect(page.locator(".segments").first().getByRole("button")).toHaveCount(3);

  const stranger = await browser.newPage();
  const requests = [];
  stranger.on("request", (request) => requests.push(request.url()));
  await stranger.goto(link);
  await expect(stranger.locator(".calls")).toContainText("find 24 → -73 -131");
  await expect(stranger.locator(".caption")).toContainText("Wrong answer");
  expect(requests.filter((url) => /compiler|worker/.test(url))).toEqual([]);
  await stranger.close();
});

test("a failure comes with the contestant's own grid, and the one wrong start", async ({
  judge,
  page,
}) => {
  await judge(
    "semia",
    sample("semia", "wa_one_start.cpp").replace("[0][0] = 24", "[0][0] = 24; grid[199][7] = 19"),
  );
  await press(page, "Watch it fail");
  const grid = gridOf(textOf((await snapshotOf(await ready(page))).src));
  expect([grid.flat().length, grid[0][0], grid[199][7]]).toEqual([40_000, 24, 19]);
  // The failure is on the board where every start is legal.
  await press(page, "Explore");
  await expect(page.locator(".caption")).toContainText("Wrong on 1 of 10,000 starts");
  await page.getByRole("button", { name: /^Semia is on/ }).press("ArrowDown");
  await press(page, "Watch a failure");
  await press(page, "Explore");
  await expect(page.getByRole("button", { name: "Semia is on (73, 131)." })).toBeVisible();
});

test("what a program prints stays text", async ({ judge, page }) => {
  const markup = "<b>bold</b>";
  await judge(
    "tag",
    `#include <cstdio>\nint main() { fputs("${markup}", stderr); puts("${markup}"); }`,
  );
  await expect(page.locator("[data-reason]")).toContainText(markup);
  await expect(page.locator(".result pre").last()).toHaveText(markup);
  await expect(page.locator(".result b")).toHaveCount(0);
});

test("AC offers more cases, and takes the contestant's own input", async ({ judge, page }) => {
  await judge("expogo", sample("expogo", "ac_crlf.cpp"));
  await expect(page.locator(".result")).toContainText("6,000");
  await run(page, "Try ten times as many cases");
  await expect(page.locator(".result")).toContainText("60,000");

  const input = page.getByRole("textbox", { name: "Use my own input" });
  if (await input.isHidden()) await page.getByText("Use my own input").click();
  await input.fill("2\n2 3\n4 x\n");
  await run(page);
  await expect(page.locator(".result")).toContainText("Line 3");
  await input.fill("2\n2 3\n4 1\n");
  await run(page);
  await expect(page.locator(".result")).toContainText("Targets tried: 2.");
  await input.fill("");
});

test("a verdict follows the language, and breaks no rule of axe", async ({ judge, page }) => {
  await judge("semia", sample("semia", "wa_fifth_get.cpp"));
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
  const violations = () => page.evaluate(async () => (await axe.run(".judge")).violations);
  expect(await violations()).toEqual([]);
  await press(page, "Switch between light and dark");
  await press(page, "한국어");
  await expect(page.locator(".result")).toContainText("다섯 번째 Get");
  expect(await violations()).toEqual([]);
  await press(page, "English");
});
