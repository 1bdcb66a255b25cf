import type { Program } from "../../recording/runner.ts";
import { inlineSrc } from "../../recording/src.ts";
import type { Outcome } from "./outcome.ts";
import type { Solution, Trial } from "./run.worker.ts";
import { run } from "./workers.ts";

/** A judged solution, as the strategy "mine". */
export function programOf(solution: Solution, { puzzle, milliseconds }: Trial): Program {
  return {
    async record(input, bring, hurry) {
      let packing = Promise.resolve();
      const standing = (outcome: Outcome) => {
        const text = outcome.kind === "judged" && outcome.recording;
        if (text) packing = packing.then(async () => bring({ text, src: await inlineSrc(text) }));
      };
      const request = { puzzle, milliseconds, solution, input, scale: 1, records: true };
      const watcher = { signal: new AbortController().signal, progress() {}, standing, hurry };
      // A worker that does not load brings nothing, like a program that hangs.
      await run(request, watcher).then(
        ({ outcome }) => standing(outcome),
        () => {},
      );
      await packing;
    },
  };
}
