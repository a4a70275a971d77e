/** Checks on arguments. WebAssembly would wrap or round a bad number without a word. */
import { ArgumentError } from "./errors.js";

const UINT64_MAX = 2n ** 64n - 1n;

export function refuse(name: string, value: unknown, wanted: string): never {
  const simple = ["number", "bigint", "boolean", "undefined"].includes(typeof value);
  const found =
    typeof value === "string"
      ? JSON.stringify(value.slice(0, 40))
      : simple || value === null
        ? String(value)
        : `this ${Array.isArray(value) ? "array" : typeof value}`;
  throw new ArgumentError(`${name} must be ${wanted}, not ${found}`);
}

/** A misspelt option would otherwise be ignored. */
export function knownOptions<O extends object>(options: O, names: readonly (keyof O)[]): void {
  const given: unknown = options;
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    refuse("options", given, `an object with any of ${names.join(", ")}`);
  }
  for (const name in options) {
    if (!names.includes(name)) {
      throw new ArgumentError(`there is no option "${name}"; there are ${names.join(", ")}`);
    }
  }
}

export function fields(name: string, value: unknown, wanted: string): Record<string, unknown> {
  return typeof value === "object" && value !== null
    ? (value as Record<string, unknown>)
    : refuse(name, value, wanted);
}

export function flag(name: string, value: unknown = false): boolean {
  return typeof value === "boolean" ? value : refuse(name, value, "true or false");
}

export function integer(name: string, value: unknown, least: number, most = 2 ** 53 - 1): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) {
    return value;
  }
  const range = most === 2 ** 53 - 1 ? `${least} up` : `${least} to ${most}`;
  return refuse(name, value, `a whole number from ${range}`);
}

export function choice(name: string, value: unknown, choices: readonly unknown[]): number {
  const index = choices.indexOf(value);
  return index >= 0 ? index : refuse(name, value, `one of ${choices.join(", ")}`);
}

/** A limit, which may be `Infinity`. */
export function bound(name: string, value: unknown, least = 1): bigint {
  return value === Infinity ? UINT64_MAX : BigInt(integer(name, value, least));
}

/** 0 asks the library for its default. */
export function budgetOf(value: unknown): bigint {
  return value === undefined ? 0n : bound("budget", value);
}

/** A rating such as 7.2, as the library holds it. */
export function tenths(name: string, value: unknown): number {
  const rounded = typeof value === "number" ? Math.round(value * 10) : NaN;
  return rounded >= 1 && rounded <= 200 && Math.abs(rounded - Number(value) * 10) < 1e-6
    ? rounded
    : refuse(name, value, "a rating from 0.1 to 20 with one decimal place, such as 4.2");
}

export function seedOf(value: unknown): bigint {
  if (value === undefined) {
    return new DataView(crypto.getRandomValues(new Uint8Array(8)).buffer).getBigUint64(0);
  }
  const seed = Number.isSafeInteger(value) ? BigInt(value as number) : value;
  return typeof seed === "bigint" && seed >= 0n && seed <= UINT64_MAX
    ? seed
    : refuse("seed", value, "a whole number from 0 to 2^53 - 1, or a bigint below 2^64");
}
