import { keyed } from "lit/directives/keyed.js";
import { html, nothing, render } from "lit/html.js";
import type { Attributes } from "../element/settings.ts";
import type { PuzzleName } from "../puzzles.ts";
import type { Program } from "../recording/runner.ts";
import { button } from "../ui/controls.ts";
import type { Language } from "../words/words.ts";
import { EditorPane } from "./editor-pane.ts";
import { canRunCpp, judge } from "./engine/judge.ts";
import type { Outcome, Progress } from "./engine/outcome.ts";
import { programOf } from "./engine/program.ts";
import type { Solution } from "./engine/run.worker.ts";
import { LARGEST_SOURCE } from "./files.ts";
import { fileNames, type SourceLanguage } from "./languages.ts";
import { OwnInput } from "./own-input.ts";
import { progressView } from "./progress.ts";
import { outcomeView, problemsOf } from "./result.ts";
import { type JudgeWords, tabWords, verdictWords } from "./words.ts";

export interface JudgeContext {
  puzzle: PuzzleName;
  lang: Language;
  /** Makes a program that puzzle's strategy "mine". */
  offer(puzzle: PuzzleName, program: Program): void;
  /** Leaves the tab for that round. */
  show(round: Attributes): void;
}

/** Said before anything is fetched. The progress bar has the exact figure. */
const DOWNLOAD_MEGABYTES = { cpp: 41, python: 7 };
const LARGEST_SCALE = 100;
/** Milliseconds between two showings of how long a run has taken. */
const TICK = 250;

/** The latest Run, and what it judged. */
interface LastRun {
  outcome: Outcome | "stopped";
  source: string;
  language: SourceLanguage;
  input: string;
  inputRevision: number;
  /** Zero if there are no more cases to try. */
  nextScale: number;
}

/** What the tab remembers of a puzzle during a visit. */
interface PuzzleState {
  own: OwnInput;
  last?: LastRun;
}

export class Tab {
  readonly #host: HTMLElement;
  readonly #pane: EditorPane;
  readonly #states = new Map<PuzzleName, PuzzleState>();
  #context: JudgeContext;
  #t: JudgeWords;
  #running?: { stop: AbortController; progress: Progress; since: number };
  #copied = "";
  #dragging = false;

