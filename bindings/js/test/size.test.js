import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

test("the whole package, WebAssembly included, is under 120 KB gzipped", (context) => {
  const folder = new URL(".", import.meta.resolve("ninefold"));
  const scripts = readdirSync(folder).filter((name) => name.endsWith(".js"));
  const code = Buffer.concat(scripts.map((name) => readFileSync(new URL(name, folder))));
  const { length } = gzipSync(code, { level: 9 });
  context.diagnostic(`${length} bytes`);
  assert.ok(scripts.includes("module.js") && length < 120_000);
});
