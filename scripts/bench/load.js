// A cold load at 150 ms and 1.6 Mbit/s, until the puzzle can be played.
import { randomBytes } from "node:crypto";
import { median, rounded } from "../lib/bench.js";

/** Simon Tatham's Black Box, the comparable wasm puzzle page, is this many bytes gzipped. */
const COMPARABLE_BYTES = 138_000;
/** That page is playable after about 1.2 times its download, so this is twice as fast. */
const SHARE_OF_BASELINE = 0.6;

/**
 * @param {import("../lib/bench.js").Bench} bench
 * @param {string} url
 * @param {number} [slowdown]
 */
async function load(bench, url, slowdown = 1) {
  const times = [];
  let bytes = 0;
  for (let run = 0; run < 5; run++) {
    const page = await bench.newPage({ slowNetwork: true, slowdown });
    await page.addInitScript(() => {
      // The moment of the first frame that has the puzzle in it.
      const mark = () => requestAnimationFrame(() => performance.mark("playable"));
      addEventListener("roundchange", mark, { once: true });
    });
    bench.sent.bytes = 0;
    await page.goto(bench.site + url, { waitUntil: "commit" });
    const marked = () => performance.getEntriesByName("playable")[0]?.startTime;
    times.push(
      Number(await (await page.waitForFunction(marked, null, { polling: 400 })).jsonValue()),
    );
    bytes = bench.sent.bytes;
    await page.close();
  }
  return { ms: median(times), kilobytes: bytes / 1000 };
}

/** @param {import("../lib/bench.js").Bench} bench */
export default async function (bench) {
  // The least that a page of the comparable size can take: it downloads noise, and does nothing.
  const noise = randomBytes(COMPARABLE_BYTES).toString("base64");
  bench.pages.set("/noise.js", `dispatchEvent(new CustomEvent("roundchange")) // ${noise}`);
  bench.pages.set("/noise.html", '<script src="noise.js"></script>');
  const floor = await load(bench, "noise.html");
  const sizeBaseline = `the comparable page: ${COMPARABLE_BYTES / 1000} KB`;
  const timeBaseline = `only downloading a page of that size: ${rounded(floor.ms)} ms`;

  for (const url of ["embed.html", "embed.html?lang=ko", "index.html", "index.html?lang=ko"]) {
    const { ms, kilobytes } = await load(bench, url);
    bench.report({
      name: `${url}: gzipped`,
      value: kilobytes,
      unit: "KB",
      atMost: 69,
      baseline: sizeBaseline,
    });
    bench.report({
      name: `${url}: playable`,
      value: ms,
      unit: "ms",
      atMost: SHARE_OF_BASELINE * floor.ms,
      baseline: timeBaseline,
    });
  }
  const slowed = await load(bench, "embed.html", 4);
  bench.report({ name: "embed.html: playable, CPU ÷ 4", value: slowed.ms, unit: "ms" });
  for (const puzzle of ["expogo", "bullseye", "tag"]) {
    const { ms, kilobytes } = await load(bench, `embed.html?puzzle=${puzzle}`);
    const baseline = `${rounded(kilobytes)} KB gzipped`;
    bench.report({
      name: `embed.html?puzzle=${puzzle}: playable`,
      value: ms,
      unit: "ms",
      baseline,
    });
  }
}
