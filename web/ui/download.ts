import { create } from "./create.ts";

export function offerDownload(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  create("a", { href, download: name }).click();
  // The browser may still be asking where to put it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
