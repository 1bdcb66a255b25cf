// The command's link to a failure shows that program's failure, and never our solver in its place.
import { spawnSync } from "node:child_process";
import path from "node:path";
import { expect, root, test } from "./fixtures.ts";

function linkTo(site, puzzle, sample, ...options) {
  const source = path.join(root, "core/judge/samples", puzzle, sample);
  const words = ["judge", puzzle, source, "--json", "--site", `${site}index.html`, ...options];
  return JSON.parse(spawnSync(path.join(root, "build/native/blindfold"), words).stdout).link;
}

const caption = (page) => page.locator(".caption");

for (const [puzzle, sample, verdict, shown] of [
  ["expogo", "wa_no_label.cpp", /Wrong answer.*Case #1:/, "IMPOSSIBLE"],
  ["expogo", "ole_forever.cpp", /Output limit exceeded.*16 MB/, "…"],
  ["tag", "rte_index_from_one.py", /Runtime error.*exit status 1/, "IndexError"],
  ["bullseye", "wa_blank_line_at_the_end.cpp", /Wrong answer.*a blank line follows/],
  ["semia", "rte_one_start.cpp", /Runtime error.*abort/],
]) {
  test(`${puzzle}/${sample} is replayed to its own verdict`, async ({ page, site }) => {
    await page.goto(linkTo(site, puzzle, sample));
    await expect(caption(page)).toHaveText(verdict);
    if (shown) await expect(page.locator(".printed")).toContainText(shown);
    await expect(page.getByLabel("Strategy").locator(":checked")).toHaveText("recorded moves");
    await page.waitForURL(/replay/);
    await page.reload();
    await expect(caption(page)).toHaveText(verdict);
  });
}

test("a wrong score in Tag can be followed turn by turn to both scores", async ({ page, site }) => {
  await page.goto(linkTo(site, "tag", "wa_zero.cpp"));
  await expect(caption(page)).toHaveText(/Wrong answer.*you 0, right [1-9]/);
  await page.getByRole("slider", { name: "Step" }).fill("0");
  await expect(caption(page)).toContainText("the turns by the rules");
  await expect(page.locator(".printed")).toHaveCount(0);
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await expect(caption(page)).toHaveText(/Wrong answer.*you 0, right [1-9]/);
});

test("a 0 on Semia's grid is marked, close up", async ({ page, site }) => {
  await page.goto(linkTo(site, "semia", "wa_zero_on_the_grid.cpp"));
  await expect(caption(page)).toContainText("Cell (120, 77) holds 0");
  const shown = await page.locator("blindfold-puzzle").evaluate((element) => element.snapshot);
  expect(shown).toMatchObject({ highlight: "120 77", view: "120 77 11" });
});
