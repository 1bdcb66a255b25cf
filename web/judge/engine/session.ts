import type { ExitStatus, Limits, MainModule } from "#wasm/judge.js";
import { NoVerdict, type Obstacle } from "./outcome.ts";
import type { Rules } from "./rules.ts";

/** How a run ended. `cause` is that of a crash, and `code` that of an exit. */
export interface Exit {
  stop: keyof MainModule["Stop"];
  cause?: string;
  code?: number;
}

/** A program's standard input and output. Either may answer by ending the run. */
export interface Streams {
  read(size: number): Uint8Array | Exit;
  write(bytes: Uint8Array): Exit | undefined;
}

/** What all the runs of one judging share. */
export class Session {
  /** After how many milliseconds a program that can be interrupted is stopped. */
  patience = Infinity;
  /** How many milliseconds the latest run counts for. */
  spent = 0;
  emulated = false;
  readonly errors: InstanceType<MainModule["ErrorLog"]>;

  constructor(
    readonly core: MainModule,
    readonly rules: Rules,
    readonly limits: Limits,
    readonly python: boolean,
    /** Hears that the program does much arithmetic in software. */
    readonly onEmulated: () => void,
  ) {
    this.errors = new core.ErrorLog();
  }

  get memoryLimit(): number {
    return this.limits.megabytes * 2 ** 20;
  }

  /** Why a run that took this long and touched this much gets no verdict, if it gets none. */
  doubtAbout(milliseconds: number, bytes: number): Obstacle | "" {
    const time = milliseconds / this.limits.milliseconds;
    const memory = bytes / this.memoryLimit;
    return this.rules.doubtAbout(time, memory, this.python, this.emulated) as Obstacle | "";
  }

  /** What a referee is told of a run. */
  statusOf(exit: Exit, milliseconds: number, bytes: number, reopenedFile = ""): ExitStatus {
    const doubt = this.doubtAbout(0, bytes);
    if (doubt) throw new NoVerdict(doubt);
    this.spent = exit.stop === "OutOfTime" ? Infinity : milliseconds;
    return {
      stop: this.core.Stop[exit.stop],
      code: (exit.code ?? 0) & 0xff,
      cause: exit.cause ?? "",
      errors: this.errors.take(),
      reopenedFile,
      microseconds: milliseconds * 1000,
      kilobytes: bytes / 1024,
    };
  }
}
