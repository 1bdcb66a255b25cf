import type { Source } from "../element/sources.ts";
import { gunzipped } from "../gzip.ts";
import { once } from "../once.ts";
import type { Load } from "../player/define.ts";

/** A puzzle that carries its wasm, gzipped and in base64, and so works wherever it is moved. */
export interface Bundle {
  load: Load;
  wasm: string;
}

export function bundled(bundle: () => Promise<Bundle>): Source {
  const compiled = once(async () =>
    WebAssembly.compile(await gunzipped((await bundle()).wasm).arrayBuffer()),
  );
  return async (lang, mode) => (await bundle()).load(lang, await compiled(), mode);
}
