// The text of a recording, to and from the value of `src`.
import { gunzipped, gzipped } from "../gzip.ts";

const INLINE = "data:application/gzip;base64,";
/** Well past what the core takes, which then refuses it in its own words. */
const MOST_BYTES = 8 << 20;

export const inlineSrc = async (text: string): Promise<string> => INLINE + (await gzipped(text));

export const isInline = (src: string): boolean => src.startsWith(INLINE);

/** Rejects with the HTTP status, if that is what is wrong. */
export async function fetchRecording(src: string): Promise<string> {
  const response = isInline(src) ? gunzipped(src.slice(INLINE.length)) : await fetch(src);
  if (!response.ok) throw response.status;
  let bytes = 0;
  const cut = new TransformStream<Uint8Array>({
    transform(chunk, stream) {
      stream.enqueue(chunk);
      bytes += chunk.length;
      if (bytes > MOST_BYTES) stream.terminate();
    },
  });
  return new Response(response.body?.pipeThrough(cut)).text();
}
