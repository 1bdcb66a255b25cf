import { create } from "../ui/create.ts";
import { wasmIsOff } from "../wasm.ts";
import type { Language } from "../words/words.ts";
import { elementWords } from "./words.ts";

/** Not instanceof: each puzzle's bundle has its own copy of the class. */
const isRefusal = (cause: unknown): cause is Error =>
  cause instanceof Error && cause.name === "Refusal";

/** An error whose message tells the reader why there is no puzzle. */
export function explained(cause: unknown, language: Language): Error {
  if (isRefusal(cause)) return cause;
  return new Error(elementWords[language](wasmIsOff(cause) ? "noWasm" : "noDownload"), { cause });
}

/** What the element shows while it has no puzzle: the author's content, and what went wrong. */
export class Waiting {
  readonly element = create("div", { className: "waiting" });
  readonly #content = create("slot");
  readonly #message = create("p", { role: "alert", hidden: true });
  readonly #retry: HTMLButtonElement;

  constructor(retry: () => void) {
    this.#retry = create("button", { hidden: true, onclick: retry });
    this.element.append(this.#content, this.#message, this.#retry);
  }

  /** Its word also has the browser load the language's font while the network is still busy. */
  load(language: Language): void {
    this.element.lang = language;
    if (this.#message.hidden) this.#content.textContent = elementWords[language]("loading");
  }

  fail(error: Error, language: Language): void {
    this.element.lang = language;
    this.#content.textContent = "";
    Object.assign(this.#message, { textContent: error.message, hidden: false });
    const textContent = elementWords[language]("retry");
    Object.assign(this.#retry, { textContent, hidden: isRefusal(error) && !error.cause });
  }

  succeed(): void {
    this.#message.hidden = this.#retry.hidden = true;
  }
}
