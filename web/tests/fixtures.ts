import path from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import sirv from "sirv";
import { serve } from "../../scripts/lib/serve.js";

export { expect };

export const root = path.resolve(import.meta.dirname, "../..");

/** The built site on a plain static host, under a sub-path. */
async function serveSite() {
  const files = sirv(path.join(root, "dist"), { etag: true });
  const server = await serve((request, response) => {
    response.setHeader("Access-Control-Allow-Origin", "*");
    request.url = request.url.replace(/^\/some\/path/, "");
    files(request, response);
  });
  return { ...server, url: `${server.origin}/some/path/` };
}

interface Fixtures {
  /** Opens a blog post on a second origin. The element's script is in its head. */
  post(
    body: string,
    options?: { head?: string; lang?: string; headers?: Record<string, string> },
  ): Promise<void>;
  /** Every test fails on an uncaught exception. One that expects some empties this. */
  pageErrors: Error[];
}

export const test = base.extend<Fixtures, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
    async ({}, use) => {
      const server = await serveSite();
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  pageErrors: [
    async ({ page }, use) => {
      const errors = [];
      page.on("pageerror", (error) => errors.push(error));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  post: async ({ page, site }, use) => {
    let reply = { html: "", headers: {} };
    const server = await serve((_request, response) => {
      response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", ...reply.headers });
      response.end(reply.html);
    });
    await use(async (body, { head = "", lang = "en", headers = {} } = {}) => {
      const html = `<!doctype html><html lang="${lang}"><head><meta name="viewport" content="width=device-width"><title>A post</title>
        <script type="module" src="${site}blindfold.js"></script>${head}</head><body><main><h1>A post</h1>${body}</main></body></html>`;
      reply = { html, headers };
      await page.goto(server.origin);
    });
    server.close();
  },
});

/** The page's first puzzle, once it can be played. */
export async function ready(page: Page) {
  const puzzle = page.locator("blindfold-puzzle").first();
  await page.waitForFunction(() => customElements.get("blindfold-puzzle"));
  await puzzle.evaluate((element) => element.ready);
  return puzzle;
}
