/** Runs tasks for engine.ts, one at a time. */
import type { Reply, Request } from "./engine.js";
import * as tasks from "./tasks.js";

function send(reply: Reply): void {
  postMessage(reply);
}

function isGenerator(value: unknown): value is Generator {
  return Object.prototype.toString.call(value) === "[object Generator]";
}

addEventListener("message", ({ data: { name, args } }: MessageEvent<Request>) => {
  try {
    const result = (tasks[name] as (...args: unknown[]) => unknown)(...args);
    if (isGenerator(result)) for (const item of result) send({ item });
    send({ result: isGenerator(result) ? undefined : result });
  } catch (error) {
    send({ error: error instanceof Error ? error.message : String(error) });
  }
});
