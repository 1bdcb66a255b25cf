import type { StreamJudging } from "#wasm/judge.js";
import { Halt, Process, type Setting } from "./process.ts";

const encoder = new TextEncoder();

/**
 * Runs one test of a program that uses standard input and output. The referee answers from inside
 * the program's own write, so whatever it can read is there before it asks.
 */
export function runStreams(judging: StreamJudging, program: WebAssembly.Module, setting: Setting) {
  let unread = encoder.encode(judging.opening());
  let replies = "";
  const process = new Process(program, setting, {
    read(size) {
      if (unread.length === 0) {
        unread = encoder.encode(replies);
        replies = "";
      }
      if (unread.length === 0 && judging.isTalking()) {
        unread = encoder.encode(judging.nudge());
        if (unread.length === 0) throw new Halt("Stalled");
      }
      const piece = unread.subarray(0, size);
      unread = unread.subarray(size);
      return piece;
    },
    write(bytes) {
      replies += judging.hear(bytes);
      if (judging.isDecided()) throw new Halt("Exited");
    },
  });
  judging.finish(process.ending(process.call("_start")));
}
