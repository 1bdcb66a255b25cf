import "../blindfold.ts";
import { attributesInUrl, parametersOf } from "../element/settings.ts";
import { create } from "../ui/create.ts";
import { browserLanguage } from "../words/words.ts";

const puzzle = document.createElement("blindfold-puzzle");
const attributes = attributesInUrl(location);
// A frame cannot see its page's language, so the reader's own stands in.
document.documentElement.lang = attributes.lang || browserLanguage();
for (const [name, value] of Object.entries(attributes)) puzzle.setAttribute(name, value);
puzzle.fit = true;
// In a URL, people turn a flag off by its value.
for (const flag of ["autoplay", "opening"] as const) {
  if (/^(0|false)$/i.test(attributes[flag] ?? "")) puzzle[flag] = false;
}
for (const [slot, innerText] of parametersOf(location)) {
  if (/^(step-\d+|codebook)$/.test(slot)) puzzle.append(create("p", { slot, innerText }));
}
document.querySelector("main")?.append(puzzle);
addEventListener("hashchange", () => location.reload());
