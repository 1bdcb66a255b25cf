// The Judge tab, which stands in the element's own tab bar. Its code is downloaded when it opens.
import type { BlindfoldPuzzle } from "../blindfold.ts";
import type { JudgeContext } from "../judge/tab.ts";
import { create } from "../ui/create.ts";
import { showRound } from "./address.ts";
import { playgroundWords } from "./words.ts";

type Place = Pick<JudgeContext, "puzzle" | "lang">;

export function addJudgeTab(element: BlindfoldPuzzle, place: () => Place) {
  const tab = create("button", { slot: "tab", className: "tab" });
  const host = document.createElement("div");
  let judge: { update(context: JudgeContext): void } | undefined;

  const actions: Omit<JudgeContext, keyof Place> = {
    offer: (puzzle, program) => element.offer(puzzle, program),
    async show(round) {
      // So that Back comes back to the code.
      history.pushState(null, "");
      open(false);
      showRound(element, round);
      // The element tells of a round that it cannot show.
      await element.ready.catch(() => {});
      tab.focus();
    },
  };

  function update(): void {
    tab.textContent = playgroundWords[place().lang]("judge");
    judge?.update({ ...place(), ...actions });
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
      judge ??= mountJudge(host, { ...place(), ...actions });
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
