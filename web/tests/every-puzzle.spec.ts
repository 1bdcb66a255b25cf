// What holds for any puzzle in web/puzzles.ts.
import axe from "axe-core";
import { puzzleNames } from "../puzzles.ts";
import { expect, ready, test } from "./fixtures.ts";

const modes = ["play", "watch", "explore"];

for (const name of puzzleNames) {
  const markup = (attributes = "") =>
    `<blindfold-puzzle puzzle="${name}" seed="7" ${attributes}></blindfold-puzzle>`;

  test(`${name}: axe finds nothing in any mode or theme, before or after the verdict`, async ({
    page,
    post,
  }) => {
    await post(markup());
    await page.evaluate(axe.source);
    const violations = await (await ready(page)).evaluate(async (element, modes) => {
      const found = [];
      const check = async () => {
        for (const theme of ["light", "dark"]) {
          await Object.assign(element, { theme }).ready;
          for (const { id, nodes } of (await axe.run(element)).violations) {
            found.push(...nodes.map(({ html }) => `${element.mode}, ${theme}: ${id}: ${html}`));
          }
        }
      };
      for (const mode of modes) {
        element.mode = mode;
        element.seek(3);
        await check();
      }
      element.mode = "watch";
      element.seek(Infinity);
      Object.assign(element, { state: element.state, mode: "play" });
      await check();
      return found;
    }, modes);
    expect(violations).toEqual([]);
  });

  test(`${name}: loading never changes its height`, async ({ page, post }) => {
    await post(markup());
    const jumps = await (await ready(page)).evaluate(async (first, modes) => {
      const jumps = [];
      for (const width of [360, 680, 1040]) {
        for (const lang of ["en", "ko"]) {
          for (const controls of ["full", "none"]) {
            for (const mode of modes) {
              const element = Object.assign(first.cloneNode(), { lang, controls, mode });
              element.style.width = `${width}px`;
              document.body.replaceChildren(element);
              const reserved = element.offsetHeight;
              await element.ready;
              const growth = element.offsetHeight - reserved;
              if (growth !== 0) jumps.push(`${width} ${lang} ${controls} ${mode}: ${growth} px`);
            }
          }
        }
      }
      return jumps;
    }, modes);
    expect(jumps).toEqual([]);
  });

  test(`${name}: a state opens the same round in every mode, with every strategy`, async ({
    page,
    post,
  }) => {
    await post(markup('mode="watch"'));
    const puzzle = await ready(page);
    const offered = await page
      .getByRole("combobox", { name: "Strategy" })
      .getByRole("option")
      .allTextContents();
    const faults = await puzzle.evaluate(
      async (element, [offered, modes]) => {
        const other = document.createElement("blindfold-puzzle");
        element.before(Object.assign(other, { puzzle: element.puzzle }));
        const faults = [];
        // A puzzle with one strategy has no picker, and Semia's plain takes at most two friends.
        for (const strategy of new Set([element.strategy, ...offered])) {
          Object.assign(element, { strategy, friends: strategy === "plain" ? 2 : 9 });
          const seen = new Set();
          for (const moves of [0, 1, Infinity]) {
            element.seek(moves);
            const { state } = element;
            seen.add(state);
            for (const mode of modes) {
              await Object.assign(other, { state, mode }).ready;
              if (other.state !== state) faults.push(`${strategy}, ${moves} moves, ${mode}`);
            }
          }
          if (seen.size < 2) faults.push(`${strategy}: seek changes nothing`);
        }
        return faults;
      },
      [offered, modes],
    );
    expect(faults).toEqual([]);
  });

  test(`${name}: a snapshot, or a spell off the page, brings back the same step`, async ({
    page,
    post,
  }) => {
    await post(markup('mode="watch"'));
    const puzzle = await ready(page);
    await page.getByRole("button", { name: "Step forward" }).click({ clickCount: 2 });
    const [before, copied, returned] = await puzzle.evaluate(async (element) => {
      const look = async (each) =>
        (await each.ready) ?? [each.state, each.shadowRoot.querySelector(".caption").textContent];
      const before = await look(element);
      const copy = Object.assign(document.createElement("blindfold-puzzle"), element.snapshot);
      element.replaceWith(copy);
      const copied = await look(copy);
      copy.replaceWith(element);
      return [before, copied, await look(element)];
    });
    expect([copied, returned]).toEqual([before, before]);
  });

  test(`${name}: a hint says something and spends nothing`, async ({ page, post }) => {
    await post(markup());
    const puzzle = await ready(page);
    const state = await puzzle.evaluate((element) => element.state);
    const caption = page.locator(".caption");
    const before = await caption.innerText();
    await page.getByRole("button", { name: "Hint" }).click();
    await expect(caption).not.toHaveText(before);
    await expect(puzzle).toHaveJSProperty("state", state);
  });
}
