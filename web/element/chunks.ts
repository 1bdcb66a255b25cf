// Every dynamic import of the built site goes through this, in place of Vite's own helper. That one
// adds links to the host's head, and on a failure fires an event that host apps answer by reloading.

let spelling = 1;

const get = (url: string): Promise<unknown> => import(/* @vite-ignore */ url);

/** The same URL to a server, with the letters of its folder that `bits` picks percent-encoded. */
function respelled(url: string, bits: number): string {
  return url.replace(/[^/]+(?=\/[^/]+$)/, (folder) =>
    decodeURI(folder).replace(/./g, (letter, index: number) =>
      (bits >> index) & 1 ? `%${letter.charCodeAt(0).toString(16)}` : letter,
    ),
  );
}

function stylesheet(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const properties = { rel: "stylesheet", href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), properties));
  });
}

/** Asks for a chunk and all that it needs at once, and not one round trip after another. */
const fetchAll = (urls: string[]) =>
  Promise.allSettled(urls.map((url) => (url.endsWith(".css") ? stylesheet(url) : get(url))));

/** `files` are the chunk that `load` imports and then all that it needs, relative to `base`. */
export async function loadChunk(
  load: () => Promise<unknown>,
  files: string[] | undefined,
  base: string,
  renewable = true,
): Promise<unknown> {
  const urls = (files ?? []).map((file) => new URL(file, base).href);
  const [chunk] = urls;
  await fetchAll(urls);
  if (!chunk || !renewable) return load();
  const tried = spelling;
  // Most browsers never ask again for a module that once failed. A query would renew only the
  // chunk, but another spelling of its folder also renews the chunks that it imports.
  return load()
    .catch(() => get(respelled(chunk, tried)))
    .catch((error: unknown) => {
      spelling = tried + 1;
      throw error;
    });
}
