/** Debian's Chromium, on a folder that Vite has built, served on loopback. */
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { preview } from "vite";

/** @param {string} folder */
export async function openSite(folder) {
  const server = await preview({
    configFile: false,
    build: { outDir: folder },
    preview: { host: "127.0.0.1", port: 0 },
  });
  const url = server.resolvedUrls?.local[0] ?? assert.fail("the server has no address");
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--disable-background-networking"],
  });

  /**
   * Runs `flow` on a new page, and fails on any error there, or any request to another site.
   * @param {string} hash
   * @param {(page: import("playwright-core").Page) => Promise<void>} flow
   * @param {import("playwright-core").BrowserContextOptions} options
   */
  async function visit(hash, flow, options = {}) {
    const context = await browser.newContext({
      viewport: { width: 1200, height: 760 },
      ...options,
    });
    /** @type {string[]} */
    const faults = [];
    await context.route(
      (request) => !request.href.startsWith(url),
      (route) => {
        faults.push(`a request for ${route.request().url()}`);
        return route.abort();
      },
    );
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    try {
      await page.goto(url + hash);
      await flow(page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  }

  return { visit, close: () => Promise.all([browser.close(), server.close()]) };
}
