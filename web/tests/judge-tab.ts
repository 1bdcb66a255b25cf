// Works the Judge tab as a contestant would.
import { readFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import { test as base, expect, root } from "./fixtures.ts";

export const samples = path.join(root, "core/judge/samples");

/** One of the command's samples, with the header beside it pasted in: the page takes one file. */
export function sample(puzzle: string, name: string): string {
  const read = (file: string) => readFileSync(path.join(samples, puzzle, file), "utf8");
  return read(name).replace(/#include "((?!semia|spirit)\w+\.h)"/, (_, header) => read(header));
}

export const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).click();

export const editor = (page: Page) => page.getByRole("textbox", { name: /^Your .* solution/ });

/** Makes each link and each file differ from the one before. */
let serial = 0;

/** On a page that is already open, this keeps the compiler warm. */
export async function openJudge(page: Page, site: string, puzzle = "semia") {
  await page.goto(`${site}index.html#puzzle=${puzzle}&seed=${++serial}`);
  await page.waitForURL(new RegExp(`state=${puzzle}`));
  await press(page, "Judge");
  await expect(editor(page)).toBeVisible();
}

export async function pickFile(page: Page, content: string | Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open…")]);
  await chooser.setFiles({ name: "a.cpp", mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** The last line shows when the file has been read. It means nothing in C++ or in Python. */
export async function openSource(page: Page, source: string) {
  const mark = `# /* file ${++serial} */`;
  await pickFile(page, `${source}\n${mark}`);
  await page.waitForFunction((text) => Object.values(localStorage).join().includes(text), mark);
}

/** In place of the contest's, so that an endless loop is over soon. 0 puts the contest's back. */
export async function setTimeLimit(page: Page, milliseconds: number) {
  const field = page.getByLabel("Time limit (s)");
  if (!milliseconds && !(await field.inputValue())) return;
  if (await field.isHidden()) await page.getByText("Use my own input").click();
  await field.fill(milliseconds ? String(milliseconds / 1000) : "");
}

/** Presses Run, and gives the verdict, if there is one, and the code of its reason. */
export async function run(page: Page, button = "Run"): Promise<string> {
  await press(page, button);
  await page.locator(".result h2").waitFor({ timeout: 80_000 });
  return page.locator(".result").evaluate((result) => {
    const verdict = result.querySelector("abbr")?.textContent;
    return [verdict, result.querySelector("[data-reason]")?.dataset.reason].join(" ").trim();
  });
}

/** `warm` is one page for all the tests, so that the compiler starts only once. */
export const test = base.extend<
  { judge(puzzle: string, source: string, milliseconds?: number): Promise<string> },
  { warm: Page }
>({
  warm: [
    async ({ browser }, use) => {
      const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
      await use(page);
      await page.close();
    },
    { scope: "worker" },
  ],
  page: ({ warm }, use) => use(warm),
  judge: ({ page, site }, use) =>
    use(async (puzzle, source, milliseconds = 0) => {
      await openJudge(page, site, puzzle);
      await openSource(page, source);
      await setTimeLimit(page, milliseconds);
      return run(page);
    }),
});
