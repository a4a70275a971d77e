#!/bin/bash
# Checks the npm package and the page. Needs Node 20, the command in build/ninefold, and Debian's
# cmake, make, clang, clang-tidy, lld, wasi-libc, libclang-rt-dev-wasm32, binaryen and chromium.
set -euo pipefail
cd "$(dirname "$0")/../.."
root=$PWD
node_test=(node --test --test-reporter=spec --test-concurrency=1)

npm ci --silent
npm run --silent pack
npx vite build web --logLevel warn

# A user's project, outside the checkout, with nothing in it but the tarball.
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cp -r bindings/js/test "$project"
(
    cd "$project"
    echo '{ "type": "module" }' >package.json
    npm install --silent --offline "$root"/build/ninefold-*.tgz
    CHECKOUT=$root "${node_test[@]}" test/*.test.js
    "$root/node_modules/.bin/tsc" --noEmit --strict --checkJs --module nodenext test/app/main.js
)

APP=$project/test/app "${node_test[@]}" web/test/*.test.js
node bench/javascript.mjs --seconds 0.01 >/dev/null
npm run --silent lint
clang-tidy -p build/wasm --quiet bindings/js/native/*.c 2> >(grep -v 'warnings generated' >&2)
