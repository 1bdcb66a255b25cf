// The longest that any control blocks the page, in every mode, on the smallest and largest cases.
import { median, rounded } from "../lib/bench.js";
import { CROWDED_TAG, TINY_BULLSEYE } from "../lib/cases.js";
import { longestBlock, longestTasks } from "../lib/tasks.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../lib/bench.js").Bench} Bench */

/** @type {Record<string, Record<string, string>>} */
const CASES = {
  "Semia, the opening": { puzzle: "semia", level: "1", opening: "" },
  "Semia, 1 friend": { puzzle: "semia", level: "1" },
  "Semia, 9 friends": { puzzle: "semia", level: "9" },
  "Semia, corner": { puzzle: "semia", level: "9", strategy: "corner" },
  "Expogo, set 1": { puzzle: "expogo", level: "1" },
  "Expogo, set 3": { puzzle: "expogo", level: "3" },
  "Bullseye, the smallest wall": { puzzle: "bullseye", level: "4" },
  "Bullseye, set 3": { puzzle: "bullseye", level: "3" },
  "Bullseye, a tiny board": { puzzle: "bullseye", input: TINY_BULLSEYE },
  "Tag, 5 × 5": { puzzle: "tag", level: "1" },
  "Tag, 99 × 99": { puzzle: "tag", level: "5" },
  "Tag, 9,800 runners": { puzzle: "tag", input: CROWDED_TAG },
};

/** What surrounds the puzzle, in the order in which it is pressed. */
const PAGE_BUTTONS = [
  ...["Switch between light and dark", "한국어", "English", "Expogo", "Bullseye", "Tag", "Semia"],
  ...["Share", "File", "MDX", "Picture", "Close", "Judge"],
];

/** A task that the machine interrupts looks long once, and one that is long does so every time. */
const VISITS = 3;

/** Runs in the page. Opens the next mode, and uses each of its controls in turn. */
async function useEveryControl(/** @type {string} */ mode) {
  const puzzle = /** @type {import("../../web/blindfold.ts").BlindfoldPuzzle} */ (
    document.querySelector("blindfold-puzzle")
  );
  const { state } = puzzle;
  const selector =
    ".body :is(button, select, input[type=range], summary):not(.segments:has(+ .icon) *)";
  const controls = () => [...(puzzle.shadowRoot?.querySelectorAll(selector) ?? [])];
  const wait = (/** @type {number} */ ms) => new Promise((done) => setTimeout(done, ms));
  let steps = 0;
  const step = async (/** @type {string} */ name, /** @type {() => void} */ act) => {
    await wait(0);
    performance.mark(`@${mode}, ${++steps}: ${name}`);
    act();
    await puzzle.ready;
    await wait(150);
  };

  await step("its tab", () => Object.assign(puzzle, { mode }));
  // The last one deals another case.
  for (let index = 0; index < controls().length; index++) {
    const control = /** @type {HTMLElement} */ (controls()[index]);
    const last = index === controls().length - 1;
    await step(control.ariaLabel ?? control.textContent?.trim() ?? "", () => {
      if (control instanceof HTMLSelectElement) control.selectedIndex = control.length - 1;
      else if (control instanceof HTMLInputElement) control.value = control.max;
      else return control.click();
      control.dispatchEvent(new Event("input"));
      control.dispatchEvent(new Event("change"));
    });
    if (last) break;
    await wait(0);
    puzzle.pause();
    if (puzzle.mode !== mode) await step("its link", () => Object.assign(puzzle, { mode, state }));
  }
  await step("its link", () => Object.assign(puzzle, { mode, state }));
}

/** @param {Page} page */
async function useEveryMode(page) {
  for (const mode of ["play", "watch", "explore"]) await page.evaluate(useEveryControl, mode);
}

/** Runs in the page. @param {string[]} names */
async function pressEach(names) {
  for (const name of names) {
    const button = [...document.querySelectorAll("button")].find(
      (each) => (each.ariaLabel ?? each.textContent) === name,
    );
    if (!button) throw new Error(`The page has no button "${name}".`);
    performance.mark(`@${name}`);
    button.click();
    await new Promise((done) => setTimeout(done, 1000));
  }
}

/**
 * @param {Bench} bench
 * @param {{name: string, slowdown: number, attributes: Record<string, string>}} where
 * @param {(page: Page) => Promise<void>} use
 */
async function measure(bench, { name, slowdown, attributes }, use) {
  /** @type {Map<string, number>[]} */
  const visits = [];
  while (visits.length < VISITS) {
    const page = await bench.newPage({ slowdown });
    await page.goto(`${bench.site}index.html#seed=23&${new URLSearchParams(attributes)}`);
    await page.waitForURL(/state=/);
    await page.waitForTimeout(300);
    visits.push(await longestTasks(page, () => use(page)));
    await page.close();
  }
  const steps = [...(visits[0]?.keys() ?? [])]
    .map((step) => ({ step, ms: median(visits.flatMap((visit) => visit.get(step) ?? [])) }))
    .sort((a, b) => b.ms - a.ms);
  const over = steps.filter(({ ms }) => ms > longestBlock(slowdown)).length;
  const typical = rounded(median(steps.map(({ ms }) => ms)));
  bench.report({
    name: `${name}${slowdown > 1 ? `, CPU ÷ ${slowdown}` : ""}: longest block`,
    value: steps[0]?.ms ?? NaN,
    unit: "ms",
    atMost: longestBlock(slowdown),
    baseline: `${steps[0]?.step}; median step: ${typical} ms; over: ${over} of ${steps.length}`,
  });
}

/** @param {Bench} bench */
export default async function (bench) {
  for (const slowdown of [1, 4]) {
    for (const [name, attributes] of Object.entries(CASES))
      await measure(bench, { name, slowdown, attributes }, useEveryMode);
    const around = { name: "the page around the puzzle", slowdown, attributes: {} };
    await measure(bench, around, (page) => page.evaluate(pressEach, PAGE_BUTTONS));
  }
}
