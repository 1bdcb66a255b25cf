// "Use my own input": what --input and --time-limit are to the command. It outlasts a reload.
import { EditorState } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { minimalSetup } from "codemirror";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { PuzzleName } from "../puzzles.ts";
import type { JudgeWords } from "./words.ts";

/** Characters. Storage holds little more, and each keystroke would wait for it. */
const LONGEST_KEPT = 1 << 20;
const MOST_SECONDS = 600;

export class OwnInput {
  /** An editor draws only the lines in sight. A text area lays out a million before it answers. */
  readonly #editor = new EditorView();
  readonly #key: string;
  readonly #changed: () => void;
  #seconds = "";
  #kept = true;
  #used = false;
  /** Counts the changes, so that a verdict can tell that it is out of date. */
  revision = 0;

  constructor(puzzle: PuzzleName, changed: () => void) {
    this.#key = `blindfold.input.${puzzle}`;
    this.#changed = changed;
    const { input, seconds } = this.#load();
    this.#seconds = seconds;
    const extensions = [
      minimalSetup,
      lineNumbers(),
      EditorView.contentAttributes.of({ tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && this.#save()),
    ];
    this.#editor.setState(EditorState.create({ doc: input, extensions }));
  }

  #load(): { input: string; seconds: string } {
    try {
      const { input = "", seconds = "" } = JSON.parse(sessionStorage.getItem(this.#key) ?? "");
      return { input: String(input), seconds: String(seconds) };
    } catch {
      return { input: "", seconds: "" };
    }
  }

  #save(): void {
    const { doc } = this.#editor.state;
    this.#kept = doc.length <= LONGEST_KEPT;
    const input = this.#kept ? doc.toString() : "";
    try {
      sessionStorage.setItem(this.#key, JSON.stringify({ input, seconds: this.#seconds }));
    } catch {
      this.#kept = doc.length === 0;
    }
    this.revision++;
    this.#changed();
  }

  /** Empty for dealt cases. */
  get input(): string {
    const text = this.#editor.state.doc.toString();
    return text.trim() && text;
  }

  /** 0 for the contest's limit. */
  get milliseconds(): number {
    const seconds = Number(this.#seconds);
    return seconds > 0 ? Math.ceil(Math.min(seconds, MOST_SECONDS) * 1000) : 0;
  }

  view(t: JudgeWords): TemplateResult {
    this.#editor.contentDOM.setAttribute("aria-label", t("ownInput"));
    const typed = (event: Event) => {
      this.#seconds = (event.target as HTMLInputElement).value;
      this.#save();
    };
    // Once used, it does not close by itself while it is being emptied.
    this.#used ||= this.#editor.state.doc.length > 0 || this.#seconds !== "";
    return html`<details class="own" ?open=${this.#used}>
      <summary>${t("ownInput")}</summary>
      <div class="editor-frame">${this.#editor.dom}</div>
      <p class="aside">${t("ownInputHint")}</p>
      ${this.#kept ? nothing : html`<p class="notice">${t("inputNotKept")}</p>`}
      <label class="field">
        ${t("ownLimit")}
        <input
          type="number"
          min="0"
          max=${MOST_SECONDS}
          step="any"
          placeholder=${t("contestLimit")}
          .value=${this.#seconds}
          @input=${typed}
        />
      </label>
    </details>`;
  }
}
