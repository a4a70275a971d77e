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
 * The source of src/module.d.ts's exports. Base 64 would add a third to the compressed size. This
 * has a character for each byte, and gives the commonest bytes those that are one byte in UTF-8.
 * @param {Buffer} bytes
 */
function embedded(bytes) {
  const uses = new Uint32Array(256);
  for (const byte of bytes) uses[byte] = (uses[byte] ?? 0) + 1;
  const byUse = [...uses.keys()].sort((a, b) => (uses[b] ?? 0) - (uses[a] ?? 0));
  const codes = Array.from({ length: 0x180 }, (_, code) => code).filter((code) =>
    /[ !#%-&(-[\]-_a-~\xC0-\u017F]/.test(String.fromCharCode(code)),
  );
  const letters = Array.from(uses, (_, byte) =>
    String.fromCharCode(codes[byUse.indexOf(byte)] ?? 0),
  );
  const text = Array.from(bytes, (byte) => letters[byte]).join("");
  return `export const alphabet = "${letters.join("")}";\nexport const text = "${text}";\n`;
}

const settings = ["--toolchain=../../cmake/wasm.cmake", "-DCMAKE_BUILD_TYPE=Release"];
run("cmake", "-S", ".", "-B", build, "--log-level=WARNING", ...settings);
run("cmake", "--build", build, "--parallel", "2");

rmSync("dist", { recursive: true, force: true });
run("tsc");
const wasm = readFileSync(`${build}/ninefold.wasm`);
writeFileSync("dist/module.js", embedded(wasm));
copyFileSync("../../LICENSE", "LICENSE");
