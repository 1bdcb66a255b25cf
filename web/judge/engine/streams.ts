import type { StreamJudging } from "#wasm/judge.js";
import type { Streams } from "./session.ts";

const encoder = new TextEncoder();

/**
 * The input and output of one test. The referee answers from inside the program's own write, so
 * whatever the program can read is there before it asks.
 */
export function streamsOf(judging: StreamJudging): Streams {
  let unread = encoder.encode(judging.opening());
  let replies = "";
  return {
    read(size) {
      if (unread.length === 0) {
        unread = encoder.encode(replies);
        replies = "";
      }
      if (unread.length === 0 && judging.isTalking()) {
        unread = encoder.encode(judging.nudge());
        if (unread.length === 0) return { stop: "Stalled" };
      }
      const piece = unread.subarray(0, size);
      unread = unread.subarray(size);
      return piece;
    },
    write(bytes) {
      replies += judging.hear(bytes);
      return judging.isDecided() ? { stop: "Exited" } : undefined;
    },
  };
}
