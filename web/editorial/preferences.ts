// Inlined just above the article, so that its first paint has the right language and colours.
// The language switch is a pair of radio buttons that the stylesheet reads, and works without this.
import { loadProgress, saveProgress } from "../playground/stored.ts";
import { type Language, languageOf } from "../words/words.ts";

const url = new URL(location.href);
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

function showColours(): void {
  const { theme } = loadProgress();
  document.body.classList.toggle("dark", theme ? theme === "dark" : darkSystem.matches);
}

function showTitle(): void {
  const heading = document.querySelector(`h1[lang="${document.documentElement.lang}"]`);
  document.title = `${heading?.textContent} · Blindfold`;
}

function choose(lang: Language): void {
  document.documentElement.lang = lang;
  showTitle();
  url.searchParams.set("lang", lang);
  url.hash = location.hash;
  history.replaceState(null, "", url);
  saveProgress({ ...loadProgress(), lang });
}

const asked = url.searchParams.get("lang") ?? loadProgress().lang;
const opening = languageOf(`${asked}`) ?? languageOf(navigator.language) ?? "en";
document.documentElement.lang = opening;
for (const radio of document.querySelectorAll<HTMLInputElement>("#languages input")) {
  radio.checked = radio.value === opening;
  radio.addEventListener("change", () => choose(radio.value as Language));
}
showColours();
darkSystem.addEventListener("change", showColours);
addEventListener("DOMContentLoaded", showTitle);
