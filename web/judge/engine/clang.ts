import type * as Yowasp from "@yowasp/clang";
import type { Download } from "./download.ts";
import type { Obstacle, Outcome } from "./outcome.ts";
import type { Rules } from "./rules.ts";

/** A whole program, or one of the two runs of a Semia submission. */
export type Part = "main" | "spirit" | "semia";

export interface BuildRequest {
  source: string;
  parts: Part[];
  /** Makes the program look at the clock as it runs, which slows it. */
  interruptible: boolean;
}

export type Programs = Partial<Record<Part, WebAssembly.Module>>;
export type Build = { programs: Programs } | { outcome: Outcome };

type Standard = 17 | 20;

// Pages that are never touched cost nothing.
const STACK_BYTES = 256 * 2 ** 20;
const MOST_BYTES = 8 * 2 ** 30;

/** Semia's runs have ../runtime/heap.cpp in its place. */
const ALLOCATOR = "libdlmalloc.a";
/** The library's functions that ../runtime stands in front of. */
const WRAPPED = [
  ...["memset", "memcpy", "memmove", "calloc", "free", "sbrk", "clock", "freopen"],
  ...["system", "popen", "fork", "pthread_create", "setitimer", "mmap"],
  ...["__addtf3", "__subtf3", "__multf3", "__divtf3"],
  ...["__multi3", "__divti3", "__modti3", "__udivti3", "__umodti3"],
  "_ZNSt3__28ios_base15sync_with_stdioEb",
];
const LINK = [
  ...["-mwasm64", "--no-entry", "--lto-O1", "--strip-all", "--allow-undefined-file=imports.txt"],
  // A call with the wrong signature is only a warning, and would then crash.
  "--fatal-warnings",
  ...["--stack-first", "-z", `stack-size=${STACK_BYTES}`, `--max-memory=${MOST_BYTES}`],
  ...["-wasm-enable-eh", "-wasm-use-legacy-eh", "-exception-model=wasm", "-mcpu=mvp"].flatMap(
    (option) => ["-mllvm", option],
  ),
  ...WRAPPED.map((name) => `--wrap=${name}`),
  ...["__stack_pointer", "__judge_trap", "__judge_heap_top"].map((name) => `--export=${name}`),
  ...["solution.o", "system.o", "memory.o", "time.o", "--start-lib", "streams.o", "--end-lib"],
];

/** Starts the compiler, and gives a function that builds a source. */
export async function startClang({ scripts: [script = ""], files }: Download, rules: Rules) {
  const setup: { flags: string[]; texts: Yowasp.Tree } = await new Response(
    files.get("setup.json"),
  ).json();
  const binaries = [...files].filter(([name]) => /\.(a|o|pch)$/.test(name));
  const libraries = binaries
    .map(([name]) => name)
    .filter((name) => name.endsWith(".a") && name !== ALLOCATOR);
  const tree = {
    ...encoded(setup.texts),
    ...Object.fromEntries(binaries.map(([name, bytes]) => [name, new Uint8Array(bytes)])),
  };
  // Its own libraries have 32 bits. They are not among the files, so it gets an empty archive.
  const { commands, runLLVM, Exit }: typeof Yowasp = await import(/* @vite-ignore */ script);
  await runLLVM(undefined, {}, { fetchProgress() {} });

  /** The file that the command wrote, or its complaint. */
  async function tool(name: "clang++" | "wasm-ld", words: string[], input: Yowasp.Tree) {
    let log = "";
    const decoder = new TextDecoder();
    const stderr = (bytes: Uint8Array | null) => {
      if (bytes) log += decoder.decode(bytes, { stream: true });
    };
    try {
      const options = { stderr, decodeASCII: false };
      const all = { ...tree, ...input };
      const written = await commands[name]([...words, "-o", "output"], all, options);
      return written?.output as Uint8Array<ArrayBuffer>;
    } catch (error) {
      if (error instanceof Exit) return log;
      throw error;
    }
  }

  function compile({ source, interruptible }: BuildRequest, standard: Standard) {
    const { text, afterLibrary } = rules.prepare(source, standard);
    const library = standard === 20 ? ["-include-pch", "prelude.pch"] : ["-include", "__prelude.h"];
    const words = [
      ...setup.flags,
      `-std=gnu++${standard}`,
      ...(afterLibrary ? library : []),
      // With -flto a large global array takes no room in the object.
      ...["-c", "-flto", "-ferror-limit=10", "solution.cpp"],
      // Address 0 is ordinary memory in wasm.
      ...["-fsanitize=null", "-fsanitize-trap=null"],
      ...(interruptible ? ["-fsanitize-coverage=trace-pc,no-prune"] : []),
    ];
    return tool("clang++", words, { "solution.cpp": text });
  }

  /** The programs, or the log of what went wrong. */
  async function buildAs(request: BuildRequest, standard: Standard): Promise<Programs | string> {
    const object = await compile(request, standard);
    if (typeof object === "string") return object;
    const programs: Programs = {};
    for (const part of request.parts) {
      const own = part === "main" ? ["main.o", ALLOCATOR] : ["semia.o", "heap.o"];
      const words = [...LINK, `--export=__judge_${part}`, ...own, ...libraries];
      const linked = await tool("wasm-ld", words, { "solution.o": object });
      if (typeof linked === "string") return linked;
      programs[part] = await WebAssembly.compile(linked);
    }
    return programs;
  }

  // As in the command, what is not C++20 may be C++17, and the errors shown are C++20's.
  return async (request: BuildRequest): Promise<Build> => {
    const modern = await buildAs(request, 20);
    if (typeof modern !== "string") return { programs: modern };
    let diagnosis = rules.diagnose(request.source, 20, modern);
    if (!diagnosis.final) {
      const older = await buildAs(request, 17);
      if (typeof older !== "string") return { programs: older };
      const second = rules.diagnose(request.source, 17, older);
      if (second.obstacle && !diagnosis.obstacle) diagnosis = second;
    }
    const { obstacle, problems, log } = diagnosis;
    if (!obstacle) return { outcome: { kind: "uncompiled", problems, log } };
    const first = problems.slice(0, 1);
    return { outcome: { kind: "undecided", obstacle: obstacle as Obstacle, problems: first, log } };
  };
}

/** The compiler would otherwise encode every header again for each command. */
function encoded(tree: Yowasp.Tree, encoder = new TextEncoder()): Yowasp.Tree {
  const entries = Object.entries(tree).map(([name, item]) => [
    name,
    typeof item === "string" ? encoder.encode(item) : encoded(item as Yowasp.Tree, encoder),
  ]);
  return Object.fromEntries(entries);
}
