# Shortcuts over CMake. Each installs the Debian packages that it needs, and says so.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PUZZLES ?= examples/puzzles.txt
BUILD_PACKAGES = gcc libc6-dev cmake zlib1g-dev
MAKEFLAGS += --no-print-directory

.PHONY: all run test bench clean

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

# PEER is the path of a shared library with tdoku's entry point.
bench: all
	@cmake --build build -j $(JOBS) --target benchmarks
	build/bench/bench_solve $(if $(PEER),-p $(PEER)) $(BENCH_FLAGS) $(PUZZLES)

clean:
	rm -rf build
