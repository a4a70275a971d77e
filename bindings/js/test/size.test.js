import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

test("the WebAssembly module, as it is shipped, is under 120 KB gzipped", (context) => {
  const script = readFileSync(new URL("module.js", import.meta.resolve("ninefold")));
  const { length } = gzipSync(script, { level: 9 });
  context.diagnostic(`${length} bytes`);
  assert.ok(length < 120_000);
});
