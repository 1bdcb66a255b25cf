import { readFile } from "node:fs/promises";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumPath, quietFlags } from "./browsers.js";
import { root } from "./run.js";
import { serve } from "./serve.js";

/**
 * @typedef {object} Figure
 * @property {string} name
 * @property {number} value
 * @property {string} unit
 * @property {number} [atMost]
 * @property {number} [atLeast]
 * @property {string} [baseline] What it is compared with, and that thing's figure.
 *
 * @typedef {Awaited<ReturnType<typeof openBench>>} Bench
 */

/** @type {Record<string, string>} */
const TYPES = {
  ".blindfold": "text/plain",
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @param {number} value */
export const rounded = (value) =>
  value.toLocaleString(
    "en",
    Math.abs(value) >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** A browser, and dist/ served gzipped as a real host would serve it. */
export async function openBench() {
  /** @type {Map<string, Buffer>} */
  const bodies = new Map();
  /** @type {Map<string, string>} Pages of a benchmark's own, by path. */
  const pages = new Map();
  const sent = { bytes: 0 };
  const server = await serve(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://host");
    const file = path.join(root, pathname.startsWith("/build/") ? "" : "dist", pathname);
    const type = TYPES[path.extname(file)];
    const own = pages.get(pathname);
    const body = own
      ? gzipSync(own)
      : (bodies.get(file) ??
        (await readFile(file).then(
          (data) => (type ? gzipSync(data) : data),
          () => undefined,
        )));
    if (!body) return void response.writeHead(404).end();
    if (!own) {
      bodies.set(file, body);
      sent.bytes += body.length;
    }
    const headers = type ? { "Content-Type": type, "Content-Encoding": "gzip" } : {};
    response.writeHead(200, { ...headers, "Content-Length": body.length }).end(body);
  });
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: quietFlags });

  return {
    /** The site's URL, with its final slash. Files under build/ are served too. */
    site: `${server.origin}/`,
    command: path.join(root, "build/native/blindfold"),
    pages,
    /** The gzipped bytes of the site that have been sent. A benchmark may reset it. */
    sent,

    /**
     * A page with a cold cache.
     * @param {{slowdown?: number, slowNetwork?: boolean, width?: number}} [options]
     */
    async newPage({ slowdown = 1, slowNetwork = false, width = 1280 } = {}) {
      const page = await browser.newPage({ viewport: { width, height: 900 } });
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
      if (slowNetwork) {
        await devtools.send("Network.enable");
        const speed = 1_600_000 / 8;
        await devtools.send("Network.emulateNetworkConditions", {
          offline: false,
          latency: 150,
          downloadThroughput: speed,
          uploadThroughput: speed,
        });
      }
      return page;
    },

    /** @param {Figure} figure */
    report({ name, value, unit, atMost, atLeast, baseline }) {
      const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
      const target =
        atMost !== undefined
          ? `≤ ${rounded(atMost)}`
          : atLeast !== undefined
            ? `≥ ${rounded(atLeast)}`
            : "";
      const mark = met ? (target ? "✓" : " ") : "✗";
      console.log(
        `${mark} ${name.padEnd(64)} ${`${rounded(value)} ${unit}`.padStart(20)}  ${target.padEnd(10)} ${baseline ?? ""}`,
      );
      if (!met) process.exitCode = 1;
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
}
