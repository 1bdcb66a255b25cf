import type { BlindfoldPuzzle } from "../blindfold.ts";

/**
 * A fourth tab among the element's own. While it is chosen, `page` stands in the puzzle's place;
 * otherwise it stays in the document, out of every slot, so that nothing typed into it is lost.
 */
export function addTab(element: BlindfoldPuzzle, opened: (page: HTMLElement) => void) {
  const tab = Object.assign(document.createElement("button"), { slot: "tab", className: "tab" });
  const page = document.createElement("div");
  const choose = (chosen: boolean) => {
    tab.ariaPressed = String(chosen);
    page.slot = chosen ? "page" : "none";
    if (chosen) opened(page);
  };
  tab.onclick = () => choose(true);
  element.addEventListener("tabselect", () => choose(false));
  choose(false);
  element.append(tab, page);
  return { tab, close: () => choose(false) };
}
