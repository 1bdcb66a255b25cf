// What stands under the Run button while it works.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Progress, Running } from "./engine/outcome.ts";
import type { JudgeWords } from "./words.ts";

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

/** For a run that keeps the contestant waiting: which it is, and how long it has taken. */
function waitView({ activity, limit, patience }: Running, milliseconds: number, t: JudgeWords) {
  if (milliseconds < 1000) return nothing;
  const clock = t("judge.runningFor", Math.floor(milliseconds / 1000), limit / 1000);
  const late = milliseconds > limit && patience > limit;
  return html`<p>${t.note(activity)}: ${clock}</p>
    ${late ? html`<p class="aside">${t("pastLimit", patience / 1000)}</p>` : nothing}`;
}

/** `milliseconds` have passed since the progress was reported. */
export function progressView(
  progress: Progress,
  milliseconds: number,
  t: JudgeWords,
): TemplateResult {
  if (!("total" in progress)) {
    const label = t(`stage.${progress.stage}`);
    return html`<p>${label}</p>
      <progress aria-label=${label}></progress>`;
  }
  const { stage, done, total } = progress;
  const counts = stage === "download" ? [megabytes(done), megabytes(total)] : [done, total];
  const label = t(`stage.${stage}`, ...counts);
  return html`<p>${label}</p>
    <progress aria-label=${label} max=${total} value=${done}></progress>
    ${progress.stage === "run" ? waitView(progress, milliseconds, t) : nothing}`;
}
