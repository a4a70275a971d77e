/**
 * The bytes of ninefold.wasm, one to a character. scripts/build.js writes this file's other half.
 * Inside the script, they need no loader, no `await` and no bundler setting.
 */
export declare const bytes: string;
