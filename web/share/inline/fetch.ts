/**
 * Stands in for `fetch` in the bundles that carry their wasm, whose "URL" is the file itself,
 * gzipped and in base64. A data: URL would be refused by a page's `connect-src`.
 */
export async function fetchInline(packed: string): Promise<Response> {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}
