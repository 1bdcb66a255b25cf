// The descriptors of a C++ program: its three streams, and files that it makes in an empty folder.

export interface OpenFile {
  read?(size: number): Uint8Array;
  write?(bytes: Uint8Array): void;
  /** Gives the new position. `whence` is 0 for the start, 1 for where it is and 2 for the end. */
  seek?(offset: number, whence: number): number;
}

// Emscripten's numbers.
const BAD_DESCRIPTOR = 8;
const NO_SUCH_FILE = 44;
const IS_A_PIPE = 70;
const APPEND = 0o2000;
const CREATE = 0o100;
const TRUNCATE = 0o1000;
const WRITES = 0o3;

const DEVICES = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];
/** Bytes. What goes into a file after this is dropped, so that a flood cannot fill the tab. */
const LARGEST_FILE = 64 << 20;

class Content {
  bytes = new Uint8Array();
  size = 0;

  put(more: Uint8Array, position: number): void {
    const end = position + more.length;
    if (end > LARGEST_FILE) return;
    if (end > this.bytes.length) {
      const larger = new Uint8Array(2 * end);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.bytes.set(more, position);
    this.size = Math.max(this.size, end);
  }

  open(flags: number): OpenFile {
    let position = 0;
    const write = (bytes: Uint8Array) => {
      if (flags & APPEND) position = this.size;
      this.put(bytes, position);
      position += bytes.length;
    };
    return {
      read: (size) => {
        const piece = this.bytes.subarray(position, Math.min(position + size, this.size));
        position += piece.length;
        return piece;
      },
      write: flags & WRITES ? write : undefined,
      seek: (offset, whence) => {
        position = Math.max(0, ([0, position, this.size][whence] ?? 0) + offset);
        return position;
      },
    };
  }
}

export class Files {
  readonly #open: (OpenFile | undefined)[];
  readonly #folder = new Map<string, Content>();

  constructor(streams: OpenFile[]) {
    this.#open = streams;
  }

  /** A descriptor, or a negative error number. */
  open(path: string, flags: number): number {
    const file = this.#find(path, flags);
    return file ? this.#open.push(file) - 1 : -NO_SUCH_FILE;
  }

  #find(path: string, flags: number): OpenFile | undefined {
    if (DEVICES.includes(path)) return this.#open[DEVICES.indexOf(path)];
    if (path === "/dev/null") return { read: () => new Uint8Array(), write() {} };
    const isNew = flags & CREATE && (flags & TRUNCATE || !this.#folder.has(path));
    if (isNew) this.#folder.set(path, new Content());
    return this.#folder.get(path)?.open(flags);
  }

  duplicate(from: number, to: number): number {
    if (!this.#open[from]) return -BAD_DESCRIPTOR;
    this.#open[to] = this.#open[from];
    return to;
  }

  /** The calls of WASI that concern descriptors, with 64-bit pointers. */
  wasi(memory: () => ArrayBuffer) {
    /** Goes through an array of iovec until one is not used up, and stores the total. */
    const each = ([list, count, result]: bigint[], use: (bytes: Uint8Array) => number): number => {
      const view = new DataView(memory());
      let total = 0;
      for (let index = 0; index < Number(count); index++) {
        const field = (offset: number) =>
          Number(view.getBigUint64(Number(list) + 16 * index + offset, true));
        const bytes = new Uint8Array(view.buffer, field(0), field(8));
        const used = bytes.length > 0 ? use(bytes) : 0;
        total += used;
        if (used < bytes.length) break;
      }
      view.setBigUint64(Number(result), BigInt(total), true);
      return 0;
    };
    return {
      fd_read: (descriptor: number, ...rest: bigint[]) => {
        const read = this.#open[descriptor]?.read;
        if (!read) return BAD_DESCRIPTOR;
        let first = true;
        // Only into the first buffer, since asking again might wait for what will not come.
        return each(rest, (bytes) => {
          const piece = first ? read(bytes.length) : new Uint8Array();
          first = false;
          bytes.set(piece);
          return piece.length;
        });
      },
      fd_write: (descriptor: number, ...rest: bigint[]) => {
        const write = this.#open[descriptor]?.write;
        if (!write) return BAD_DESCRIPTOR;
        return each(rest, (bytes) => {
          write(bytes);
          return bytes.length;
        });
      },
      fd_seek: (descriptor: number, offset: bigint, whence: number, result: bigint) => {
        const position = this.#open[descriptor]?.seek?.(Number(offset), whence);
        if (position === undefined) return IS_A_PIPE;
        new DataView(memory()).setBigUint64(Number(result), BigInt(position), true);
        return 0;
      },
      fd_close: (descriptor: number) => {
        this.#open[descriptor] = undefined;
        return 0;
      },
    };
  }
}
