import "./editor.css";
import "./judge.css";
import { type JudgeContext, Tab } from "./tab.ts";

/** Fills `host` with the Judge tab. Call `update` when the puzzle or the language changes. */
export function mountJudge(
  host: HTMLElement,
  context: JudgeContext,
): { update(context: JudgeContext): void } {
  return new Tab(host, context);
}
