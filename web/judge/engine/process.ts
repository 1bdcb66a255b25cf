import type { ExitStatus } from "#wasm/judge.js";
import { nanoseconds, wallClock } from "./clock.ts";
import { Files } from "./files.ts";
import { TouchedMemory } from "./memory.ts";
import { NoVerdict } from "./outcome.ts";
import type { Exit, Session, Streams } from "./session.ts";

/** What a program is connected to. */
export interface Connections extends Streams {
  /** More functions for it to import, beside those of ../runtime. */
  host?: WebAssembly.ModuleImports;
  /** What ends the run if it opens a file. */
  onOpen?: Exit;
}

const PAGE = 1 << 16;
/** Bytes. No machine grants such a request, which is usually a negative size. */
const ABSURD = 2 ** 38;
const LONGEST_TEXT = 1000;
/** By WASI's numbers. */
const FIRST_CPU_CLOCK = 2;

/** Each browser has its own words for a trap. The first of each pair is a key of the catalogues. */
const TRAPS = [
  ["crash.abort", /unreachable/i],
  ["crash.division", /by zero|unrepresentable|integer overflow/i],
  ["crash.address", /out of bounds|null|signature/i],
] as const;

/** "St12out_of_range" gives "std::out_of_range". */
function typeName(mangled: string): string {
  const [, inStd, name] = mangled.match(/^(St)?\d+(\w+)$/) ?? [];
  return name ? `${inStd ? "std::" : ""}${name}` : mangled;
}

let runs = 0;

/** A contestant's C++ program in memory of its own. It can reach nothing but its connections. */
export class Process {
  readonly exports: WebAssembly.Exports;
  readonly memory: WebAssembly.Memory;
  /** The stack lies below this address, and everything else above. */
  readonly stackTop: number;
  /** When the current run began, by `performance.now`. */
  began = 0;
  /** False while the run has written no error, and is far from the memory limit. */
  needsStatus = false;
  readonly #stackPointer: WebAssembly.Global;
  readonly #touched: TouchedMemory;
  readonly #session: Session;
  #stopped?: Exit | NoVerdict;
  #reopenedFile = "";

