// The Judge tab, which stands in the element's own tab bar. Its code is downloaded when it opens.
import type { BlindfoldPuzzle } from "../blindfold.ts";
import type { JudgeContext } from "../judge/tab.ts";
import { create } from "../ui/create.ts";
import { showRound } from "./address.ts";
import { playgroundWords } from "./words.ts";

type Place = Omit<JudgeContext, "watch">;

export function addJudgeTab(element: BlindfoldPuzzle, place: () => Place) {
  const tab = create("button", { slot: "tab", className: "tab" });
  const host = document.createElement("div");
  let judge: { update(context: JudgeContext): void } | undefined;

  const watch: JudgeContext["watch"] = async (state, evidence) => {
    // So that Back comes back to the code.
    history.pushState(null, "");
    open(false);
    showRound(element, { puzzle: place().puzzle, mode: "watch", state });
    await element.ready;
    if (evidence) element.showEvidence(evidence);
    tab.focus();
  };

  function update(): void {
    tab.textContent = playgroundWords[place().lang]("judge");
    judge?.update({ ...place(), watch });
  }

  async function open(shown: boolean): Promise<void> {
    tab.ariaPressed = String(shown);
    host.hidden = !shown;
    host.slot = shown ? "page" : "";
    // The round is in the URL. This is enough for a reload to come back to the editor.
    if (shown !== (history.state === "judge")) history.replaceState(shown ? "judge" : null, "");
    if (!shown) return;
    try {
      const { mountJudge } = await import("../judge/index.ts");
      judge ??= mountJudge(host, { ...place(), watch });
    } catch {
      open(false);
      element.warn(playgroundWords[place().lang]("noDownload"));
    }
  }

  element.append(tab, host);
  tab.onclick = () => open(true);
  element.addEventListener("tabselect", () => open(false));
  addEventListener("popstate", () => open(history.state === "judge"));
  open(history.state === "judge");
  return update;
}
