# Shortcuts over CMake. Each installs the Debian packages that it needs, and says so.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PUZZLES ?= examples/puzzles.txt
BUILD_PACKAGES = gcc libc6-dev cmake zlib1g-dev
WASM_PACKAGES = cmake clang lld wasi-libc libclang-rt-dev-wasm32 binaryen
MAKEFLAGS += --no-print-directory

.PHONY: all run test js web bench bench-all clean

all: build/CMakeCache.txt
	@cmake --build build -j $(JOBS)

build/CMakeCache.txt:
	@tools/need $(BUILD_PACKAGES)
	@cmake -S . -B build $(CMAKE_FLAGS)

run: all
	build/ninefold solve examples/puzzles.txt

test:
	@tools/need $(BUILD_PACKAGES) libcmocka-dev python3
	@cmake -S . -B build -DNINEFOLD_TESTS=ON $(CMAKE_FLAGS)
	@cmake --build build -j $(JOBS)
	ctest --test-dir build -j $(JOBS) --output-on-failure

# These two need Node 20.19 or later, which is newer than Debian 12's.
js: node_modules
	npm run --silent pack

web: node_modules
	npm run --silent serve

node_modules: package-lock.json
	@tools/need $(WASM_PACKAGES)
	npm ci --no-audit --no-fund
	@touch $@

# PEER is the path of a shared library with tdoku's entry point.
bench: all
	@cmake --build build -j $(JOBS) --target benchmarks
	build/bench/bench_solve $(if $(PEER),-p $(PEER)) $(BENCH_FLAGS) $(PUZZLES)

bench-all: all js
	@tools/need python3-dev python3-venv
	@cmake --build build -j $(JOBS) --target benchmarks
	bench/everything

clean:
	rm -rf build
