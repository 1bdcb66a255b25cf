// After a win: a short result, and a link that sends the same round to a friend.
import type { BlindfoldPuzzle, RoundDetail } from "../blindfold.ts";
import { fragmentOf } from "../element/settings.ts";
import { create } from "../ui/create.ts";
import type { Language } from "../words/words.ts";
import type { Best, Progress } from "./stored.ts";
import { playgroundWords } from "./words.ts";

const keyOf = ({ puzzle, level }: RoundDetail) => `${puzzle} ${level}`;

/** The visitor's records, once that round has ended. A win on a board that they had seen is none. */
export function recordsAfter({ best = {} }: Progress, round: RoundDetail): Record<string, Best> {
  if (round.win && !round.win.fair) return best;
  const before = best[keyOf(round)];
  const streak = round.win ? (before?.streak ?? 0) + 1 : 0;
  const moves = Math.min(before?.moves || Infinity, round.win?.moves ?? Infinity);
  const longest = Math.max(before?.longest ?? 0, streak);
  return { ...best, [keyOf(round)]: { moves: moves < Infinity ? moves : 0, streak, longest } };
}

async function send(text: string, url: string, copied: () => void): Promise<void> {
  if (navigator.share) return navigator.share({ text, url }).catch(() => {});
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    copied();
  } catch {
    // Plain HTTP has no clipboard.
    prompt(text, url);
  }
}

/** Gives a function that shows the result of a round, or hides it if that has not been won. */
export function addResult(
  element: BlindfoldPuzzle,
): (round: RoundDetail, progress: Progress, lang: Language) => void {
  const box = create("div", { className: "win-summary", slot: "won", hidden: true });
  element.append(box);
  let shown = "";
  return (round, progress, lang) => {
    const { puzzle, win, rung, rungs } = round;
    const { moves: fewest = 0, longest = 0 } = progress.best?.[keyOf(round)] ?? {};
    // A zoom must not take the focus from its button.
    const showing = JSON.stringify([win, lang, fewest, longest]);
    if (showing === shown) return;
    shown = showing;
    box.hidden = !win;
    if (!win) return;
    const t = playgroundWords[lang];
    const values = [win.moves, win.par, fewest || "–", longest, round.level];
    const url = new URL(fragmentOf({ puzzle, opening: "", state: win.challenge }), location.href)
      .href;
    const invite = create("button", { textContent: t("challenge") });
    invite.onclick = () =>
      send(t(`boast.${puzzle}`, ...values), url, () => invite.replaceChildren(t("linkCopied")));
    box.replaceChildren(invite);
    if (puzzle === "expogo" || puzzle === "bullseye") {
      box.append(
        create("p", { className: "aside", textContent: t(`result.${puzzle}`, ...values) }),
      );
    }
    if (puzzle === "semia" && rung === rungs) {
      box.append(create("a", { href: `editorial.html?lang=${lang}`, textContent: t("readOn") }));
    }
  };
}
