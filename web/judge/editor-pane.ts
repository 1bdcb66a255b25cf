// The left half of the tab: the editor, its toolbar and the drafts behind it.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { PuzzleName } from "../puzzles.ts";
import { button, select } from "../ui/controls.ts";
import { create } from "../ui/create.ts";
import { offerDownload } from "../ui/download.ts";
import { type Draft, keyOf, loadDraft, replaced, saveDraft } from "./drafts.ts";
import { Editor } from "./editor.ts";
import { LARGEST_SOURCE, sourceText } from "./files.ts";
import {
  fileNames,
  languageOf,
  languageOfFile,
  type SourceLanguage,
  type TabLanguage,
} from "./languages.ts";
import { templateOf, zipKit } from "./starters.ts";
import type { JudgeWords } from "./words.ts";

const NAMES = { cpp: "C++", python: "Python" };

export class EditorPane {
  readonly editor: Editor;
  /** Also those that storage would not take. */
  readonly #drafts = new Map<PuzzleName, Draft>();
  #puzzle: PuzzleName;
  /** For a source that shows no sign of its own. */
  #language: SourceLanguage = "cpp";
  #saved = true;
  #notice?: Parameters<JudgeWords>;
  readonly #redraw: () => void;

  constructor(puzzle: PuzzleName, on: { redraw(): void; run(): void }) {
    this.#puzzle = puzzle;
    this.#redraw = on.redraw;
    this.editor = new Editor({
      run: on.run,
      change: (source, removesMost) =>
        this.#keep(removesMost ? replaced(this.#draft, source) : { ...this.#draft, source }),
    });
    this.editor.open(this.source);
    this.#followLanguage();
    // Follows another window's edits, which this one's next keystroke would otherwise overwrite.
    addEventListener("storage", ({ key }) => {
      for (const name of this.#drafts.keys()) {
        const draft = key === keyOf(name) && loadDraft(name);
        if (!draft) continue;
        this.#drafts.set(name, draft);
        if (name !== this.#puzzle) continue;
        this.editor.replace(draft.source);
        this.#followLanguage();
        this.notify();
      }
    });
  }

  get #draft(): Draft {
    const puzzle = this.#puzzle;
    const draft = this.#drafts.get(puzzle) ??
      loadDraft(puzzle) ?? { source: templateOf(puzzle, this.#tabLanguage), earlier: [] };
    this.#drafts.set(puzzle, draft);
    return draft;
  }

  get source(): string {
    return this.#draft.source;
  }

  get language(): SourceLanguage {
    return this.#language;
  }

  get #tabLanguage(): TabLanguage {
    return this.#language === "python" && this.#puzzle !== "semia" ? "python" : "cpp";
  }

  #followLanguage(): void {
    this.#language = languageOf(this.source) ?? this.#tabLanguage;
    this.editor.language = this.#language === "python" ? "python" : "cpp";
  }

  /** Goes to the latest draft in that language, or else to its template. */
  #chooseLanguage(language: TabLanguage): void {
    const latest = this.#draft.earlier.find((source) => languageOf(source) === language);
    const keepsSource = !languageOf(this.source) && this.source.trim() !== "";
    this.#language = language;
    if (keepsSource) this.#keep(this.#draft);
    else this.#replace(latest ?? templateOf(this.#puzzle, language));
  }

  showPuzzle(puzzle: PuzzleName): void {
    this.#puzzle = puzzle;
    this.editor.open(this.source);
    this.#followLanguage();
    this.notify();
  }

  /** Shows a line under the toolbar until the next edit. */
  notify(notice?: Parameters<JudgeWords>): void {
    this.#notice = notice;
    this.#redraw();
  }

  #keep(draft: Draft): void {
    this.#drafts.set(this.#puzzle, draft);
    this.#saved = saveDraft(this.#puzzle, draft);
    this.#followLanguage();
    this.notify();
  }

  #replace(source: string): void {
    const before = this.source;
    this.#keep(replaced(this.#draft, source));
    this.editor.replace(source);
    if (this.#draft.earlier[0] === before) this.notify(["replacedDraft"]);
  }

  async openFile(file: File): Promise<void> {
    if (file.size > LARGEST_SOURCE) return this.notify(["tooLarge", LARGEST_SOURCE >> 20]);
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return this.notify(["unreadable", file.name]);
    const source = sourceText(new Uint8Array(bytes));
    if (source === undefined) return this.notify(["notSource", file.name]);
    this.#language = languageOfFile(file.name);
    this.#replace(source);
  }

  #pickFile(): void {
    const picker = create("input", { type: "file" });
    picker.onchange = () => picker.files?.[0] && this.openFile(picker.files[0]);
    picker.click();
  }

  #earlierView(t: JudgeWords) {
    const choices = this.#draft.earlier.map(
      (source, index) =>
        [source, t("earlierDraft", index + 1, source.trimEnd().split("\n").length)] as const,
    );
    if (choices.length === 0) return nothing;
    const restore = (source: string) => source && this.#replace(source);
    return select(t("earlier"), [["", t("earlier")], ...choices], "", restore, true);
  }

  view(t: JudgeWords): TemplateResult {
    this.editor.label = t("editor", NAMES[this.#tabLanguage]);
    const choices = Object.entries(NAMES) as [TabLanguage, string][];
    const choose = (language: TabLanguage) => this.#chooseLanguage(language);
    const languages = select(t("language"), choices, this.#tabLanguage, choose, true);
    const kit = button(t("kit"), () => offerDownload("semia-kit.zip", new Blob([zipKit()])));
    const notices = [this.#notice && t(...this.#notice), !this.#saved && t("notSaved")];
    return html`<div class="editor-pane">
      <div class="row">
        ${button(t("open"), () => this.#pickFile())}
        ${button(t("save"), () => offerDownload(fileNames[this.#language], new Blob([this.source])))}
        ${button(t("reset"), () => this.#replace(templateOf(this.#puzzle, this.#tabLanguage)))}
        ${this.#puzzle === "semia" ? kit : languages}${this.#earlierView(t)}
      </div>
      <div class="editor-frame" data-drop=${t("dropHere")}><div>${this.editor.element}</div></div>
      <p class="notice" role="status">${notices.filter(Boolean).join(" ")}</p>
    </div>`;
  }
}
