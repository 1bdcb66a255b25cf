import { type Build, loadClang, type Order } from "./clang.ts";
import { fetchManifest } from "./download.ts";
import type { Outcome, Progress } from "./outcome.ts";

export type CompileRequest = Order & { folder: string };
export type CompileReply = { progress: Progress } | { outcome: Outcome } | Build;

const reply = (message: CompileReply) => postMessage(message);

let build: ((order: Order) => Promise<Build>) | undefined;

async function answer(request: CompileRequest): Promise<CompileReply> {
  if (!build) {
    reply({ progress: { stage: "start" } });
    const manifest = await fetchManifest(request.folder);
    if (!manifest) return { outcome: { kind: "noCompiler" } };
    build = await loadClang(request.folder, manifest, (done, total) =>
      reply({ progress: done < total ? { stage: "download", done, total } : { stage: "start" } }),
    );
  }
  reply({ progress: { stage: request.interruptible ? "locate" : "compile" } });
  // The compiler has the browser's small stack too.
  return build(request).catch(() => ({ outcome: { kind: "undecided", obstacle: "compiler" } }));
}

self.onmessage = ({ data }: MessageEvent<CompileRequest>) =>
  answer(data).then(reply, (error) => reply({ outcome: { kind: "broken", cause: String(error) } }));
