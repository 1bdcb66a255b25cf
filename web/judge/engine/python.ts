import type * as Pyodide from "pyodide";
import type { ExitStatus } from "#wasm/judge.js";
import type { Download } from "./download.ts";
import { TouchedMemory } from "./memory.ts";
import { NoVerdict, type Obstacle, type Outcome } from "./outcome.ts";
import runnerSource from "./runner.py?raw";
import type { Exit, Session, Streams } from "./session.ts";
import { problemsInTraceback } from "./traceback.ts";

/** The functions of runner.py. */
interface Runner {
  load(source: string): { toJs(): [number, number, string, string] } | undefined;
  prepare(): void;
  run(): number;
  obstacle_met(timedOut: boolean): Obstacle | "";
}

/** A run that is under way. Once it has an `exit`, its input has ended and its output is dropped. */
interface Run {
  session: Session;
  streams: Streams;
  began: number;
  exit?: Exit;
}

const SIGINT = 2;
/** The interpreter asks for signals every few dozen steps. The clock is slower than that. */
const POLLS_PER_CHECK = 16;
/** Bytes. Memory is never given back, so an interpreter that has grown past this is not kept. */
const LARGEST_KEPT = 256 << 20;

/** One interpreter, which runs a solution once for each test. */
export class Python {
  readonly #runner: Runner;
  readonly #memory: { readonly buffer: ArrayBufferLike };
  #touched!: TouchedMemory;
  #run?: Run;
  #size = 0;
  #died = false;

  static async start({ scripts: [loader = "", interpreter = ""] }: Download): Promise<Python> {
    const { loadPyodide }: typeof Pyodide = await import(/* @vite-ignore */ loader);
    const { default: create } = await import(/* @vite-ignore */ interpreter);
    let heap: { HEAP8: Int8Array };
    const pyodide = await loadPyodide({
      indexURL: new URL(".", loader).href,
      async createPyodideModule(settings) {
        const module = await create(settings);
        heap = module;
        return module;
      },
    });
    return new Python(pyodide, {
      get buffer() {
        return heap.HEAP8.buffer;
      },
    });
  }

  constructor(pyodide: Pyodide.PyodideAPI, memory: { readonly buffer: ArrayBufferLike }) {
    this.#memory = memory;
    pyodide.setStdin({ isatty: false, read: (into: Uint8Array) => this.#read(into) });
    const writer = (use: (run: Run, bytes: Uint8Array) => void) => ({
      isatty: false,
      write: (bytes: Uint8Array) => {
        if (this.#run && !this.#run.exit) use(this.#run, bytes);
        return bytes.length;
      },
    });
    pyodide.setStdout(
      writer((run, bytes) => {
        run.exit = run.streams.write(bytes);
      }),
    );
    pyodide.setStderr(writer((run, bytes) => run.session.errors.add(bytes)));
    pyodide.FS.writeFile("runner.py", runnerSource);
    this.#runner = pyodide.pyimport("runner");

    // Pyodide reads a signal from this buffer, which another thread would fill. That takes headers
    // that many hosts cannot send, so the buffer works out its own content.
    let polls = 0;
    const signal = () => {
      const grown = this.#memory.buffer.byteLength !== this.#size;
      if (grown || ++polls % POLLS_PER_CHECK === 0) this.#checkLimits();
      return this.#run?.exit ? SIGINT : 0;
    };
    pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get: signal, set() {} }) as never);
  }

  /** Whether it is as good as a new one. */
  get reusable(): boolean {
    return !this.#died && this.#memory.buffer.byteLength < LARGEST_KEPT;
  }

  #read(into: Uint8Array): number {
    const run = this.#run;
    if (!run || run.exit) return 0;
    const piece = run.streams.read(into.length);
    if ("stop" in piece) {
      run.exit = piece;
      return 0;
    }
    into.set(piece);
    return piece.length;
  }

  #checkLimits(): void {
    const run = this.#run;
    if (!run || run.exit) return;
    const { patience, memoryLimit, rules } = run.session;
    const size = this.#memory.buffer.byteLength;
    const touched = this.#touched.afterChange(size - this.#size);
    this.#size = size;
    if (touched >= memoryLimit * rules.memoryAllowance) run.exit = { stop: "OutOfMemory" };
    else if (performance.now() - run.began > patience) run.exit = { stop: "OutOfTime" };
  }

  /** Takes the solution. Gives an outcome if it does not compile. */
  load(source: string): Outcome | undefined {
    const error = this.#runner.load(source)?.toJs();
    if (!error) return undefined;
    const [line, column, message, log] = error;
    return { kind: "uncompiled", problems: [{ line, column, message }], log };
  }

  run(session: Session, streams: Streams): ExitStatus {
    this.#runner.prepare();
    this.#touched ??= new TouchedMemory(this.#memory, session.memoryLimit);
    const run: Run = { session, streams, began: performance.now() };
    const code = this.#execute(run);
    const milliseconds = performance.now() - run.began;
    const obstacle = this.#runner.obstacle_met(run.exit?.stop === "OutOfTime");
    if (obstacle) throw new NoVerdict(obstacle, problemsInTraceback(session.errors.take()));
    // Zeros leave no trace, so up to the limit all that it has taken counts as touched.
    const taken = Math.min(this.#memory.buffer.byteLength, session.memoryLimit);
    const bytes = Math.max(taken, this.#touched.peak());
    return session.statusOf(run.exit ?? { stop: "Exited", code }, milliseconds, bytes);
  }

  #execute(run: Run): number {
    this.#run = run;
    try {
      return this.#runner.run();
    } catch (error) {
      if (error instanceof Error && /call stack|too much recursion/i.test(error.message)) {
        this.#died = true;
        throw new NoVerdict("recursion");
      }
      // The interrupt reaches our own code too.
      if (run.exit) return 0;
      this.#died = true;
      throw new NoVerdict("system");
    } finally {
      this.#run = undefined;
    }
  }
}
