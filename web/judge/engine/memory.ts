const CHUNK = 1 << 16;
const PAGE = 1 << 12;
/** Bytes that may be taken, filled or given back between two counts. */
const STEP = 32 << 20;

/** The page that stands for a chunk. It moves, so that no array's rows fall in step with it. */
const sampleOf = (chunk: number) => chunk * CHUNK + ((chunk * 7) % (CHUNK / PAGE)) * PAGE;

/** The chunks whose samples lie wholly in a range. */
function* chunksIn(address: number, bytes: number): Generator<number> {
  for (let chunk = Math.floor(address / CHUNK); chunk * CHUNK < address + bytes; chunk++) {
    if (sampleOf(chunk) >= address && sampleOf(chunk) + PAGE <= address + bytes) yield chunk;
  }
}

/**
 * The most memory that a program has had in use, as a contest counts it: only the pages that it
 * has touched. One page in sixteen is looked at. It is touched if it holds anything but zeros, or
 * was reported as filled.
 */
export class TouchedMemory {
  readonly #filled = new Set<number>();
  #peak = 0;
  #changed = 0;

  /** Nothing is counted while the memory is smaller than `worthCounting`. */
  constructor(
    readonly memory: { readonly buffer: ArrayBufferLike },
    readonly worthCounting: number,
  ) {}

  /** Counts now. */
  peak(): number {
    const { buffer } = this.memory;
    if (buffer.byteLength < this.worthCounting) return 0;
    let chunks = 0;
    for (let chunk = 0; chunk < buffer.byteLength / CHUNK; chunk++) {
      if (this.#filled.has(chunk) || !isZero(new Int32Array(buffer, sampleOf(chunk), PAGE / 4))) {
        chunks++;
      }
    }
    this.#peak = Math.max(this.#peak, chunks * CHUNK);
    return this.#peak;
  }

  /** The peak, counted again only if enough has changed. */
  afterChange(bytes: number): number {
    this.#changed += bytes;
    if (this.#changed < STEP) return this.#peak;
    this.#changed = 0;
    return this.peak();
  }

  fill(address: number, bytes: number): number {
    const before = this.#filled.size;
    for (const chunk of chunksIn(address, bytes)) this.#filled.add(chunk);
    return this.afterChange((this.#filled.size - before) * CHUNK);
  }

  /** The range is no longer the program's, and counts as untouched from now on. */
  release(address: number, bytes: number): number {
    const peak = this.afterChange(bytes);
    for (const chunk of chunksIn(address, bytes)) {
      this.#filled.delete(chunk);
      const words = new Int32Array(this.memory.buffer, sampleOf(chunk), PAGE / 4);
      if (!isZero(words)) words.fill(0);
    }
    return peak;
  }
}

function isZero(words: Int32Array): boolean {
  for (let index = 0; index < words.length; index++) if (words[index] !== 0) return false;
  return true;
}
