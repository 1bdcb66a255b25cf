import { type Build, type BuildRequest, startClang } from "./clang.ts";
import { download } from "./download.ts";
import type { Progress } from "./outcome.ts";
import { loadRules } from "./rules.ts";

export type CompileRequest = BuildRequest & { folder: string };
/** A worker that is `worn` should not be asked again. */
export type CompileReply = { progress: Progress } | (Build & { worn?: true });

const reply = (message: CompileReply) => postMessage(message);

let build: ((request: BuildRequest) => Promise<Build>) | undefined;

async function answer(request: CompileRequest): Promise<CompileReply> {
  if (!build) {
    const rules = await loadRules();
    const clang = await download(request.folder, (progress) => reply({ progress }));
    if (!clang) return { outcome: { kind: "notInstalled", npmPackage: "@yowasp/clang" } };
    build = await startClang(clang, rules);
  }
  reply({ progress: { stage: request.interruptible ? "locate" : "compile" } });
  // The compiler has the browser's small stack too.
  return build(request).catch(() => ({
    outcome: { kind: "undecided", obstacle: "compiler" },
    worn: true,
  }));
}

self.onmessage = ({ data }: MessageEvent<CompileRequest>) =>
  answer(data).then(reply, (error) =>
    reply({ outcome: { kind: "broken", cause: String(error) }, worn: true }),
  );
