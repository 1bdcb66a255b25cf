import type * as Yowasp from "@yowasp/clang";
import { SOURCE } from "./diagnostics.ts";
import { download, type Manifest } from "./download.ts";

/** A whole program, or one of the two runs of a Semia submission. */
export type Part = "main" | "spirit" | "semia";

export interface Order {
  source: string;
  parts: Part[];
  /** Makes the program look at the clock as it runs, which slows it. */
  interruptible: boolean;
}

export type Programs = Partial<Record<Part, WebAssembly.Module>>;
export type Build = { programs: Programs } | { log: string };

// Pages that are never touched cost nothing.
const STACK_BYTES = 256 << 20;

const LINK = [
  ...["-O2", "solution.o", "common.o", "-o", "program.wasm"],
  ...["-lc-printscan-long-double", "-lwasi-emulated-process-clocks"],
  `-Wl,--lto-O1,--strip-all,--stack-first,-z,stack-size=${STACK_BYTES},--export=__stack_pointer`,
];
const LINK_ENTRY = ["-mexec-model=reactor", "entries.o", "heap.o", "-Wl,--export=heap_top"];

function treeOf(files: [string, Uint8Array][]): Yowasp.Tree {
  const root: Yowasp.Tree = {};
  for (const [path, bytes] of files) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      folder[name] ??= {};
      folder = folder[name] as Yowasp.Tree;
    }
    folder[names.at(-1) ?? ""] = bytes;
  }
  return root;
}

/** Clang's script takes the global `fetch` as it loads, and asks it for the unpacked files. */
async function start(script: string, files: Map<string, ArrayBuffer>): Promise<typeof Yowasp> {
  globalThis.fetch = async (url) => {
    const name = String(url).split("/").at(-1) ?? "";
    const headers = { "content-type": "application/wasm" };
    const response = new Response(files.get(name), { headers });
    files.delete(name);
    return response;
  };
  const yowasp: typeof Yowasp = await import(/* @vite-ignore */ script);
  await yowasp.runLLVM(undefined, {}, { fetchProgress() {} });
  return yowasp;
}

/** Downloads and starts the compiler. It takes over `fetch`, so it needs a worker of its own. */
export async function loadClang(
  folder: string,
  manifest: Manifest,
  progress: (done: number, total: number) => void,
): Promise<(order: Order) => Promise<Build>> {
  const files = await download(folder, [...manifest.clang, ...manifest.support], progress);
  const support = treeOf(
    manifest.support.map(({ name }) => [name, new Uint8Array(files.get(name) as ArrayBuffer)]),
  );
  const { commands, Exit } = await start(new URL(manifest.script, folder).href, files);

  /** The file that the command wrote, or its complaint. */
  async function clang(words: string[], input: Yowasp.Tree, output: string) {
    let log = "";
    const decoder = new TextDecoder();
    const stderr = (bytes: Uint8Array | null) => {
      if (bytes) log += decoder.decode(bytes, { stream: true });
    };
    try {
      const options = { stderr, decodeASCII: false };
      const written = await commands["clang++"](words, { ...support, ...input }, options);
      return written?.[output] as Uint8Array<ArrayBuffer>;
    } catch (error) {
      if (error instanceof Exit) return log;
      throw error;
    }
  }

  async function compile({ source, interruptible }: Order) {
    const words = [
      ...manifest.flags,
      // With -flto a large global array takes no room in the object.
      ...["-c", "-flto", "-ferror-limit=10", SOURCE, "-o", "solution.o"],
      // Address 0 is ordinary memory in wasm.
      ...["-fsanitize=null", "-fsanitize-trap=null"],
      ...(interruptible ? ["-fsanitize-coverage=trace-pc,no-prune"] : []),
    ];
    const input = { [SOURCE]: source };
    const object = await clang([...words, "-include-pch", "prelude.pch"], input, "solution.o");
    // The prelude is far quicker than any header, but a source that did not ask for the whole
    // library may use one of its names.
    const mayClash = typeof object === "string" && !source.includes("bits/stdc++.h");
    return mayClash ? clang(words, input, "solution.o") : object;
  }

  return async (order) => {
    const object = await compile(order);
    if (typeof object === "string") return { log: object };
    const programs: Programs = {};
    for (const part of order.parts) {
      const words = part === "main" ? LINK : [...LINK_ENTRY, `-Wl,--export=${part}`, ...LINK];
      const linked = await clang(words, { "solution.o": object }, "program.wasm");
      if (typeof linked === "string") return { log: linked };
      programs[part] = await WebAssembly.compile(linked);
    }
    return { programs };
  };
}
