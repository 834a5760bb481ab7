import releaseSync from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSSyncVariant,
} from 'quickjs-emscripten-core';
import { LIMITS, type Limit } from './limits.ts';

const PAGE_BYTES = 2 ** 16;
/** What the WebAssembly build asks for at the start. */
const FIRST_PAGES = 256;
/** QuickJS calls the interrupt handler once in this many instructions. */
const INSTRUCTIONS_A_POLL = 10_000;
/** A promise job takes about as long as this many instructions, and QuickJS counts only a few. */
const INSTRUCTIONS_A_JOB = 50;

interface Memory {
  readonly wasm: WebAssembly.Memory;
  isFull: boolean;
}

/**
 * Where machines run one after another, in the same memory, wiped. A new memory for each would keep
 * the garbage collector busy. A machine must not be used once the next has started in it.
 */
export interface ReusableMemory {
  memory?: WebAssembly.Memory;
}

function blankMemory(pages: number, reusable: ReusableMemory): WebAssembly.Memory {
  if (reusable.memory?.buffer.byteLength === pages * PAGE_BYTES) {
    new Uint8Array(reusable.memory.buffer).fill(0);
  } else {
    // QuickJS's own memory limit does not stop a large allocation. A maximum on the memory does.
    const maximum = LIMITS.memoryBytes / PAGE_BYTES;
    reusable.memory = new WebAssembly.Memory({ initial: pages, maximum });
  }
  return reusable.memory;
}

/** A counted loop, because there are millions of words, and `every` is many times slower. */
function isBlank(words: Int32Array): boolean {
  for (let at = 0; at < words.length; at++) if (words[at] !== 0) return false;
  return true;
}

/** A machine at one moment. Pages that hold only zeros are left out. */
export interface Image {
  readonly pages: readonly (Uint8Array | undefined)[];
  readonly instructions: number;
}

/**
 * One QuickJS with its limits, in a WebAssembly instance of its own. Nothing in it is ever freed
 * by hand: the whole instance is dropped, which also works after a crash.
 */
export class Machine {
  readonly context: QuickJSContext;
  readonly #memory: Memory;
  #instructions = 0;
  #printed = 0;
  #output = '';
  #limit: Limit | undefined;

  /** `pages` is how much memory it starts with. */
  static async start(
    wasm: WebAssembly.Module,
    pages = FIRST_PAGES,
    reusable: ReusableMemory = {},
  ): Promise<Machine> {
    const wasmMemory = blankMemory(pages, reusable);
    const memory = { wasm: wasmMemory, isFull: false };
    const grow = WebAssembly.Memory.prototype.grow.bind(wasmMemory);
    wasmMemory.grow = (pages) => {
      // Noted here, because inside the sandbox it is only an error, which the code could catch.
      memory.isFull = true;
      const before = grow(pages);
      memory.isFull = false;
      return before;
    };
    // The package's types describe its CommonJS build, in which the variant is one level deeper.
    const base = releaseSync as unknown as QuickJSSyncVariant;
    const variant = newVariant(base, { wasmModule: wasm, wasmMemory });
    return new Machine((await newQuickJSWASMModuleFromVariant(variant)).newContext(), memory);
  }

  private constructor(context: QuickJSContext, memory: Memory) {
    this.context = context;
    this.#memory = memory;
    context.runtime.setMaxStackSize(LIMITS.stackBytes);
    context.runtime.setInterruptHandler(() => {
      this.#instructions += INSTRUCTIONS_A_POLL;
      return this.limitHit !== undefined;
    });
  }

  image(): Image {
    const { buffer } = this.#memory.wasm;
    const pages = Array.from({ length: buffer.byteLength / PAGE_BYTES }, (_, page) => {
      const words = new Int32Array(buffer, page * PAGE_BYTES, PAGE_BYTES / 4);
      return isBlank(words) ? undefined : new Uint8Array(words.slice().buffer);
    });
    return { pages, instructions: this.#instructions };
  }

  /**
   * Becomes a copy of another machine. Both must have been started and given their host functions
   * in the same way, because what the host knows of them is not in the image.
   */
  load({ pages, instructions }: Image): void {
    const bytes = new Uint8Array(this.#memory.wasm.buffer);
    for (const [page, content] of pages.entries())
      if (content) bytes.set(content, page * PAGE_BYTES);
    this.#instructions = instructions;
  }

  /** The first limit that was passed. From then on, all code in the machine is interrupted. */
  get limitHit(): Limit | undefined {
    if (this.#memory.isFull) this.hit('memory');
    if (this.#instructions > LIMITS.instructions) this.hit('instructions');
    return this.#limit;
  }

  hit(limit: Limit): void {
    this.#limit ??= limit;
  }

  print(line: string): void {
    this.#printed += line.length + 1;
    if (this.#printed > LIMITS.outputCharacters) this.hit('output');
    else this.#output += `${line}\n`;
  }

  /** What was printed since this was last asked. */
  takeOutput(): string {
    const output = this.#output;
    this.#output = '';
    return output;
  }

  /** Runs promise jobs until there are none, or a limit is hit. */
  settle(): void {
    const { runtime } = this.context;
    while (this.limitHit === undefined && runtime.hasPendingJob()) {
      const done = runtime.executePendingJobs(1_000);
      this.#instructions += INSTRUCTIONS_A_JOB * (done.error ? 1_000 : done.value);
    }
  }
}
