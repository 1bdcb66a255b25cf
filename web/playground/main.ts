import "../blindfold.ts";
import { html, render } from "lit/html.js";
import { type Attributes, roundNames } from "../element/settings.ts";
import { type PuzzleName, puzzleNames } from "../puzzles.ts";
import controlsCss from "../ui/controls.css?inline";
import { button } from "../ui/controls.ts";
import { create } from "../ui/create.ts";
import { browserLanguage, type Language, languageOf } from "../words/words.ts";
import { mirrorInUrl, openingLink, roundLeft, showRound } from "./address.ts";
import { addJudgeTab } from "./judge.ts";
import { loadProgress, saveProgress } from "./stored.ts";
import { playgroundWords } from "./words.ts";

const MOON = "M19 14.5A7.5 7.5 0 0 1 9.5 5a7.5 7.5 0 1 0 9.5 9.5z";

// The player has these rules already, so the page's own sheet does not download them again.
document.head.prepend(create("style", { textContent: controlsCss }));

const element = document.createElement("blindfold-puzzle");
const progress = loadProgress();
const opening = openingLink();
const darkSystem = matchMedia("(prefers-color-scheme: dark)");
let lang: Language = languageOf(opening.lang ?? `${progress.lang}`) ?? browserLanguage();
let theme = opening.theme ?? progress.theme;
let puzzle: PuzzleName = "semia";
const updateJudge = addJudgeTab(element, () => ({ puzzle, lang }));

/** A link that names no round leads back to this tab's, or else to the level that was reached. */
function open(link: Attributes): void {
  flush();
  const name = link.puzzle ?? "semia";
  const plain = roundNames.every((each) => each === "puzzle" || !(each in link));
  const attributes = (plain && roundLeft(name)) || link;
  const chosen = attributes.state ?? attributes.input ?? attributes.seed ?? attributes.strategy;
  const level =
    (chosen ?? attributes.friends)
      ? undefined
      : String(progress.levels[name as PuzzleName] ?? "first");
  showRound(element, { level, ...attributes, puzzle: name });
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
  const dialog = await import("../share/dialog.ts").catch(() => element.warn(t("noDownload")));
  await dialog?.openShare(element, t(puzzle), lang);
}

function show(): void {
  const t = playgroundWords[lang];
  const dark = theme === "dark" || (theme !== "light" && darkSystem.matches);
  document.documentElement.lang = lang;
  document.title = `${t(puzzle)} · Blindfold`;
  document.body.classList.toggle("dark", dark);
  updateJudge();

  const choices = puzzleNames.map((name) =>
    button(t(name), () => name !== puzzle && open({ puzzle: name }), {
      pressed: name === puzzle,
    }),
  );
  const switchLanguage = () => {
    lang = lang === "en" ? "ko" : "en";
    remember({ lang });
  };
  const switchTheme = () => {
    const other = dark ? "light" : "dark";
    theme = other;
    remember({ theme: other });
  };
  render(
    html`<header>
        <h1><img src="icon.svg" alt="" width="30" height="30" />Blindfold</h1>
        <nav aria-label=${t("puzzles")}>${choices}</nav>
        <div class="tools">
          ${button(t("otherLanguage"), switchLanguage)}
          ${button(t("theme"), switchTheme, { icon: MOON })}
          ${button(t("share"), share, { kind: "evident" })}
        </div>
      </header>
      <main>${element}</main>
      <footer><a href="editorial.html?lang=${lang}">${t("editorial")}</a></footer>`,
    document.body,
  );
}

element.addEventListener("roundchange", ({ detail }) => {
  const level = element.mode === "play" ? detail.level : progress.levels[detail.puzzle];
  if (detail.puzzle === puzzle && level === progress.levels[puzzle]) return;
  puzzle = detail.puzzle;
  remember({ levels: { ...progress.levels, [puzzle]: level } });
});
const flush = mirrorInUrl(element, open);
darkSystem.addEventListener("change", show);

open(opening);
// The URL is about to hold the round alone, so a language that it chose is kept elsewhere.
remember(opening.lang ? { lang } : {});
