/**
 * ninefold.wasm, which scripts/build.js writes as a script so that it needs no loader, no `await`
 * and no bundler setting. Each character of `text` is a byte: its index in `alphabet`.
 */
export declare const alphabet: string;
export declare const text: string;
