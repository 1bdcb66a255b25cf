import { indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import {
  Annotation,
  type ChangeSet,
  Compartment,
  EditorState,
  Prec,
  type Text,
} from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { Problem } from "./engine/outcome.ts";
import type { TabLanguage } from "./languages.ts";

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

/** Whether an edit takes away most of a text, as pasting over all of it does. */
function removesMost(changes: ChangeSet): boolean {
  let removed = 0;
  changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });
  return removed > 1 && removed > changes.length / 2;
}

const SYNTAXES = { cpp: cpp(), python: [python(), indentUnit.of("    ")] };
/** Marks a change that the user did not type. */
const replacement = Annotation.define<boolean>();

interface Listeners {
  /** The user has edited the source. */
  change(source: string, removesMost: boolean): void;
  run(): void;
}

export class Editor {
  readonly #view = new EditorView();
  readonly #syntax = new Compartment();
  #language: TabLanguage = "cpp";

  constructor(readonly on: Listeners) {}

  set language(language: TabLanguage) {
    if (language === this.#language) return;
    this.#language = language;
    this.#view.dispatch({ effects: this.#syntax.reconfigure(SYNTAXES[language]) });
  }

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
      this.#syntax.of(SYNTAXES[this.#language]),
      syntaxHighlighting(colours),
      Prec.high(keymap.of([{ key: "Mod-Enter", run }])),
      keymap.of([indentWithTab]),
      // A dropped file replaces the source, which the tab sees to.
      EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
      EditorView.contentAttributes.of({ tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state, changes, transactions }) => {
        if (!docChanged || transactions.some((each) => each.annotation(replacement))) return;
        this.on.change(state.doc.toString(), removesMost(changes));
      }),
    ];
    this.#view.setState(EditorState.create({ doc, extensions }));
  }

  /** Replaces the whole text, as one step that can be undone. */
  replace(insert: string): void {
    const changes = { from: 0, to: this.#view.state.doc.length, insert };
    const annotations = replacement.of(true);
    this.#view.dispatch({ changes, annotations, selection: { anchor: 0 }, scrollIntoView: true });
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
