// The page round the puzzle. Its markup is in index.html, and this gives it words and actions.
import { type PuzzleName, puzzleNames } from "../puzzles.ts";
import { create } from "../ui/create.ts";
import type { Language } from "../words/words.ts";
import { playgroundWords } from "./words.ts";

interface Actions {
  open(puzzle: PuzzleName): void;
  language(): void;
  theme(): void;
  share(): void;
}

const find = (selector: string) => document.querySelector(selector) as HTMLElement;

/** Gives a function that brings it up to date. */
export function addHeader(actions: Actions): (puzzle: PuzzleName, lang: Language) => void {
  const tabs = puzzleNames.map(
    (name) => [name, create("button", { onclick: () => actions.open(name) })] as const,
  );
  find("nav").append(...tabs.map(([, tab]) => tab));
  for (const name of ["language", "theme", "share"] as const)
    find(`#${name}`).onclick = actions[name];
  return (puzzle, lang) => {
    const t = playgroundWords[lang];
    for (const [name, tab] of tabs)
      Object.assign(tab, { textContent: t(name), ariaPressed: String(name === puzzle) });
    find("header").hidden = false;
    find("nav").ariaLabel = t("puzzles");
    find("#language").textContent = t("otherLanguage");
    Object.assign(find("#theme"), { ariaLabel: t("theme"), title: t("theme") });
    find("#share").textContent = t("share");
    find("footer").hidden = puzzle !== "semia";
    Object.assign(find("footer a"), {
      textContent: t("editorial"),
      href: `editorial.html?lang=${lang}`,
    });
  };
}
