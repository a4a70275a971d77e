import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

test("the examples in the manual run", () => {
  const manual = readFileSync(`${process.env.CHECKOUT ?? "."}/docs/javascript.md`, "utf8");
  const printed = Array.from(manual.matchAll(/```js\n(.*?)```/gs), ([, input]) =>
    execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" }),
  ).join("");
  assert.match(printed, /^true hard\n.*'multiple', 'unreadable'.*found 80 cells/s);
});
