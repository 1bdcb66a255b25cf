// Reads a folder that scripts/lib/folder.js has written.
import type { Progress } from "./outcome.ts";

interface Packed {
  name: string;
  /** Changes with the content, so a kept copy is never stale. */
  file: string;
  bytes: number;
}

interface Manifest {
  scripts: string[];
  files: Packed[];
}

export interface Download {
  /** URLs to import. */
  scripts: string[];
  /** By name. */
  files: Map<string, ArrayBuffer>;
}

async function fetchManifest(folder: string): Promise<Manifest | undefined> {
  const response = await fetch(new URL("manifest.json", folder), { cache: "no-cache" });
  // Some hosts answer every unknown path with the home page.
  if (response.status === 404 || response.headers.get("content-type")?.includes("html")) return;
  return checked(response).json();
}

function checked(response: Response): Response {
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  return response;
}

/** Nothing where storage is blocked. The compiler is then downloaded on each visit. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open("blindfold-compiler");
  } catch {
    return undefined;
  }
}

function unpack(packed: Response): Promise<ArrayBuffer> {
  return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** The unpacked files by name. `progress` hears only of bytes that come over the network. */
async function fetchFiles(
  folder: string,
  files: Packed[],
  progress: (done: number, total: number) => void,
): Promise<Map<string, ArrayBuffer>> {
  const cache = await openCache();
  const wanted = await Promise.all(
    files.map(async (packed) => {
      const url = new URL(packed.file, folder).href;
      return { ...packed, url, kept: await cache?.match(url) };
    }),
  );
  for (const { url } of (await cache?.keys()) ?? []) {
    const outdated = new URL(".", url).href === folder && !wanted.some((file) => file.url === url);
    if (outdated) await cache?.delete(url);
  }

  const total = wanted.reduce((sum, { kept, bytes }) => sum + (kept ? 0 : bytes), 0);
  let done = 0;
  const fetchAndKeep = async (url: string) => {
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(piece, stream) {
        done += piece.length;
        progress(done, total);
        stream.enqueue(piece);
      },
    });
    const packed = new Response(checked(await fetch(url)).body?.pipeThrough(counter));
    const unpacked = await unpack(packed.clone());
    // Kept only now that it is known to be whole. A full disk is no reason to stop.
    await cache?.put(url, packed).catch(() => {});
    return unpacked;
  };
  if (total > 0) progress(0, total);
  const entries = wanted.map(
    async ({ name, url, kept }) => [name, await (kept ? unpack(kept) : fetchAndKeep(url))] as const,
  );
  return new Map(await Promise.all(entries));
}

/**
 * Nothing if the site lacks the folder. Afterwards the worker's `fetch` gives each of the files
 * once, and else an empty one: that is how Clang's and Pyodide's own scripts ask for them.
 */
export async function download(
  folder: string,
  progress: (progress: Progress) => void,
): Promise<Download | undefined> {
  progress({ stage: "start" });
  const manifest = await fetchManifest(folder);
  if (!manifest) return undefined;
  const files = await fetchFiles(folder, manifest.files, (done, total) =>
    progress(done < total ? { stage: "download", done, total } : { stage: "start" }),
  );
  globalThis.fetch = async (url) => {
    const name = String(url).split("/").at(-1) ?? "";
    const headers = { "content-type": "application/wasm" };
    const response = new Response(files.get(name) ?? "", { headers });
    files.delete(name);
    return response;
  };
  return { scripts: manifest.scripts.map((script) => new URL(script, folder).href), files };
}
