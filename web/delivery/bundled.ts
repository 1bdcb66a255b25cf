import type { Source } from "../element/sources.ts";
import { once } from "../once.ts";
import type { Load } from "../player/define.ts";

/** A puzzle that carries its wasm, gzipped and in base64, and so works wherever it is moved. */
export interface Bundle {
  load: Load;
  wasm: string;
}

/** Not a data: URL, which a page's `connect-src` would refuse. */
function unpacked(base64: string): Promise<ArrayBuffer> {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

export function bundled(bundle: () => Promise<Bundle>): Source {
  const compiled = once(async () => WebAssembly.compile(await unpacked((await bundle()).wasm)));
  return async (lang, mode) => (await bundle()).load(lang, await compiled(), mode);
}
