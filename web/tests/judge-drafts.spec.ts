import { readdirSync, readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, root, test } from "./fixtures.ts";
import { editor, openJudge, pickFile, press } from "./judge-tab.ts";

const KEY = "blindfold.draft.semia";
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await download.path());
}

test("a reload comes back to the editor, and each puzzle keeps its own draft", async ({
  page,
  site,
}) => {
  await openJudge(page, site);
  await editor(page).fill("// for Semia");
  await press(page, "Expogo");
  await expect(editor(page)).toContainText("IMPOSSIBLE");
  await editor(page).fill("// for Expogo");
  await page.waitForURL(/expogo/);
  await page.reload();
  await expect(editor(page)).toHaveText("// for Expogo");
  await press(page, "Semia");
  await expect(editor(page)).toHaveText("// for Semia");
  await press(page, "Play");
  await expect(editor(page)).toBeHidden();
});

test("format version 1 is read and written as it stands here", async ({ page, site }) => {
  const pinned = '{"version":1,"source":"int a;","earlier":["int b;"]}';
  await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [KEY, pinned]);
  await openJudge(page, site);
  await expect(editor(page)).toHaveText("int a;");
  await page.getByRole("combobox", { name: "Earlier drafts" }).selectOption({ index: 1 });
  expect(await stored(page)).toBe('{"version":1,"source":"int b;","earlier":["int a;"]}');
});

test("a draft of a newer version is left alone", async ({ page, site }) => {
  await page.addInitScript((key) => localStorage.setItem(key, '{"version":2}'), KEY);
  await openJudge(page, site);
  await editor(page).fill("int a;");
  await expect(page.getByText("not keeping your draft")).toBeVisible();
  expect(await stored(page)).toBe('{"version":2}');
});

test("a draft outlives an opened file, the template and a reload", async ({ page, site }) => {
  await openJudge(page, site);
  await editor(page).fill("// mine");
  await pickFile(page, "// opened");
  await expect(editor(page)).toHaveText("// opened");
  await press(page, "Template");
  await expect(editor(page)).toContainText("play_spirit");
  await page.reload();
  await page.getByRole("combobox", { name: "Earlier drafts" }).selectOption({ index: 2 });
  await expect(editor(page)).toHaveText("// mine");
});

test("a second window follows the first one's edits", async ({ page, site, context }) => {
  const second = await context.newPage();
  await openJudge(second, site);
  await openJudge(page, site);
  await editor(page).fill("// from the first");
  await expect(editor(second)).toHaveText("// from the first");
});

test("code that a second window pastes over can be recovered in the first", async ({
  page,
  site,
  context,
}) => {
  await openJudge(page, site);
  await editor(page).fill("// from the first");
  const second = await context.newPage();
  await openJudge(second, site);
  await editor(second).fill("// pasted");
  await expect(editor(page)).toHaveText("// pasted");
  await page.getByRole("combobox", { name: "Earlier drafts" }).selectOption({ index: 1 });
  await expect(editor(page)).toHaveText("// from the first");
});

test("the language follows the source, and choosing the other one loses nothing", async ({
  page,
  site,
}) => {
  await openJudge(page, site, "tag");
  const language = page.getByRole("combobox", { name: "Language" });
  await editor(page).fill("print(7)");
  await expect(language).toHaveValue("Python");
  await language.selectOption("C++");
  await expect(editor(page)).toContainText("#include");
  await language.selectOption("Python");
  await expect(editor(page)).toHaveText("print(7)");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  expect(download.suggestedFilename()).toBe("solution.py");
});

test("an own input outlasts a reload, and a million pasted lines are not all drawn", async ({
  page,
  site,
}) => {
  await openJudge(page, site, "expogo");
  await page.getByText("Use my own input").click();
  const input = page.getByRole("textbox", { name: "Use my own input" });
  await input.fill("1 2 3");
  await page.reload();
  await expect(input).toHaveText("1 2 3");

  await input.evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "2 3\n".repeat(1e6));
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(page.locator(".own").getByText("1000000", { exact: true })).toBeAttached();
  expect(await input.locator(".cm-line").count()).toBeLessThan(500);
  await expect(page.getByText("will not outlast a reload")).toBeVisible();
});

test("a dropped file replaces the source", async ({ page, site }) => {
  await openJudge(page, site);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["// dropped"], "a.cpp"));
    return transfer;
  });
  await editor(page).dispatchEvent("drop", { dataTransfer });
  await expect(editor(page)).toHaveText("// dropped");
});

test("a file reads alike however it was saved, and one that is no source is refused", async ({
  page,
  site,
}) => {
  await openJudge(page, site);
  for (const [name, bytes] of [
    ["bom", Buffer.from("\ufeff// 가 bom\r\n")],
    ["wide", Buffer.from("\ufeff// 가 wide\r\n", "utf16le")],
    ["euckr", Buffer.from("// \xb0\xa1 euckr\r\n", "latin1")],
  ]) {
    await pickFile(page, bytes);
    await expect(editor(page)).toContainText(name);
    expect(String(await downloaded(page, "Save"))).toBe(`// 가 ${name}\n`);
  }
  await pickFile(page, Buffer.from([0x7f, 0x45, 0x4c, 0x46, 0, 0]));
  await expect(page.getByText("“a.cpp” is not a text file")).toBeVisible();
  await pickFile(page, " ".repeat(2 << 20));
  await expect(page.getByText("limit of 1 MB")).toBeVisible();
  await expect(editor(page)).toContainText("euckr");
});

test("the kit is the command's own", async ({ page, site }) => {
  await openJudge(page, site);
  const files = unzipSync(await downloaded(page, "Kit (.zip)"));
  const kit = `${root}/core/semia/kit`;
  for (const name of readdirSync(kit)) {
    expect(strFromU8(files[`semia-kit/${name}`])).toBe(readFileSync(`${kit}/${name}`, "utf8"));
  }
});
