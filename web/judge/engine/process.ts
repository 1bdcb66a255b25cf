import { Fd, PreopenDirectory, WASI, WASIProcExit, wasi } from "@bjorn3/browser_wasi_shim";
import type { ExitStatus, Limits, MainModule } from "#wasm/judge.js";
import type { Obstacle } from "./outcome.ts";

/** Thrown through a program, to end its run. */
export class Halt {
  constructor(
    readonly stop: keyof MainModule["Stop"],
    readonly cause = "",
  ) {}
}

/** Thrown out of the whole judging, when a run's ending would mean nothing. */
export class Impasse {
  constructor(readonly obstacle: Obstacle) {}
}

/** What ended a run. Nothing if it returned. */
export type End = Halt | WASIProcExit | undefined;

/** What all the runs of one judging share. */
export interface Setting {
  core: MainModule;
  limits: Limits;
  catches: boolean;
  /** After how many milliseconds an interruptible program is stopped. */
  patience: number;
}

/** What a program is connected to. */
export interface Wiring {
  read(size: number): Uint8Array;
  write(bytes: Uint8Array): void;
  /** More functions for it to import, beside those of runtime/common.cpp. */
  host?: WebAssembly.ModuleImports;
  /** Any use of a file is as good as writing. */
  sealed?: boolean;
}

const PAGE = 1 << 16;
const LONGEST_ERRORS = 4096;

/** Each browser has its own words for a trap. The first of each pair is a key of the catalogues. */
const TRAPS = [
  ["crash.abort", /unreachable/i],
  ["crash.division", /by zero|unrepresentable|integer overflow/i],
  ["crash.address", /out of bounds|null|signature/i],
] as const;

/** Not a terminal, so output is buffered as it is under a contest's judge. */
class Pipe extends Fd {
  constructor(readonly ends: Wiring) {
    super();
  }
  override fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0) };
  }
  override fd_read(size: number) {
    return { ret: 0, data: this.ends.read(size) };
  }
  override fd_write(bytes: Uint8Array) {
    if (bytes.length > 0) this.ends.write(bytes);
    return { ret: 0, nwritten: bytes.length };
  }
}

/** "St12out_of_range" gives "throw std::out_of_range". */
function throwOf(mangled: string): string {
  const [, inStd, name] = mangled.match(/^(St)?\d+(\w+)$/) ?? [];
  return name ? `throw ${inStd ? "std::" : ""}${name}` : "throw";
}

/** A contestant's program in memory of its own. It can reach nothing but its wiring. */
export class Process {
  readonly exports: WebAssembly.Exports;
  readonly memory: WebAssembly.Memory;
  readonly #stackPointer: WebAssembly.Global;
  /** The stack lies below this address, and everything else above. */
  readonly stackTop: number;
  /** Of memory, without the stack. */
  kilobytes: number;
  /** When the current run began, by `performance.now`. */
  began = performance.now();
  #errors = "";
  readonly #setting: Setting;

  constructor(program: WebAssembly.Module, setting: Setting, wiring: Wiring) {
    this.#setting = setting;
    const decoder = new TextDecoder();
    const errors = new Pipe({
      read: () => new Uint8Array(),
      write: (bytes) => {
        const text = this.#errors + decoder.decode(bytes, { stream: true });
        this.#errors = text.slice(-LONGEST_ERRORS);
      },
    });
    const files = [
      new Pipe(wiring),
      new Pipe(wiring),
      errors,
      new PreopenDirectory(".", new Map()),
    ];
    const system = new WASI(["solution"], [], files, { debug: false });
    if (wiring.sealed) system.wasiImport.path_open = () => wiring.write(new Uint8Array());
    try {
      this.exports = new WebAssembly.Instance(program, {
        wasi_snapshot_preview1: system.wasiImport,
        host: { ...this.#runtime(), ...wiring.host },
      }).exports;
    } catch (error) {
      throw error instanceof RangeError ? new Impasse("memory") : error;
    }
    this.memory = this.exports.memory as WebAssembly.Memory;
    system.inst = { exports: { memory: this.memory } };
    this.#stackPointer = this.exports.__stack_pointer as WebAssembly.Global;
    this.stackTop = this.#stackPointer.value;
    this.kilobytes = (this.memory.buffer.byteLength - this.stackTop) / 1024;
    // A contest counts only the pages of a global array that are touched, which we cannot see.
    if (this.kilobytes > setting.limits.megabytes * 1024) throw new Impasse("memory");
  }

  #runtime() {
    return {
      milliseconds: () => performance.now() - this.began,
      checkClock: () => {
        if (performance.now() - this.began > this.#setting.patience) throw new Halt("OutOfTime");
      },
      grow: (bytes: number) => {
        const kilobytes = this.kilobytes + (bytes >>> 0) / 1024;
        if (kilobytes > this.#setting.limits.megabytes * 1024) throw new Halt("OutOfMemory");
        this.kilobytes = kilobytes;
        try {
          return this.memory.grow(bytes / PAGE) * PAGE;
        } catch {
          throw new Impasse("memory");
        }
      },
      threw: (address: number) => {
        const [name = ""] = new TextDecoder()
          .decode(new Uint8Array(this.memory.buffer, address).subarray(0, 200))
          .split("\0");
        throw this.#uncaught(throwOf(name));
      },
    };
  }

  #uncaught(cause: string): Halt | Impasse {
    return this.#setting.catches ? new Impasse("exception") : new Halt("Crashed", cause);
  }

  /** Calls an exported function. */
  call(name: string, argument?: number): End {
    try {
      (this.exports[name] as (argument?: number) => void)(argument);
      return undefined;
    } catch (error) {
      const end = this.#explain(error);
      this.#stackPointer.value = this.stackTop;
      if (end instanceof Halt || end instanceof WASIProcExit) return end;
      throw end;
    }
  }

  #explain(error: unknown): unknown {
    if (!(error instanceof Error) || error instanceof WASIProcExit) return error;
    const overflowed = this.#stackPointer.value >>> 0 > this.stackTop;
    if (overflowed || /call stack|recursion/i.test(error.message)) return new Impasse("recursion");
    // The library was built without exceptions. Where it would throw, it says this and aborts.
    const thrown = this.#errors.match(/(\w+) was thrown in -fno-exceptions mode/);
    if (thrown?.[1] === "bad_alloc") return new Halt("OutOfMemory");
    if (thrown?.[1] === "system_error") return new Impasse("system");
    if (thrown) return this.#uncaught(`throw std::${thrown[1]}`);
    const trap = TRAPS.find(([, wording]) => wording.test(error.message));
    return new Halt("Crashed", trap?.[0] ?? error.message);
  }

  /** How the run has ended, for a referee. `end` is what `call` gave. */
  ending(end: End): ExitStatus {
    const { stop, cause } = end instanceof Halt ? end : new Halt("Exited");
    const errors = this.#errors;
    this.#errors = "";
    return {
      stop: this.#setting.core.Stop[stop],
      code: end instanceof WASIProcExit ? end.code & 0xff : 0,
      cause,
      errors,
      reopenedFile: "",
      microseconds: (performance.now() - this.began) * 1000,
      kilobytes: this.kilobytes,
    };
  }

  get hasErrors(): boolean {
    return this.#errors !== "";
  }
}
