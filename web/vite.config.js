import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: { outDir: "../build/web", emptyOutDir: true, modulePreload: false },
  preview: { host: "127.0.0.1", port: Number(process.env.PORT ?? 8081) },
});
