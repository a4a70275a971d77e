/** An instance of the WebAssembly module, and the passing of puzzles and replies through it. */
import { refuse } from "./arguments.js";
import { asJson, CELLS, isBytes, isList, shapedLike, writeDigits } from "./arrays.js";
import {
  ArgumentError,
  CancelledError,
  GaveUpError,
  InvalidPuzzleError,
  MultipleSolutionsError,
  NinefoldError,
  NoSolutionError,
  ReadError,
} from "./errors.js";
import type { Exports } from "./exports.js";
import * as embedded from "./module.js";
import type { Like, Progress, Puzzle } from "./types.js";

/** In the order of nf_verdict. */
export const VERDICTS = ["none", "unique", "multiple", "invalid", "gave-up"] as const;

const Status = { noMemory: 3, cancelled: 5, badInput: 7, exhausted: 8 };

/** WebAssembly memory never shrinks, so an instance that has grown past this is dropped. */
const MOST_IDLE_BYTES = 64 << 20;

export interface Problem {
  message: string;
  line: number;
  column: number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

let compiled: WebAssembly.Module | undefined;
let idle: Engine | undefined;

function compile(): WebAssembly.Module {
  const { alphabet, text } = embedded;
  const byteOf = new Uint8Array(0x180);
  for (let byte = 0; byte < 256; byte++) byteOf[alphabet.charCodeAt(byte)] = byte;
  const binary = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) binary[i] = byteOf[text.charCodeAt(i)] ?? 0;
  return new WebAssembly.Module(binary);
}

/**
 * Each call or iterator borrows an engine for itself, so a callback may call the package again,
 * and an abandoned iterator leaves nothing that the garbage collector cannot take.
 */
export class Engine {
  readonly exports: Exports;

  /** Takes each piece of a long result. */
  onDelivery: ((count: number) => void) | undefined;
  onProgress: Progress["onProgress"];

  /** What a callback threw. It cannot unwind through C, so it waits for the export to return. */
  #thrown: { error: unknown } | undefined;
  #inbox = new Uint8Array();
  #memory = new Uint8Array();

  private constructor() {
    const host = {
      now: () => performance.now(),
      deliver: (count: number) => this.#callBack(() => this.onDelivery?.(count)),
      progress: (done: number, total: number) =>
        this.#callBack(() => this.onProgress?.(done, total)),
    };
    const instance = new WebAssembly.Instance((compiled ??= compile()), { host });
    this.exports = instance.exports as unknown as Exports;
  }

  static borrow({ onProgress }: Progress): Engine {
    if (onProgress !== undefined && typeof onProgress !== "function") {
      refuse("onProgress", onProgress, "a function");
    }
    const engine = idle ?? new Engine();
    idle = undefined;
    engine.onProgress = onProgress;
    engine.exports.report_progress(onProgress !== undefined);
    return engine;
  }

  /** Runs `job` on a borrowed engine. */
  static run<T>(options: Progress, job: (engine: Engine) => T): T {
    const engine = Engine.borrow(options);
    try {
      const result = job(engine);
      engine.giveBack();
      return result;
    } catch (error) {
      // After any other error, such as a trap, its state is unknown.
      if (error instanceof NinefoldError) engine.giveBack();
      throw error;
    }
  }

  giveBack(): void {
    this.onDelivery = this.onProgress = undefined;
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- the pool holds one engine
    if (this.memory.length <= MOST_IDLE_BYTES) idle = this;
  }

  #callBack(callback: () => unknown): boolean {
    try {
      return !this.#thrown && callback() !== false;
    } catch (error) {
      this.#thrown = { error };
      return false;
    }
  }

  /** A view is emptied whenever the memory grows, so do not keep one across a call. */
  get memory(): Uint8Array<ArrayBuffer> {
    if (this.#memory.length === 0) this.#memory = new Uint8Array(this.exports.memory.buffer);
    return this.#memory;
  }

  get inbox(): Uint8Array {
    if (this.#inbox.length === 0) {
      this.#inbox = this.view(this.exports.inbox(), this.exports.inbox_size());
    }
    return this.#inbox;
  }

  view(pointer: number, length: number): Uint8Array<ArrayBuffer> {
    return this.memory.subarray(pointer >>> 0, (pointer >>> 0) + length);
  }

  text(pointer: number, length: number): string {
    return decoder.decode(this.view(pointer, length));
  }

  reply(): string {
    return this.text(this.exports.reply(), this.exports.reply_length());
  }

  /** The reply as JSON values, one from each line. */
  replyLines(): unknown[] {
    return JSON.parse(`[${this.reply().trimEnd().replaceAll("\n", ",")}]`) as unknown[];
  }

  /** Passes on what an export returned, or throws its failure. */
  ok(result: number): number {
    if (this.#thrown) {
      const { error } = this.#thrown;
      this.#thrown = undefined;
      throw error;
    }
    if (result >= 0) return result;
    if (-result === Status.noMemory) throw new NinefoldError("out of memory");
    const { message, line, column } = JSON.parse(this.reply()) as Problem;
    if (-result === Status.badInput) throw new ReadError(message, line, column);
    if (-result === Status.cancelled) throw new CancelledError(message);
    if (-result === Status.exhausted) throw new GaveUpError(message);
    throw new ArgumentError(message);
  }

  /** As `ok`, for a verdict that must be "unique". */
  unique(result: number): void {
    switch (VERDICTS[this.ok(result)]) {
      case "unique":
        return;
      case "multiple":
        throw new MultipleSolutionsError("the puzzle has more than one solution");
      case "invalid":
        this.ok(this.exports.describe_clash());
        throw new InvalidPuzzleError(this.reply());
      case "gave-up":
        throw new GaveUpError("the method ran out of budget; raise it, or leave out the method");
      default:
        throw new NoSolutionError("the puzzle has no solution, although no two clues clash");
    }
  }

  /** Writes as much of `text` as fits in the inbox from `offset` on. */
  post(text: string, offset = 0): TextEncoderEncodeIntoResult {
    return encoder.encodeInto(text, offset ? this.inbox.subarray(offset) : this.inbox);
  }

  /** Writes `puzzle` into the inbox as text for the reader, and returns its length. */
  postPuzzle(puzzle: unknown): number {
    if (typeof puzzle === "string") return this.post(puzzle).written;
    if (!isList(puzzle)) {
      refuse("a puzzle", puzzle, "a string, an array or a Uint8Array");
    }
    if (writeDigits(puzzle, this.inbox)) return CELLS;
    return this.post(asJson(puzzle)).written;
  }

  /** Reads the puzzle that the next export works on. Returns whether it has pencil marks. */
  load(puzzle: Puzzle): boolean {
    if (!isBytes(puzzle)) {
      return this.ok(this.exports.load_text(this.postPuzzle(puzzle))) > 0;
    }
    if (puzzle.length !== CELLS) {
      throw new ArgumentError(`found ${puzzle.length} bytes; pass 81 cells, or text as a string`);
    }
    this.inbox.set(puzzle);
    return this.ok(this.exports.load_cells()) > 0;
  }

  /** The loaded grid as 81 characters. */
  line(): string {
    this.ok(this.exports.write_grid());
    return this.reply();
  }

  /** The loaded grid in the shape of `puzzle`. */
  gridLike<P extends Puzzle>(puzzle: P): Like<P> {
    if (typeof puzzle === "string") return this.line() as Like<P>;
    const digits = this.view(this.exports.loaded_cells(), CELLS);
    if (isBytes(puzzle)) return digits.slice() as Like<P>;

    return shapedLike(puzzle, digits) as Like<P>;
  }
}
