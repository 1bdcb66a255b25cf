// core/browser: when the tab may give a verdict.
import instantiate, { type MainModule } from "#wasm/browser.js";
import wasmUrl from "#wasm/browser.wasm?url";
import { once } from "../../once.ts";
import { compileWasm } from "../../wasm.ts";

export type Rules = MainModule;

export const loadRules = once(async () => instantiate({ wasm: await compileWasm(wasmUrl) }));
