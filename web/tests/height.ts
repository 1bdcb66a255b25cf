import type { Page } from "@playwright/test";

const modes = ["play", "watch", "explore"];

import { languages } from "../words/words.ts";
import { expect, ready } from "./fixtures.ts";

/** On a phone and in a blog's column, the element is never taller than before it had loaded. */
export async function expectReservedHeight(page: Page): Promise<void> {
  const puzzle = await ready(page);
  for (const width of [360, 680]) {
    await page.setViewportSize({ width, height: 900 });
    for (const [lang, mode] of languages.flatMap((each) => modes.map((mode) => [each, mode]))) {
      const excess = await puzzle.evaluate(
        async (element, attributes) => {
          for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
          await element.ready;
          const frame = element.shadowRoot?.querySelector(".frame") ?? element;
          const reserved = Number.parseFloat(getComputedStyle(frame).minHeight);
          return frame.getBoundingClientRect().height - reserved;
        },
        { lang, mode },
      );
      expect(excess, `${mode} in ${lang} at ${width} px`).toBeLessThan(1);
    }
  }
}
