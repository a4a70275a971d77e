/** The engine, in a worker that can be stopped whatever it is doing. */
import type * as tasks from "./tasks.js";

type Tasks = typeof tasks;

export interface Request {
  name: keyof Tasks;
  args: unknown[];
}

export type Reply = { item: unknown } | { result: unknown } | { error: string };

type Item<Name extends keyof Tasks> =
  ReturnType<Tasks[Name]> extends Generator<infer T> ? T : never;

/** The rejection of a call that is no longer wanted. */
export class Cancelled extends Error {}

/** Most calls end sooner than a new worker could start, so a cancelled one gets this long. */
const GRACE_MILLISECONDS = 300;

interface Call {
  request: Request;
  take: ((item: unknown) => void) | undefined;
  resolve: (result: unknown) => void;
  reject: (error: Error) => void;
}

/** Runs one call at a time: a new call cancels the one before. */
export class Engine {
  #worker: Worker | undefined;
  /** The call whose answer is wanted, and the one that the worker is on. */
  #wanted: Call | undefined;
  #running: Call | undefined;
  #deadline: ReturnType<typeof setTimeout> | undefined;

  get busy(): boolean {
    return this.#wanted !== undefined;
  }

  call<Name extends keyof Tasks>(name: Name, ...args: Parameters<Tasks[Name]>) {
    return this.#ask({ name, args }) as Promise<ReturnType<Tasks[Name]>>;
  }

  /** Hands each item of a generator to `take` as soon as it is found. */
  async stream<Name extends keyof Tasks>(
    name: Name,
    args: Parameters<Tasks[Name]>,
    take: (item: Item<Name>) => void,
  ): Promise<void> {
    await this.#ask({ name, args }, take as Call["take"]);
  }

  cancel(): void {
    this.#wanted?.reject(new Cancelled());
    this.#wanted = undefined;
    if (this.#running) this.#deadline ??= setTimeout(() => this.#restart(), GRACE_MILLISECONDS);
  }

  #ask(request: Request, take?: Call["take"]): Promise<unknown> {
    this.cancel();
    return new Promise((resolve, reject) => {
      this.#wanted = { request, take, resolve, reject };
      if (!this.#running) this.#runWanted();
    });
  }

  #runWanted(): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    this.#running = this.#wanted;
    if (this.#running) (this.#worker ??= this.#hire()).postMessage(this.#running.request);
  }

  #restart(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#runWanted();
  }

  #hire(): Worker {
    const worker = new Worker(new URL("worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      if (worker === this.#worker) this.#receive(data);
    });
    worker.addEventListener("error", () => {
      if (worker !== this.#worker) return;
      this.#wanted?.reject(new Error("the engine could not be loaded"));
      this.#wanted = undefined;
      this.#restart();
    });
    return worker;
  }

  #receive(reply: Reply): void {
    const call = this.#running === this.#wanted ? this.#wanted : undefined;
    if ("item" in reply) {
      call?.take?.(reply.item);
      return;
    }
    if (call) this.#wanted = undefined;
    this.#runWanted();
    if ("error" in reply) call?.reject(new Error(reply.error));
    else call?.resolve(reply.result);
  }
}
