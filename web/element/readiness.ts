/** A promise that is made anew whenever there is something more to wait for. */
export class Readiness {
  promise!: Promise<void>;
  #settle?: (error?: Error) => void;

  constructor() {
    this.expect();
  }

  get pending(): boolean {
    return this.#settle !== undefined;
  }

  expect(): void {
    if (this.#settle) return;
    this.promise = new Promise((resolve, reject) => {
      this.#settle = (error) => (error ? reject(error) : resolve());
    });
    // The element shows the reason, so a page that never looks at `ready` has nothing unhandled.
    this.promise.catch(() => {});
  }

  settle(error?: Error): void {
    this.#settle?.(error);
    this.#settle = undefined;
  }
}
