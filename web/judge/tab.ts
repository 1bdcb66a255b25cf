import { live } from "lit/directives/live.js";
import { html, nothing, render } from "lit/html.js";
import type { Evidence } from "../player/contract.ts";
import type { PuzzleName } from "../puzzles.ts";
import { button } from "../ui/controls.ts";
import type { Language } from "../words/words.ts";
import { Desk } from "./desk.ts";
import { judge } from "./engine/judge.ts";
import type { Outcome, Progress } from "./engine/outcome.ts";
import { LARGEST_SOURCE } from "./files.ts";
import { outcomeView, progressView } from "./result.ts";
import { type JudgeWords, tabWords, verdictWords } from "./words.ts";

export interface JudgeContext {
  puzzle: PuzzleName;
  lang: Language;
  /** Opens a share code in Watch. */
  watch(state: string, evidence?: Evidence): void;
}

/** Said before anything is fetched. The progress bar has the exact figure. */
const COMPILER_MEGABYTES = 44;
const LARGEST_SCALE = 100;

/** What the tab remembers of a puzzle during a visit. */
interface Slate {
  input: string;
  scale: number;
  outcome?: Outcome | "stopped";
}

export class Tab {
  readonly #host: HTMLElement;
  readonly #desk: Desk;
  readonly #slates = new Map<PuzzleName, Slate>();
  #context: JudgeContext;
  #t: JudgeWords;
  #running?: { stop: AbortController; progress: Progress };
  #copied = "";
  #dragging = false;

  constructor(host: HTMLElement, context: JudgeContext) {
    this.#host = host;
    this.#context = context;
    this.#t = tabWords(context.lang);
    this.#desk = new Desk(context.puzzle, { redraw: () => this.#draw(), run: () => this.#run(1) });
    // Making the editor and laying it out are each as much as the page should be held up for.
    setTimeout(() => this.update(this.#context));
  }

  update(context: JudgeContext): void {
    const before = this.#context;
    this.#context = context;
    if (context.lang !== before.lang) this.#t = tabWords(context.lang);
    if (context.puzzle !== before.puzzle) {
      this.#running?.stop.abort();
      this.#desk.turnTo(context.puzzle);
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

  get #slate(): Slate {
    const slate = this.#slates.get(this.#context.puzzle) ?? { input: "", scale: 1 };
    this.#slates.set(this.#context.puzzle, slate);
    return slate;
  }

  async #run(scale: number): Promise<void> {
    if (this.#running) return;
    const { source, editor } = this.#desk;
    if (source.length > LARGEST_SOURCE)
      return this.#desk.notify(["tooLarge", LARGEST_SOURCE >> 20]);
    const slate = this.#slate;
    const trial = { puzzle: this.#context.puzzle, scale, input: slate.input.trim() && slate.input };
    const stop = new AbortController();
    const progress = (now: Progress) => {
      this.#running = { stop, progress: now };
      this.#draw();
    };
    editor.mark([]);
    progress({ stage: "compile" });
    try {
      await this.#loadWords();
      slate.outcome = await judge(source, trial, { signal: stop.signal, progress });
    } catch (error) {
      slate.outcome = stop.signal.aborted ? "stopped" : { kind: "broken", cause: String(error) };
    }
    slate.scale = scale;
    this.#running = undefined;
    this.#copied = "";
    this.#draw();
    if (slate.outcome === "stopped" || source !== this.#desk.source) return;
    if (slate.outcome.kind === "uncompiled") editor.mark(slate.outcome.problems);
    this.#host.querySelector(".result")?.scrollIntoView({ block: "nearest" });
  }

  async #copy(label: string, text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#copied = label;
      this.#desk.notify();
    } catch {
      this.#desk.notify(["copyFailed"]);
    }
  }

  #resultView() {
    const t = this.#t;
    const { outcome, scale, input } = this.#slate;
    if (this.#running) return nothing;
    if (outcome === "stopped") return html`<p>${t("stopped")}</p>`;
    if (!outcome) {
      return html`<p>${t("intro")}</p>
        <p class="aside">${t("privacy")} ${t("firstRun", COMPILER_MEGABYTES)}</p>`;
    }
    return outcomeView(outcome, {
      t,
      puzzle: this.#context.puzzle,
      copied: this.#copied,
      copy: (label, text) => this.#copy(label, text),
      goTo: (problem) => this.#desk.editor.goTo(problem),
      watch: (state, evidence) => this.#context.watch(state, evidence),
      tryMore: scale < LARGEST_SCALE && !input.trim() ? () => this.#run(scale * 10) : undefined,
    });
  }

  #inputView() {
    const t = this.#t;
    const slate = this.#slate;
    const typed = (event: Event) => {
      slate.input = (event.target as HTMLTextAreaElement).value;
    };
    return html`<details class="own" ?open=${slate.input !== ""}>
      <summary>${t("ownInput")}</summary>
      <textarea
        rows="4"
        spellcheck="false"
        aria-label=${t("ownInput")}
        placeholder=${t("ownInputHint")}
        .value=${live(slate.input)}
        @input=${typed}
      ></textarea>
    </details>`;
  }

  #drag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    this.#dragging = event.type === "dragover";
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) this.#desk.openFile(file);
    this.#draw();
  };

  #draw(): void {
    const t = this.#t;
    const running = this.#running;
    const press = () => (running ? running.stop.abort() : this.#run(1));
    render(
      html`<div
        class="judge ${this.#dragging ? "dragging" : ""}"
        @dragover=${this.#drag}
        @dragleave=${this.#drag}
        @drop=${this.#drag}
      >
        ${this.#desk.view(t)}
        <div class="bench">
          ${button(t(running ? "stop" : "start"), press, { kind: running ? "" : "primary" })}
          ${running ? html`<div class="progress">${progressView(running.progress, t)}</div>` : nothing}
          <div class="result" aria-live="polite">${this.#resultView()}</div>
          ${this.#inputView()}
        </div>
      </div>`,
      this.#host,
    );
  }
}
