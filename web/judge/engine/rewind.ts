import { type Connections, Process } from "./process.ts";
import type { Exit, Session } from "./session.ts";

/** Beyond this many bytes, a new process is quicker than a copy. */
const LARGEST = 4 << 20;
/** How much of the stack is put back too, for a program that reads a variable it never set. */
const STACK_BYTES = 4096;

/**
 * Gives a function that puts the memory of a process back as it is now, and tells whether it did.
 * All that is in use lies below `__judge_heap_top`.
 */
function snapshot(process: Process): () => boolean {
  const first = process.stackTop - STACK_BYTES;
  const topAddress = Number((process.exports.__judge_heap_top as WebAssembly.Global).value);
  if (topAddress - first > LARGEST) return () => false;
  let bytes = new Uint8Array(process.memory.buffer);
  let halves = new Uint32Array(bytes.buffer, topAddress, 2);
  const heapTop = () => (halves[0] ?? 0) + (halves[1] ?? 0) * 2 ** 32;
  const end = heapTop();
  if (end - first > LARGEST) return () => false;
  const saved = bytes.slice(first, end);
  return () => {
    // Memory that grows leaves its old views empty.
    if (bytes.length === 0) {
      bytes = new Uint8Array(process.memory.buffer);
      halves = new Uint32Array(bytes.buffer, topAddress, 2);
    }
    const top = heapTop();
    if (top - first > LARGEST) return false;
    bytes.fill(0, end, top);
    bytes.set(saved, first);
    return true;
  };
}

/** Runs a program again and again, each time as a new process: its globals are constructed anew. */
export class RepeatedRuns {
  /** That of the latest run. */
  process!: Process;
  #rewind = () => false;

  constructor(
    readonly program: WebAssembly.Module,
    readonly session: Session,
    readonly connections: Connections,
  ) {}

  /** Calls an exported function. The caller has the time, which is slow to ask for. */
  run(name: string, now: number): Exit | undefined {
    if (this.#rewind()) return this.process.run(name, now);
    this.process = new Process(this.program, this.session, this.connections);
    this.#rewind = snapshot(this.process);
    return this.process.run(name);
  }
}
