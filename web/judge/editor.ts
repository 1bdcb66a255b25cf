import { indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState, Prec, type Text } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { Problem } from "./engine/outcome.ts";

// The page's own colours, so that one style serves light and dark. The rest is in editor.css.
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.modifier], color: "var(--accent)" },
  { tag: [tags.typeName, tags.namespace], color: "var(--q1)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--q2)" },
  { tag: [tags.string, tags.character, tags.escape], color: "var(--q3)" },
  { tag: [tags.processingInstruction, tags.meta], color: "var(--q4)" },
  { tag: tags.comment, color: "var(--soft)" },
]);

/** The word that a problem points at, or its whole line. */
function rangeOf(text: Text, { line, column }: Problem): { from: number; to: number } {
  const { from, to, text: letters } = text.line(Math.min(line, text.lines));
  if (column === 0) return { from, to };
  // The compiler counts bytes.
  const before = new TextDecoder().decode(new TextEncoder().encode(letters).slice(0, column - 1));
  const word = letters.slice(before.length).match(/^\w+|^./)?.[0] ?? "";
  return { from: from + before.length, to: from + before.length + word.length };
}

export class Editor {
  readonly #view = new EditorView();

  constructor(readonly on: { change(source: string): void; run(): void }) {}

  get element(): HTMLElement {
    return this.#view.dom;
  }

  set label(text: string) {
    this.#view.contentDOM.setAttribute("aria-label", text);
  }

  /** Shows another document, with a history of its own. */
  open(doc: string): void {
    const run = () => {
      this.on.run();
      return true;
    };
    const extensions = [
      basicSetup,
      cpp(),
      syntaxHighlighting(colours),
      Prec.high(keymap.of([{ key: "Mod-Enter", run }])),
      keymap.of([indentWithTab]),
      // A dropped file replaces the source, which the tab sees to.
      EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
      EditorView.contentAttributes.of({ tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) this.on.change(state.doc.toString());
      }),
    ];
    this.#view.setState(EditorState.create({ doc, extensions }));
  }

  /** Replaces the whole text, as one step that can be undone. */
  replace(insert: string): void {
    const changes = { from: 0, to: this.#view.state.doc.length, insert };
    this.#view.dispatch({ changes, selection: { anchor: 0 }, scrollIntoView: true });
  }

  mark(problems: Problem[]): void {
    const { state } = this.#view;
    const marks = problems
      .filter(({ line }) => line > 0)
      .map(
        (problem): Diagnostic => ({
          ...rangeOf(state.doc, problem),
          severity: "error",
          message: problem.message,
        }),
      );
    this.#view.dispatch(setDiagnostics(state, marks));
  }

  goTo(problem: Problem): void {
    const { from } = rangeOf(this.#view.state.doc, problem);
    const effects = EditorView.scrollIntoView(from, { y: "center" });
    this.#view.dispatch({ selection: { anchor: from }, effects });
    this.#view.focus();
  }
}
