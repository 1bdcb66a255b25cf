// One set of samples through both judges. The command's own tests hold it to each sample's first
// line, so it is run again here only where there is more to compare: a failure's case.
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, root } from "./fixtures.ts";
import { sample, samples, test } from "./judge-tab.ts";

/** Which run of these goes wrong depends on the clock. */
const BY_CHANCE = /spoils one run/;

function command(puzzle, name, milliseconds) {
  const limit = milliseconds ? ["--time-limit", String(milliseconds)] : [];
  const words = ["judge", puzzle, `${samples}/${puzzle}/${name}`, "--json", ...limit];
  return new Promise((resolve) => {
    execFile(`${root}/build/native/blindfold`, words, { maxBuffer: 1e8 }, (_, out) => resolve(out));
  }).then(JSON.parse);
}

for (const entry of readdirSync(samples, { withFileTypes: true })) {
  if (!entry.isDirectory()) continue;
  const puzzle = entry.name;
  for (const name of readdirSync(`${samples}/${puzzle}`).filter((file) => !file.endsWith(".h"))) {
    const source = sample(puzzle, name);
    const [firstLine, verdict] = source.match(/^(?:\/\/|#) (\w+ [\w.]+):.*/);
    const milliseconds = Number(firstLine.match(/Limit (\d+) ms\./)?.[1] ?? 0);

    if (firstLine.endsWith("Native only.")) {
      test(`${puzzle}/${name} gets no verdict, but the command`, async ({ judge, page }) => {
        expect(await judge(puzzle, source, milliseconds)).toMatch(/^obstacle\./);
        await expect(page.getByText(`blindfold judge ${puzzle} `)).toBeVisible();
      });
    } else if (/^(AC|CE)/.test(verdict) || BY_CHANCE.test(firstLine)) {
      test(`${puzzle}/${name} gets ${verdict}`, async ({ judge }) => {
        expect(await judge(puzzle, source, milliseconds)).toBe(verdict);
      });
    } else {
      test(`${puzzle}/${name} gets ${verdict} from both, on one case`, async ({ judge, page }) => {
        const [ofTab, ofCommand] = await Promise.all([
          judge(puzzle, source, milliseconds),
          command(puzzle, name, milliseconds),
        ]);
        expect([ofTab, `${ofCommand.verdict} ${ofCommand.reason}`]).toEqual([verdict, verdict]);
        expect(await page.locator(".copyable pre").textContent()).toBe(ofCommand.input);
      });
    }
  }
}
