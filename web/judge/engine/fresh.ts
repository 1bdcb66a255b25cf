import { type End, Process, type Setting, type Wiring } from "./process.ts";

/** Beyond this many bytes, a new process is quicker than a copy. */
const LARGEST = 4 << 20;
/** How much of the stack is put back too, for a program that reads a variable it never set. */
const STACK_BYTES = 4096;

/**
 * Gives a function that puts the memory of a process back as it is now, and tells whether it did.
 * The process has runtime/heap.cpp, which keeps all that is in use below `heap_top`.
 */
function snapshot(process: Process): () => boolean {
  const first = process.stackTop - STACK_BYTES;
  const topIndex = (process.exports.heap_top as WebAssembly.Global).value / 4;
  let bytes = new Uint8Array(process.memory.buffer);
  let words = new Uint32Array(process.memory.buffer);
  const end = words[topIndex] ?? 0;
  if (end - first > LARGEST) return () => false;
  const saved = bytes.slice(first, end);
  return () => {
    // Memory that grows leaves its old views empty.
    if (bytes.length === 0) {
      bytes = new Uint8Array(process.memory.buffer);
      words = new Uint32Array(process.memory.buffer);
    }
    const top = words[topIndex] ?? 0;
    if (top - first > LARGEST) return false;
    bytes.fill(0, end, top);
    bytes.set(saved, first);
    return true;
  };
}

/** Runs a program again and again, each time in memory that is as a new process would find it. */
export class FreshRuns {
  /** That of the latest run. */
  process!: Process;
  #restore = () => false;
  /** The milliseconds that the global constructors took, which count towards every run. */
  #setup = 0;

  constructor(
    readonly program: WebAssembly.Module,
    readonly setting: Setting,
    readonly wiring: Wiring,
  ) {}

  #renew(): End {
    this.process = new Process(this.program, this.setting, this.wiring);
    const end = this.process.call("_initialize");
    this.#setup = performance.now() - this.process.began;
    this.#restore = end ? () => false : snapshot(this.process);
    return end;
  }

  /** Calls an exported function. The caller has the time, which is slow to ask for. */
  run(now: number, name: string, argument?: number): End {
    let end: End;
    if (this.#restore()) this.process.began = now - this.#setup;
    else end = this.#renew();
    return end ?? this.process.call(name, argument);
  }
}
