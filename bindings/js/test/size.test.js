import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

/** @param {string | URL} path */
const gzipped = (path) => gzipSync(readFileSync(path), { level: 9 }).length;

test("the WebAssembly module is under 120 KB gzipped, and embedding adds little", (context) => {
  const binary = gzipped(`${process.env.CHECKOUT ?? "."}/build/wasm/ninefold.wasm`);
  const script = gzipped(new URL("module.js", import.meta.resolve("ninefold")));
  context.diagnostic(`${binary} bytes, and ${script} as a script`);
  assert.ok(binary < 120_000);
  assert.ok(script < 1.05 * binary);
});
