// The puzzles as the site serves them: each in a folder of its own, whose name changes with its content.
import { downloader, type Folder, folders, root } from "virtual:puzzle-folders";
import type { Source } from "../element/sources.ts";
import { once } from "../once.ts";
import type { Load } from "../player/define.ts";
import type { PuzzleName } from "../puzzles.ts";
import { compileWasm, wasmIsOff } from "../wasm.ts";

const urlOf = (file: string) => new URL(root + file, import.meta.url).href;
const importFile = <Exports>(file: string): Promise<Exports> =>
  import(/* @vite-ignore */ urlOf(file));

/** Asks for all that the first frame needs at once, and not one round trip after another. */
function inParts({ path, wasm, parts }: Folder): Source {
  const compiled = once(() => compileWasm(urlOf(wasm)));
  return async (lang, mode = "") => {
    const files = ["index", lang, mode].flatMap(
      (part) => (Object.hasOwn(parts, part) && parts[part]) || [],
    );
    const [module, index] = await Promise.all([
      compiled(),
      ...files.map((file) => importFile<{ load: Load }>(path + file)),
    ]);
    return (index as { load: Load }).load(lang, module, mode);
  };
}

type Downloader = typeof import("../recording/download.ts");

/** Like a single file it keeps its name, and a query gets past an import that has failed. */
const loadDownloader = once(() =>
  importFile<Downloader>(downloader).catch(() =>
    importFile<Downloader>(`${downloader}?${Date.now()}`),
  ),
);

export const download: Downloader["download"] = async (src, lang) =>
  (await loadDownloader()).download(src, lang);

export function hosted(name: PuzzleName): Source {
  const [fromLean, fromFull] = [inParts(folders[name].lean), inParts(folders[name].full)];

  // A part that failed cannot simply be asked for again: some browsers remember a failed import,
  // and the folder is gone if the site has been published anew since this script was cached. The
  // puzzle's single file needs nothing else and keeps its name, and a new query gets past both.
  const whole = once(() => importFile<{ source: Source }>(`standalone/${name}.js?${Date.now()}`));

  return (lang, mode, full) =>
    (full ? fromFull : fromLean)(lang, mode).catch(async (error: unknown) => {
      if (wasmIsOff(error)) throw error;
      return (await whole()).source(lang, mode);
    });
}
