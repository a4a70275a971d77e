/** The package on a page's main thread, from a Vite build that has no settings. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { generate } from "ninefold";
import { build } from "vite";
import { openSite } from "./browser.js";

test("an app built with Vite solves, rates and generates", async (context) => {
  const root = process.env.APP ?? "bindings/js/test/app";
  const outDir = `${process.cwd()}/build/app`;
  await build({ root, logLevel: "error", build: { outDir, emptyOutDir: true } });
  const site = await openSite(outDir);
  context.after(site.close);
  await site.visit("", async (page) => {
    const { solution } = generate({ level: "hard", seed: 1 });
    assert.equal(await page.locator("output:not(:empty)").textContent(), `${solution} hard`);
  });
});
