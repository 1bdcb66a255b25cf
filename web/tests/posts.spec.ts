// What Share hands out, put through the generators that blogs are made with.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { evaluate } from "@mdx-js/mdx";
import type { Page } from "@playwright/test";
import * as runtime from "react/jsx-runtime";
import { renderToStaticMarkup } from "react-dom/server";
import { serve } from "../../scripts/lib/serve.js";
import { puzzleNames } from "../puzzles.ts";
import { packedScript } from "../share/packed.ts";
import {
  elementSnippet,
  iframeSnippet,
  inlineSnippet,
  link,
  markdownSnippet,
  mdxSnippet,
  standalonePage,
} from "../share/snippets.ts";
import { expect, ready, root, test } from "./fixtures.ts";
import { fromGuide, playByTheGuide, shell } from "./recordings.ts";

/** Words that a template language, Markdown or JSX would each take for its own. */
const AWKWARD = '{{ a }} {% b %} {# c #} <d> & "e"';

const standalone = (name: string) =>
  readFileSync(path.join(root, `dist/standalone/${name}.js`), "utf8");
const fileOf = async (name: string) =>
  inlineSnippet(await packedScript(standalone(name)), { puzzle: name, seed: "7" }, AWKWARD);

/** Opens a post on a second origin, with no script but what is in `body`. */
async function publish(page: Page, body: string, files = {}) {
  const blog = await serve(({ url }, response) =>
    response
      .setHeader(
        "Content-Type",
        `text/${url.endsWith(".js") ? "javascript" : "html"}; charset=utf-8`,
      )
      .end(files[url.slice(1)] ?? `<!doctype html>${body}`),
  );
  page.once("close", blog.close);
  await page.goto(blog.origin);
}

async function shownIn(within, index = 0) {
  const puzzle = within.locator("blindfold-puzzle").nth(index);
  await puzzle.scrollIntoViewIfNeeded();
  return puzzle.evaluate(async (element) => {
    await customElements.whenDefined("blindfold-puzzle");
    await element.ready;
    return element.snapshot.puzzle;
  });
}

/** Builds Markdown posts with Eleventy, which runs a template language and then markdown-it. */
function throughEleventy(posts: Record<string, string>, engine: string) {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  for (const [name, body] of Object.entries(posts)) {
    const post = `---\ntemplateEngineOverride: ${engine},md\n---\nBefore.\n\n${body}\n\n*After.*\n`;
    writeFileSync(path.join(folder, `${name}.md`), post);
  }
  execFileSync(path.join(root, "node_modules/.bin/eleventy"), ["--quiet"], { cwd: folder });
  return (name: string) => readFileSync(path.join(folder, "_site", name, "index.html"), "utf8");
}

for (const engine of ["liquid", "njk"]) {
  test(`every snippet works in an Eleventy post, under ${engine}`, async ({ page, site }) => {
    const round = { puzzle: "expogo", input: "1\n\n2 -3\n" };
    const built = throughEleventy(
      {
        files: (await Promise.all(puzzleNames.map(fileOf))).join("\n"),
        download: standalonePage(await fileOf("semia"), AWKWARD),
        element: elementSnippet(site, round, AWKWARD),
        iframe: iframeSnippet(site, round, AWKWARD),
        picture: markdownSnippet(link(site, round), `${site}preview.png`, "A round"),
      },
      engine,
    );
    const open = async (name: string) => {
      await publish(page, built(name));
      await expect(page.locator("em")).toHaveText("After.");
    };

    await open("files");
    for (const [index, name] of puzzleNames.entries())
      expect(await shownIn(page, index)).toBe(name);
    await open("download");
    expect(await shownIn(page)).toBe("semia");
    await open("element");
    expect(await shownIn(page)).toBe("expogo");
    await expect(page.locator("blindfold-puzzle")).toHaveAttribute("input", round.input);
    await open("iframe");
    expect(await shownIn(page.getByTitle(AWKWARD).contentFrame())).toBe("expogo");
    await open("picture");
    await page.getByRole("img", { name: "A round" }).click();
    expect(await shownIn(page)).toBe("expogo");
  });
}

test("the MDX snippet compiles, renders in React, and is the same frame", async ({
  page,
  site,
}) => {
  const round = { puzzle: "tag", seed: "7" };
  const { default: post } = await evaluate(
    `# A post\n\n${mdxSnippet(site, round, AWKWARD)}`,
    runtime,
  );
  await publish(page, renderToStaticMarkup(post({})) + iframeSnippet(site, round, AWKWARD));
  const frames = page.getByTitle(AWKWARD);
  expect(await shownIn(frames.first().contentFrame())).toBe("tag");
  const [mdx, html] = await frames.evaluateAll((all) =>
    all.map((frame) => [frame.src, frame.offsetWidth, frame.offsetHeight]),
  );
  expect(mdx).toEqual(html);
});

test("a pasted script has no character that WordPress or a template would rewrite", async () => {
  for (const name of puzzleNames) {
    expect(await packedScript(standalone(name))).not.toMatch(/[<>&[\]]|\{[{%#]|\n\s*\n/);
  }
});

test("a single-page blog shows a pasted puzzle, and later a hosted one", async ({ page, site }) => {
  await publish(page, await fileOf("semia"));
  await ready(page);
  await page.evaluate(
    (html) => {
      document.body.replaceChildren(document.createRange().createContextualFragment(html));
    },
    elementSnippet(site, { puzzle: "tag" }, ""),
  );
  expect(await shownIn(page)).toBe("tag");
});

test("the guide's commands and Markdown make a post that can be watched and played", async ({
  page,
}) => {
  expect(shell(fromGuide("sh"))).toMatch(/^AC: .* Largest number written: 17/);
  const recording = readFileSync(test.info().outputPath("mine.blindfold"));
  expect(gzipSync(recording).length).toBeLessThan(30_000);
  const post = throughEleventy({ post: fromGuide("markdown") }, "liquid")("post");
  await publish(page, post, { "mine.blindfold": recording, "semia.js": standalone("semia") });

  const [watched, played] = await page.locator("blindfold-puzzle").all();
  const own = page.getByText("is under friend I");
  await shownIn(page);
  await expect(own).toBeHidden();
  await watched.getByRole("button", { name: "Step forward" }).click();
  await expect(own.locator("b")).toBeVisible();
  await watched.getByRole("slider").press("End");
  await expect(watched.locator(".caption")).toContainText("Accepted!");

  await shownIn(page, 1);
  await expect(played.getByText("read it as four bits")).toBeVisible();
  await playByTheGuide(played);
  await played.getByRole("button", { name: "New round" }).first().click();
  await playByTheGuide(played);
});