  constructor(host: HTMLElement, context: JudgeContext) {
    this.#host = host;
    this.#context = context;
    this.#t = tabWords(context.lang);
    this.#pane = new EditorPane(context.puzzle, {
      redraw: () => this.#draw(),
      run: () => this.#run(1),
    });
    // Making the editor and laying it out are each as much as the page should be held up for.
    setTimeout(() => this.update(this.#context));
  }

  update(context: JudgeContext): void {
    const before = this.#context;
    this.#context = context;
    if (context.lang !== before.lang) this.#t = tabWords(context.lang);
    if (context.puzzle !== before.puzzle) {
      this.#running?.stop.abort();
      this.#pane.showPuzzle(context.puzzle);
    }
    this.#draw();
    // A failure shows when it matters, on Run.
    this.#loadWords().then(
      () => this.#draw(),
      () => {},
    );
  }

  async #loadWords(): Promise<void> {
    const context = this.#context;
    const words = await verdictWords(context.puzzle, context.lang);
    if (context === this.#context) this.#t = words;
  }

  get #state(): PuzzleState {
    const { puzzle } = this.#context;
    const state = this.#states.get(puzzle) ?? { own: new OwnInput(puzzle, () => this.#draw()) };
    this.#states.set(puzzle, state);
    return state;
  }

  #isStale({ source, language, inputRevision }: LastRun): boolean {
    const pane = this.#pane;
    return (
      source !== pane.source ||
      language !== pane.language ||
      inputRevision !== this.#state.own.revision
    );
  }

  async #run(scale: number): Promise<void> {
    if (this.#running) return;
    const { source, language, editor } = this.#pane;
    if (source.length > LARGEST_SOURCE)
      return this.#pane.notify(["tooLarge", LARGEST_SOURCE >> 20]);
    const state = this.#state;
    const { input, milliseconds, revision: inputRevision } = state.own;
    const trial = { puzzle: this.#context.puzzle, scale, input, milliseconds };
    const stop = new AbortController();
    // Progress can come a thousand times a second, so the clock draws it.
    const progress = (now: Progress) => {
      const changed = now.stage !== this.#running?.progress.stage;
      this.#running = { stop, progress: now, since: performance.now() };
      if (changed) this.#draw();
    };
    const ticking = setInterval(() => this.#draw(), TICK);
    editor.mark([]);
    progress({ stage: language === "cpp" ? "compile" : "start" });
    let outcome: LastRun["outcome"];
    let program: Program | undefined;
    const built = (solution: Solution) => {
      program = programOf(solution, trial);
    };
    try {
      await this.#loadWords();
      outcome = await judge(source, language, trial, { signal: stop.signal, progress, built });
    } catch (error) {
      outcome = stop.signal.aborted ? "stopped" : { kind: "broken", cause: String(error) };
    }
    clearInterval(ticking);
    if (program && outcome !== "stopped" && /judged|hung|undecided/.test(outcome.kind))
      this.#context.offer(trial.puzzle, program);
    const nextScale = scale < LARGEST_SCALE && !input ? scale * 10 : 0;
    state.last = { outcome, source, language, input, inputRevision, nextScale };
    this.#running = undefined;
    this.#copied = "";
    this.#draw();
    if (outcome === "stopped" || source !== this.#pane.source) return;
    editor.mark(problemsOf(outcome));
    this.#host.querySelector(".result")?.scrollIntoView({ block: "nearest" });
  }

  async #copy(label: string, text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#copied = label;
      this.#pane.notify();
    } catch {
      this.#pane.notify(["copyFailed"]);
    }
  }

  #introView() {
    const t = this.#t;
    const language = this.#pane.language === "python" ? "python" : "cpp";
    const download = t(`firstRun.${language}`, DOWNLOAD_MEGABYTES[language]);
    const usable = language === "python" || canRunCpp();
    return html`<p>${t("intro")}</p>
      <p class="aside">${usable ? `${t("privacy")} ${download}` : t("obstacle.wasm64")}</p>`;
  }

  #resultView(stale: boolean) {
    const t = this.#t;
    const { last } = this.#state;
    if (this.#running) return nothing;
    if (!last) return this.#introView();
    if (last.outcome === "stopped") return html`<p>${t("stopped")}</p>`;
    const { puzzle } = this.#context;
    return html`${stale ? html`<p class="notice">${t("stale")}</p>` : nothing}
    ${outcomeView(last.outcome, {
      t,
      puzzle,
      command: `blindfold judge ${puzzle} ${fileNames[last.language]}`,
      copied: this.#copied,
      copy: (label, text) => this.#copy(label, text),
      goTo: (problem) => this.#pane.editor.goTo(problem),
      input: last.input,
      show: (round) => this.#context.show({ puzzle, strategy: "mine", ...round }),
      tryMore: last.nextScale && !stale ? () => this.#run(last.nextScale) : undefined,
    })}`;
  }

  /** Stop is a button of its own, so that the second half of a double click on Run misses it. */
  #progressView() {
    const running = this.#running;
    if (!running) return nothing;
    return html`<div class="progress">
      ${progressView(running.progress, performance.now() - running.since, this.#t)}
      ${button(this.#t("stop"), () => running.stop.abort())}
    </div>`;
  }

  #drag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    this.#dragging = event.type === "dragover";
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) this.#pane.openFile(file);
    this.#draw();
  };

  #draw(): void {
    const t = this.#t;
    const { own, last } = this.#state;
    const stale = !!last && this.#isStale(last);
    render(
      html`<div
        class="judge ${this.#dragging ? "dragging" : ""}"
        @dragover=${this.#drag}
        @dragleave=${this.#drag}
        @drop=${this.#drag}
      >
        ${this.#pane.view(t)}
        <div class="run-pane">
          <button
            type="button"
            class="primary"
            aria-disabled=${!!this.#running}
            @click=${() => this.#run(1)}
          >${t("start")}</button>
          ${this.#progressView()}
          <div class="result ${stale ? "stale" : ""}" aria-live="polite">${this.#resultView(stale)}</div>
          ${keyed(own, own.view(t))}
        </div>
      </div>`,
      this.#host,
    );
  }
}
