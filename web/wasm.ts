export async function compileWasm(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
  // Not compileStreaming: that needs the right MIME type, and many hosts send another.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Whether a failure came of WebAssembly being absent, or forbidden by the page's policy. */
export const wasmIsOff = (cause: unknown): boolean =>
  !globalThis.WebAssembly || cause instanceof WebAssembly.CompileError;
