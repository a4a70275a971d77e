/** Builds dist/: compiles the library to WebAssembly, embeds it, and compiles the TypeScript. */
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const build = "../../build/wasm";

/** @param {string} command @param {string[]} args */
function run(command, ...args) {
  execFileSync(command, args, { stdio: "inherit" });
}

/**
 * A string literal with a character for each byte. Unlike base 64, it keeps the bytes aligned, and
 * so compresses nearly as well as they do.
 * @param {Buffer} bytes
 */
function literal(bytes) {
  const escaped = bytes
    .toString("latin1")
    .replace(/[\\"\r\n]/g, (character) => JSON.stringify(character).slice(1, -1))
    .replace(/\0(?!\d)/g, "\\0")
    .replaceAll("\0", "\\x00");
  return `"${escaped}"`;
}

const settings = ["--toolchain=../../cmake/wasm.cmake", "-DCMAKE_BUILD_TYPE=Release"];
run("cmake", "-S", ".", "-B", build, "--log-level=WARNING", ...settings);
run("cmake", "--build", build, "--parallel", "2");

rmSync("dist", { recursive: true, force: true });
run("tsc");
const wasm = readFileSync(`${build}/ninefold.wasm`);
writeFileSync("dist/module.js", `export const bytes = ${literal(wasm)};\n`);
copyFileSync("../../LICENSE", "LICENSE");
