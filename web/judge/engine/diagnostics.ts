import type { Obstacle, Outcome, Problem } from "./outcome.ts";

/** What the compiler calls the contestant's file. */
export const SOURCE = "solution.cpp";

const LONGEST_LOG = 20_000;

/** Complaints that GCC on a contest's machine would not make. */
const FOREIGN: [Obstacle, RegExp][] = [
  ["intrinsics", /intrin\.h|only meant to be used on x86|__builtin_(ia32|cpu)_|__rdtsc|\basm\b/],
  ["intrinsics", /'(_mm\d*_\w+|__m(64|128|256|512)\w?)'/],
  ["gnu", /'(ext|bits|tr1|tr2|debug|parallel)\/\S+' file not found|__gnu_(pbds|cxx)/],
  ["gnu", /'(_Find_first|_Find_next|_Unchecked_\w+|__float128|__detail|__insertion_sort)'/],
  ["gnu", /variable-sized object may not be initialized|'__(gcd|lg)'/],
  ["system", /'(sys\/\S+|omp\.h|execinfo\.h)' file not found|WASI lacks|[sS]etjmp/],
  ["system", /undeclared identifier '(fork|pipe|dup2?|alarm|popen|[gs]etrlimit|rlimit)'/],
  ["system", /undefined symbol: (system|tmpfile|signal|raise|getpid|mmap|munmap|pthread_\w+)$/],
  ["exception", /undefined symbol: (__cxa_|_Unwind_)/],
  ["memory", /array is too large|memory too (small|large)/],
];

/** The log's errors. One inside a header is put at the line of the source that led to it. */
function problemsIn(log: string): Problem[] {
  const problems: Problem[] = [];
  let includedAt = 0;
  for (const text of log.split("\n")) {
    const included = text.match(/^In file included from solution\.cpp:(\d+):/);
    if (included) includedAt = Number(included[1]);
    const linker = text.match(/^wasm-ld: error: (?:\S+: )?(.*)/);
    if (linker) problems.push({ line: 0, column: 0, message: linker[1] ?? "" });

    const [, file, line, column, level, message = ""] =
      text.match(/^(\S+):(\d+):(\d+): (?:fatal )?(error|note): (.*)/) ?? [];
    const own = file === SOURCE ? { line: Number(line), column: Number(column) } : undefined;
    const last = problems.at(-1);
    if (level === "error") problems.push({ line: includedAt, column: 0, ...own, message });
    else if (own && last?.column === 0) Object.assign(last, own);
  }
  // Later errors inside headers follow from the first, and the compiler stops saying from where.
  return problems.filter(({ line, column }, index) => index === 0 || column > 0 || line === 0);
}

/** A compile error, unless the first complaint is one that only this compiler makes. */
export function outcomeOfLog(log: string, source: string): Outcome {
  const problems = problemsIn(log);
  const [problem] = problems;
  if (!problem) return { kind: "undecided", obstacle: "compiler" };
  // GCC lets `main`, and nothing else, go without a type.
  const untypedMain = /^main\s*\(/.test(source.split("\n")[problem.line - 1] ?? "");
  const foreign = FOREIGN.find(([, pattern]) => pattern.test(problem.message))?.[0];
  const obstacle = untypedMain ? "gnu" : foreign;
  if (obstacle) return { kind: "undecided", obstacle, problem };
  return { kind: "uncompiled", problems, log: log.slice(0, LONGEST_LOG) };
}
