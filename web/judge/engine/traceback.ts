import type { Problem } from "./outcome.ts";

/** The last line of the solution that a Python traceback names, with the exception. */
export function problemsInTraceback(errors: string): Problem[] {
  const frame = [...errors.matchAll(/^ {2}File "solution\.py", line (\d+)/gm)].at(-1);
  if (!frame) return [];
  const message = errors.slice(frame.index).match(/^\S.*/m)?.[0] ?? "";
  return [{ line: Number(frame[1]), column: 0, message }];
}
