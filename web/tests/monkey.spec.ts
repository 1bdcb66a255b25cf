// Seeded random clicks, keys, drags, resizes and attribute changes. MONKEY_SEED and MONKEY_STEPS
// make other and longer runs.
import type { Page } from "@playwright/test";
import { puzzleNames } from "../puzzles.ts";
import { expect, ready, test } from "./fixtures.ts";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS = Number(process.env.MONKEY_STEPS ?? 60);

const KEYS = [
  "Tab",
  "Enter",
  "Space",
  "ArrowUp",
  "ArrowLeft",
  "Shift+ArrowRight",
  "End",
  "+",
  "-",
  "7",
];

/** By the rules: how many moves of a kind one round may have. */
const BUDGETS = {
  semia: { "^find": 1, "^get": 4, "^answer": 1 },
  expogo: { "^[NSEW]$": 40, "^IMPOSSIBLE": 1 },
  bullseye: { ".": 300 },
  tag: { ".": 100 },
};

/** Runs in the page. It gives the page a `monkey`, which acts faster than real input could. */
function install([seed, budgets]: [number, Record<string, number>]): void {
  let memory = seed;
  // The element deals its cases from this too.
  Math.random = () => {
    memory = (memory * 48271) % 2147483647;
    return memory / 2147483647;
  };
  const pick = (choices) => choices[Math.floor(Math.random() * choices.length)];
  const element = document.querySelector("blindfold-puzzle");
  const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const faults = [];
  const states = [];

  // A state names a whole round, so the moves that led to it can be looked up.
  const histories = new Map();
  let present = element.state;
  element.addEventListener("roundchange", () => {
    if (element.isConnected) present = element.state;
  });
  element.addEventListener("roundmove", ({ detail }) => {
    const moves = [...(histories.get(present) ?? []), detail.move];
    histories.set(element.state, moves);
    for (const [kind, most] of Object.entries(budgets)) {
      if (moves.filter((move) => move.match(kind)).length > most) faults.push(moves.join("; "));
    }
  });

  const attributes = {
    mode: ["play", "play", "play", "watch", "explore", "?"],
    seed: ["1", "2", "x", null],
    level: ["1", "3", "first", "99", null, null],
    numbers: ["3", "16", "24", null, null, null],
    step: ["0", "5", "9999", null],
    controls: ["full", "full", "none"],
    lang: ["en", "ko"],
    theme: ["light", "dark"],
    autoplay: ["", null],
  };
  const press = () => pick(all(".panel button, .stage button, summary"))?.click();
  const change = (control) => {
    if (!control || control.disabled) return;
    if (control.options) control.selectedIndex = Math.random() * control.length;
    else if (control.type === "range") control.valueAsNumber = Math.random() * control.max;
    else control.value = pick(["", "0", "-3", "12", "1e30", "2000000000", "x", control.value]);
    for (const type of ["input", "change"])
      control.dispatchEvent(new Event(type, { bubbles: true }));
  };
  const actions = [
    ...Array(8).fill(press),
    () => pick(all("button"))?.click(),
    () => change(pick(all("select, input, textarea"))),
    () => element.seek(Math.floor(Math.random() * 8)),
    () => states.push(element.state),
    async () => {
      press();
      element.remove();
      await Promise.resolve();
      document.body.prepend(element);
    },
    () => Object.assign(element, { state: pick([pick(states), null, null]) }),
    () => {
      const name = pick(Object.keys(attributes));
      const value = pick(attributes[name]);
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    },
    () => Object.assign(element.style, { width: pick(["280px", "360px", "680px", "1040px"]) }),
  ];

  globalThis.monkey = async (count) => {
    for (let done = 0; done < count; done++) {
      await pick(actions)();
      await element.ready.catch((error) => {
        if (error.name !== "Refusal") faults.push(error.cause.stack);
        for (const name in attributes) element.removeAttribute(name);
        return element.ready;
      });
    }
    const [raw] = all(".panel")[0].textContent.match(/.*(undefined|NaN|\{\w+\}|\[object).*/) ?? [];
    if (raw) faults.push(raw);
    const { x, y, width, height } = pick(all("canvas, .spot")).getBoundingClientRect();
    const point = () => [x + Math.random() * width, y + Math.random() * height];
    return {
      faults,
      from: point(),
      to: point().map((at) => at + 80 * Math.random()),
      luck: Math.random(),
    };
  };
}

async function realInput(page: Page, { from, to, luck }): Promise<void> {
  if (luck < 0.4) return page.keyboard.press(KEYS[Math.floor((luck / 0.4) * KEYS.length)]);
  await page.mouse.move(from[0], from[1]);
  await page.mouse.down();
  if (luck > 0.9) await page.evaluate(() => monkey(3));
  if (luck > 0.6) await page.mouse.move(to[0], to[1], { steps: 2 });
  await page.mouse.up();
}

for (const name of puzzleNames) {
  test(`${name}: random use raises no exception and overspends no budget`, async ({
    page,
    post,
  }) => {
    await post(`<blindfold-puzzle puzzle="${name}" seed="${SEED}"></blindfold-puzzle>`);
    await ready(page);
    await page.evaluate(install, [SEED, BUDGETS[name]]);
    for (let step = 0; step < STEPS; step++) {
      const next = await page.evaluate(() => monkey(10));
      expect(next.faults).toEqual([]);
      await realInput(page, next);
    }
  });
}