  constructor(program: WebAssembly.Module, session: Session, connections: Connections) {
    this.#session = session;
    try {
      this.exports = new WebAssembly.Instance(program, this.#imports(program, connections)).exports;
    } catch (error) {
      throw error instanceof RangeError ? new NoVerdict("memory") : error;
    }
    this.memory = this.exports.memory as WebAssembly.Memory;
    this.#stackPointer = this.exports.__stack_pointer as WebAssembly.Global;
    this.stackTop = Number(this.#stackPointer.value);
    this.#touched = new TouchedMemory(this.memory, session.memoryLimit * 0.9);
    this.needsStatus = this.#isLarge;
  }

  get #isLarge(): boolean {
    return this.memory.buffer.byteLength >= this.#touched.worthCounting;
  }

  /** Ends the run from inside one of the functions that it imports. */
  stop(reason: Exit | NoVerdict): never {
    this.#stopped ??= reason;
    return (this.exports.__judge_trap as () => never)();
  }

  #imports(program: WebAssembly.Module, connections: Connections): WebAssembly.Imports {
    const files = new Files([
      {
        read: (size) => {
          const piece = connections.read(size);
          return "stop" in piece ? this.stop(piece) : piece;
        },
      },
      {
        write: (bytes) => {
          const exit = connections.write(bytes);
          if (exit) this.stop(exit);
        },
      },
      { write: (bytes) => this.#complain(bytes) },
    ]);
    const known: WebAssembly.ModuleImports = {
      ...files.wasi(() => this.memory.buffer),
      ...this.#wasi(),
      ...this.#runtime(),
      ...connections.host,
      open: (path: number, flags: number) =>
        connections.onOpen ? this.stop(connections.onOpen) : files.open(this.#text(path), flags),
      duplicate: (from: number, to: number) => files.duplicate(from, to),
    };
    const unsupported = () => this.stop(new NoVerdict("system"));
    const imports: WebAssembly.Imports = {};
    for (const { module, name } of WebAssembly.Module.imports(program)) {
      imports[module] = { ...imports[module], [name]: known[name] ?? unsupported };
    }
    return imports;
  }

  #wasi() {
    const store = (address: bigint, value: bigint) => {
      new DataView(this.memory.buffer).setBigUint64(Number(address), value, true);
      return 0;
    };
    const none = (count: bigint, bytes: bigint) => store(count, 0n) + store(bytes, 0n);
    return {
      proc_exit: (code: number) => this.stop({ stop: "Exited", code }),
      clock_time_get: (clock: number, _precision: bigint, result: bigint) => {
        if (clock < FIRST_CPU_CLOCK) return store(result, wallClock(runs));
        return store(result, BigInt(Math.floor(nanoseconds() - this.began * 1e6)));
      },
      random_get: (address: bigint, size: bigint) => {
        crypto.getRandomValues(new Uint8Array(this.memory.buffer, Number(address), Number(size)));
        return 0;
      },
      args_sizes_get: none,
      environ_sizes_get: none,
      environ_get: () => 0,
      // A file type of 0 is no terminal.
      fd_fdstat_get: (_descriptor: number, result: bigint) => store(result, 0n),
    };
  }

  #runtime() {
    const session = this.#session;
    const checkMemory = (bytes: number) => {
      const allowed = session.memoryLimit * session.rules.memoryAllowance;
      if (bytes >= allowed) this.stop({ stop: "OutOfMemory" });
    };
    return {
      checkClock: () => {
        if (performance.now() - this.began > session.patience) this.stop({ stop: "OutOfTime" });
      },
      emulated: () => session.onEmulated(),
      grow: (bytes: number) => {
        if (bytes > ABSURD) return -1;
        checkMemory(this.#touched.afterChange(bytes));
        // Growing is slow, so it goes in large steps.
        const pages = Math.ceil(
          (bytes + (this.memory.buffer.byteLength - this.stackTop) / 8) / PAGE,
        );
        try {
          this.memory.grow(BigInt(pages) as never);
        } catch {
          this.stop(new NoVerdict("memory"));
        }
        this.needsStatus ||= this.#isLarge;
        return 0;
      },
      filled: (address: number, bytes: number) => {
        // A wild size is about to trap.
        if (address + bytes > this.memory.buffer.byteLength) return;
        checkMemory(this.#touched.fill(address, bytes));
      },
      released: (address: number, bytes: number) => {
        // So is the size of a block that the program has written over.
        if (address + bytes > this.memory.buffer.byteLength) return;
        checkMemory(this.#touched.release(address, bytes));
      },
      reopened: (path: number) => {
        if (!this.#text(path).startsWith("/dev/")) this.#reopenedFile ||= this.#text(path);
      },
      threw: (type: number, what: number) => {
        const words = [`Uncaught ${typeName(this.#text(type))}`, this.#text(what)];
        this.#complain(new TextEncoder().encode(`${words.filter(Boolean).join(": ")}\n`));
        this.stop({ stop: "Crashed", cause: "crash.abort" });
      },
    };
  }

  #complain(bytes: Uint8Array): void {
    this.needsStatus = true;
    this.#session.errors.add(bytes);
  }

  #text(address: number): string {
    const { buffer } = this.memory;
    const bytes = new Uint8Array(
      buffer,
      address,
      Math.min(LONGEST_TEXT, buffer.byteLength - address),
    );
    return new TextDecoder().decode(bytes).split("\0")[0] ?? "";
  }

  /** Runs an exported function from the time `began`. Gives nothing if it returns. */
  run(name: string, began = performance.now()): Exit | undefined {
    this.began = began;
    runs++;
    try {
      (this.exports[name] as () => void)();
      return undefined;
    } catch (error) {
      const reason = this.#stopped ?? this.#explain(error);
      this.#stopped = undefined;
      this.#stackPointer.value = BigInt(this.stackTop);
      if (reason instanceof NoVerdict) throw reason;
      return reason;
    }
  }

  #explain(error: unknown): Exit | NoVerdict {
    if (!(error instanceof Error)) throw error;
    if (this.#stackPointer.value < 0n || /call stack|recursion/i.test(error.message)) {
      return new NoVerdict("recursion");
    }
    // A wild pointer that is given to the system ends in one of our own RangeErrors.
    const trap =
      error instanceof RangeError ? TRAPS[2] : TRAPS.find(([, words]) => words.test(error.message));
    return { stop: "Crashed", cause: trap?.[0] ?? error.message };
  }

  /** How the run has ended, for a referee. `exit` is what `run` gave. */
  status(exit: Exit = { stop: "Exited" }): ExitStatus {
    const milliseconds = performance.now() - this.began;
    this.needsStatus = this.#isLarge;
    return this.#session.statusOf(exit, milliseconds, this.#touched.peak(), this.#reopenedFile);
  }
}
