/** Builds dist/: compiles the library to WebAssembly, embeds it, and compiles the TypeScript. */
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const build = "../../build/wasm";

/**
 * Says nothing unless `command` fails, as the linker warns of each loop that it leaves rolled.
 * @param {string} command @param {string[]} args
 */
function run(command, ...args) {
  const { status, error, output } = spawnSync(command, args, { encoding: "utf8" });
  if (status === 0) return;
  console.error(error ? `cannot run ${command}: ${error.message}` : output.join(""));
  process.exit(1);
}

/** Characters that no minifier escapes, starting with those that UTF-8 puts in one byte. */
const LETTERS = Array.from({ length: 0x180 }, (_, code) => String.fromCharCode(code)).filter(
  (letter) => /[\p{L}\d !#%&(-/:;=-@[\]^_{-~]/u.test(letter),
);

/**
 * The script that src/module.d.ts declares. Base 64 would add a third to the compressed size. A
 * letter for each byte, with the short ones for the commonest, adds under 4%.
 * @param {Buffer} bytes
 */
function embedded(bytes) {
  const uses = Array.from({ length: 256 }, () => 0);
  for (const byte of bytes) uses[byte] = (uses[byte] ?? 0) + 1;
  const byUse = [...uses.keys()].sort((a, b) => (uses[b] ?? 0) - (uses[a] ?? 0));
  const alphabet = uses.map((_, byte) => LETTERS[byUse.indexOf(byte)]);
  const text = Array.from(bytes, (byte) => alphabet[byte]).join("");
  return `export const alphabet = "${alphabet.join("")}";\nexport const text = "${text}";\n`;
}

const settings = ["--toolchain=../../cmake/wasm.cmake", "-DCMAKE_BUILD_TYPE=Release"];
console.log("Compiling the library to WebAssembly");
run("cmake", "-S", ".", "-B", build, ...settings);
run("cmake", "--build", build, "--parallel", "2");

rmSync("dist", { recursive: true, force: true });
run("tsc");
const wasm = readFileSync(`${build}/ninefold.wasm`);
writeFileSync("dist/module.js", embedded(wasm));
copyFileSync("../../LICENSE", "LICENSE");
