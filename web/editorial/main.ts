// Joins the article's own controls to its figures, through the element's attributes.
import "./terms.ts";

for (const section of document.querySelectorAll("section")) {
  const puzzle = section.querySelector("blindfold-puzzle");

  // A control is named for the attribute that it sets.
  section.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    puzzle?.setAttribute(target.name, target.value);
    target.form?.querySelector("output")?.replaceChildren(target.value);
  });
}

const copy = document.querySelector("#copy");
const submission = document.querySelector("#submission pre");
if (copy && submission) {
  copy.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(submission.textContent);
      copy.classList.add("done");
    } catch {
      // The browser refused, as it does on plain HTTP. The reader's own Ctrl+C will work.
      getSelection()?.selectAllChildren(submission);
    }
  });
}
