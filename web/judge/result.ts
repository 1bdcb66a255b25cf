// What stands under the Run button once it has finished.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Report } from "#wasm/judge.js";
import { type Attributes, fragmentOf } from "../element/settings.ts";
import type { PuzzleName } from "../puzzles.ts";
import { inlineSrc } from "../recording/src.ts";
import { button } from "../ui/controls.ts";
import type { Outcome, Problem } from "./engine/outcome.ts";
import { problemsInTraceback } from "./engine/traceback.ts";
import type { JudgeWords } from "./words.ts";

export interface ResultContext {
  t: JudgeWords;
  puzzle: PuzzleName;
  /** What judges the same source on the contestant's machine. */
  command: string;
  /** The label of the button that has just copied something. */
  copied: string;
  copy(label: string, text: string): void;
  goTo(problem: Problem): void;
  /** The contestant's own, or empty. */
  input: string;
  /** Opens a round with the program as its strategy. */
  show(round: Attributes): void;
  /** Absent if there are no more cases to try. */
  tryMore?: () => void;
}

type Key = Parameters<JudgeWords>[0];

const MOST_PROBLEMS = 5;
/** In each puzzle it deals a case with something to watch. */
const SAMPLE_SEED = "7";
const LAST_STEP = String(Number.MAX_SAFE_INTEGER);

/** The places in the source that an outcome points at. */
export function problemsOf(outcome: Outcome): Problem[] {
  if (outcome.kind === "judged") return problemsInTraceback(outcome.report.errors);
  return outcome.kind === "uncompiled" ? outcome.problems : [];
}

function heading(tone: "good" | "bad" | "neutral", title: string, verdict = ""): TemplateResult {
  return html`<h2 class=${tone}>${verdict && html`<abbr>${verdict}</abbr> `}${title}</h2>`;
}

function verdictHeading(verdict: string, t: JudgeWords): TemplateResult {
  return heading(verdict === "AC" ? "good" : "bad", t(verdict as Key), verdict);
}

function copyButton(label: string, text: string, { t, copied, copy }: ResultContext) {
  return button(copied === label ? t("copied") : label, () => copy(label, text));
}

const printed = (text: string) => html`<pre tabindex="0">${text}</pre>`;

function commandView(command: string, context: ResultContext): TemplateResult {
  const copy = copyButton(context.t("copy"), command, context);
  return html`<div class="copyable"><code>${command}</code>${copy}</div>`;
}

function judgeCommand(context: ResultContext): TemplateResult {
  return html`${commandView(context.command, context)}
    <p class="aside">${context.t("getCommand")}</p>`;
}

function problemsView(problems: Problem[], { t, goTo }: ResultContext) {
  if (problems.length === 0) return nothing;
  const items = problems.slice(0, MOST_PROBLEMS).map((problem) => {
    const place = problem.line > 0 ? button(t("line", problem.line), () => goTo(problem)) : nothing;
    return html`<li>${place}<code>${problem.message}</code></li>`;
  });
  return html`<ul class="problems">
    ${items}
  </ul>`;
}

function failureView(report: Report, recording: string | undefined, context: ResultContext) {
  const { t, puzzle } = context;
  const { state, input, errors, failingSet } = report;
  const link = new URL(
    location.pathname + fragmentOf({ puzzle, mode: "watch", state }),
    location.href,
  );
  const watch = async () =>
    context.show({
      mode: "watch",
      ...(recording ? { src: await inlineSrc(recording), step: LAST_STEP } : { state }),
    });
  const replay = html`${button(t("watchFailure"), watch, { kind: "replay" })}
    <div class="copyable">
      <input readonly aria-label=${t("link")} .value=${link.href} />
      ${copyButton(t("copyLink"), link.href, context)}
    </div>
    ${recording ? html`<p class="aside">${t("shortLink")}</p>` : nothing}`;
  return html`${state && replay}
    <h3>${failingSet ? t("failingInputOfSet", failingSet) : t("failingInput")}</h3>
    <div class="copyable">${printed(input)}${copyButton(t("copyInput"), input, context)}</div>
    ${
      errors &&
      html`<h3>${t("errors")}</h3>
        ${printed(errors)}`
    }`;
}

function acceptedView(report: Report, seconds: number, { t, tryMore, input, show }: ResultContext) {
  const longest = Math.ceil(report.longestMicroseconds / 1000);
  const watch = () => show({ mode: "watch", ...(input ? { input } : { seed: SAMPLE_SEED }) });
  return html`${button(t("watchMine"), watch, { kind: "replay" })}
    <p class="aside">${t("judgedIn", seconds.toFixed(2), longest)}</p>
    ${tryMore ? button(t("moreCases"), tryMore) : nothing}`;
}

function logView(log: string, { t }: ResultContext): TemplateResult {
  return html`<details>
    <summary>${t("log")}</summary>
    ${printed(log)}
  </details>`;
}

export function outcomeView(outcome: Outcome, context: ResultContext): TemplateResult {
  const { t } = context;
  switch (outcome.kind) {
    case "judged": {
      const { report, seconds, recording } = outcome;
      const { code } = report.reason;
      return html`${verdictHeading(report.verdict, t)}
        <p data-reason=${code}>${t.note(report.reason)}</p>
        ${report.remarks.map((remark) => html`<p>${t.note(remark)}</p>`)}
        ${problemsView(problemsOf(outcome), context)}
        ${report.verdict === "AC" ? acceptedView(report, seconds, context) : failureView(report, recording, context)}`;
    }
    case "hung":
      return html`${verdictHeading("TLE", t)}
        <p data-reason="judge.timeLimit">${t("judge.timeLimit", outcome.milliseconds)}</p>`;
    case "uncompiled":
      return html`${verdictHeading("CE", t)}
        <p data-reason="judge.compileError">${t("judge.compileError")}</p>
        ${problemsView(outcome.problems, context)}
        ${logView(outcome.log, context)}`;
    case "undecided": {
      const key = `obstacle.${outcome.obstacle}` as const;
      return html`${heading("neutral", t("undecided"))}
        <p data-reason=${key}>${t(key)}</p>
        ${problemsView(outcome.problems ?? [], context)}
        ${outcome.log ? logView(outcome.log, context) : nothing}
        <p>${t("useCommand")}</p>
        ${judgeCommand(context)}`;
    }
    case "badInput":
      return html`${heading("neutral", t("badInput"))}
        <p>${t.note(outcome.note)}</p>`;
    case "onlyCpp":
      return html`${heading("neutral", t("onlyCpp"))}
        <p data-reason="onlyCpp">${t("whyOnlyCpp")}</p>`;
    case "notInstalled":
      return html`${heading("neutral", t("notInstalled"))}
        <p>${t("install")}</p>
        ${commandView(`npm install ${outcome.npmPackage}`, context)}`;
    case "broken":
      return html`${heading("neutral", t("broken"))}
        <p>${t("tryAgain")}</p>
        ${printed(outcome.cause)}`;
  }
}
