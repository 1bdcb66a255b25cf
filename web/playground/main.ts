import "../blindfold.ts";
import type { RoundDetail } from "../element/events.ts";
import { type Attributes, roundNames } from "../element/settings.ts";
import { type PuzzleName, puzzleNames } from "../puzzles.ts";
import { browserLanguage, type Language, languageOf } from "../words/words.ts";
import { mirrorInUrl, openingLink, roundLeft, showRound } from "./address.ts";
import { addHeader } from "./header.ts";
import { addJudgeTab } from "./judge.ts";
import { loadProgress, saveProgress } from "./stored.ts";
import { addResult, recordsAfter } from "./win.ts";
import { playgroundWords } from "./words.ts";

const element = document.createElement("blindfold-puzzle");
const progress = loadProgress();
const arrival = openingLink();
const darkSystem = matchMedia("(prefers-color-scheme: dark)");
let lang: Language = languageOf(arrival.lang ?? `${progress.lang}`) ?? browserLanguage();
let theme = arrival.theme ?? progress.theme;
let puzzle: PuzzleName = "semia";
/** The element's last word on its round, and the same with its mode as text. */
let round: RoundDetail | undefined;
let heard = "";
const updateResult = addResult(element);
const updateJudge = addJudgeTab(element, () => ({ puzzle, lang }));

/** A link that names no round leads back to this tab's, or else to the level that was reached. */
function open(link: Attributes): void {
  flush();
  const name = link.puzzle ?? "semia";
  const plain = roundNames.every((each) => each === "puzzle" || !(each in link));
  const attributes = (plain && roundLeft(name)) || link;
  const chosen =
    attributes.src ??
    attributes.state ??
    attributes.input ??
    attributes.seed ??
    attributes.strategy ??
    attributes.friends ??
    attributes.level;
  const reached = {
    level: String(progress.levels[name as PuzzleName] ?? "first"),
    strategy: progress.strategies?.[name as PuzzleName],
  };
  showRound(element, { ...(chosen ? {} : reached), ...attributes, puzzle: name });
  element.opening = name === "semia" && !progress.introduced && (plain || "opening" in link);
  // After a damaged link, the visitor gets the round in progress back, or else a first one.
  element.ready.catch(({ message }: Error) => {
    const meant = puzzleNames.find((each) => each === name) ?? puzzle;
    showRound(element, roundLeft(puzzle) ?? { puzzle: meant, level: "first" });
    element.ready.then(
      () => element.warn(message),
      () => {},
    );
  });
}

function remember(change: Partial<typeof progress>): void {
  saveProgress(Object.assign(progress, change));
  show();
}

async function share(): Promise<void> {
  const t = playgroundWords[lang];
  await import("../share/dialog.ts")
    .then(({ openShare }) => openShare(element, t(puzzle), lang))
    .catch(() => element.warn(t("noDownload")));
}

const isDark = () => theme === "dark" || (theme !== "light" && darkSystem.matches);

const updateHeader = addHeader({
  open: (name) => name !== puzzle && open({ puzzle: name }),
  language() {
    lang = lang === "en" ? "ko" : "en";
    remember({ lang });
  },
  theme() {
    const other = isDark() ? "light" : "dark";
    theme = other;
    remember({ theme: other });
  },
  share,
});

function show(): void {
  document.documentElement.lang = lang;
  document.title = `${playgroundWords[lang](puzzle)} · Blindfold`;
  document.body.classList.toggle("dark", isDark());
  updateHeader(puzzle, lang);
  updateJudge();
  if (round) updateResult(round, progress, lang);
}

element.addEventListener("roundchange", ({ detail }) => {
  round = detail;
  puzzle = detail.puzzle;
  const news = JSON.stringify([detail, element.mode]);
  if (news === heard) return;
  heard = news;
  if (element.mode !== "play") return show();
  remember({
    levels: { ...progress.levels, [puzzle]: detail.level },
    strategies: {
      ...progress.strategies,
      [puzzle]: detail.rung && puzzle === "semia" ? element.strategy : undefined,
    },
    introduced: progress.introduced || element.opening || undefined,
  });
});
element.addEventListener("verdict", ({ detail }) => {
  if (round && detail.mode === "play") remember({ best: recordsAfter(progress, round) });
});
document.querySelector("main")?.append(element);
const flush = mirrorInUrl(element, open);
darkSystem.addEventListener("change", show);

open(arrival);
// The URL is about to hold the round alone, so a language that it chose is kept elsewhere.
remember(arrival.lang ? { lang } : {});
