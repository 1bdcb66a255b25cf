// The guide's example, and recordings made by the command.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, root, test } from "./fixtures.ts";

const guide = readFileSync(path.join(root, "docs/your-solution.md"), "utf8");

/** The guide's code block in that language. */
export const fromGuide = (language: string) =>
  guide.split(`\`\`\`${language}\n`)[1].split("```")[0];

/** Runs a script in the test's own folder, beside the guide's `solution.cpp`. */
export function shell(script: string): string {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  writeFileSync(path.join(cwd, "solution.cpp"), fromGuide("cpp"));
  const env = { ...process.env, PATH: `${root}/build/native:${process.env.PATH}` };
  return execFileSync("sh", ["-ec", script], { cwd, env, encoding: "utf8" });
}

const made = new Map();

/** Of the guide's solution for Semia, and of the command's own solver for the others. */
export function recordingOf(puzzle: string): string {
  const solution = puzzle === "semia" ? "solution.cpp" : `-- blindfold solve ${puzzle}`;
  if (!made.has(puzzle)) made.set(puzzle, shell(`blindfold record ${puzzle} --seed 7 ${solution}`));
  return made.get(puzzle);
}

export const textOf = (src: string) =>
  gunzipSync(Buffer.from(src.split(",")[1], "base64")).toString();

export const gridOf = (text: string) =>
  text
    .split(/grid\n|\nruns/)[1]
    .split("\n")
    .map((row) => [...row].map((letter) => letter.charCodeAt(0) - 96));

export const snapshotOf = (puzzle) =>
  puzzle.evaluate((element) => element.ready.then(() => element.snapshot));

/** Plays a round with the buttons, by nothing but the guide's codebook. */
export async function playByTheGuide(puzzle) {
  const press = (name) => puzzle.getByRole("button", { name }).click({ delay: 10 });
  const said = async (pattern) => {
    await expect(puzzle.locator(".caption")).toContainText(pattern);
    return (await puzzle.locator(".caption").textContent()).match(pattern);
  };
  await press("Find(1)");
  const [, rows, vertical, columns, horizontal] = await said(/(\d+) (up|down), (\d+) (left|right)/);
  const bits = { below: [], right: [] };
  for (const [row, column] of [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ]) {
    await press(`Get(${row}, ${column})`);
    const [, number] = await said(new RegExp(`Get\\(${row}, ${column}\\) gave (\\d+)`));
    const about = (Number(rows) + row) % 2 ? bits.right : bits.below;
    const first = 4 * ((Number(columns) + column) % 2);
    for (let bit = 0; bit < 4; bit++) about[first + bit] = ((number - 2) >> bit) & 1;
  }
  bits.below.push(vertical === "down");
  bits.right.push(horizontal === "right");
  for (const [friend, below] of bits.below.entries()) {
    const way = `${below ? "down" : "up"} and ${bits.right[friend] ? "right" : "left"}`;
    await puzzle.getByRole("button", { name: new RegExp(`^Quadrant \\d, ${way}`) }).press("Enter");
  }
  await press("Submit");
  await expect(puzzle.locator(".caption")).toContainText("Accepted!");
}
