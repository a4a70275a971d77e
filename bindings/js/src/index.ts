export * from "./batch.js";
export { candidates, clashes, play, read } from "./board.js";
export * from "./errors.js";
export * from "./logic.js";
export * from "./making.js";
export * from "./solving.js";
export * from "./tracing.js";
export * from "./types.js";
