/** Bytes. Online judges take 64 KB to 512 KB. */
export const LARGEST_SOURCE = 1 << 20;

function decode(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** A source file as editors save it, with LF line ends. Nothing if it is not text. */
export function sourceText(bytes: Uint8Array): string | undefined {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  // Visual Studio on a Korean Windows saves in EUC-KR. Other code pages only garble comments.
  const text =
    decode(bytes, marked ?? "utf-8") ?? decode(bytes, "euc-kr") ?? decode(bytes, "latin1");
  return text?.includes("\0") ? undefined : text?.replace(/\r\n?/g, "\n");
}
