# The short commands. CMake builds, and scripts/require installs what is missing.
MAKEFLAGS += --no-print-directory
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
export PATH := $(CURDIR)/build/node/bin:$(PATH)

# $(call build,FOLDER,CMAKE ARGUMENTS)
build = cmake -S . -B $(1) -G Ninja --log-level=WARNING $(if $(CI),-DAFV_WERROR=ON) $(2) && cmake --build $(1) -j $(JOBS)
UNITY := -DCMAKE_UNITY_BUILD=ON
# Clang adds its sanitizers in half the time that GCC takes.
SANITIZED := $(UNITY) -DAFV_FEW_UNITS=ON -DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19
ADDRESS := address,undefined

.PHONY: program demo quick test lint bench fuzz dist release install clean

program:
	@scripts/require build
	@$(call build,build,$(UNITY) -DAFV_FEW_UNITS=$(if $(CI),ON,OFF) -DCMAKE_BUILD_TYPE=Release)

demo: program
	build/autoflowview show examples/checkout --root examples/checkout --results
	build/autoflowview show examples/checkout --root examples/checkout --results -o build/checkout.html $(if $(CI),,--open)

# The inner loop: the unit tests, compiled file by file. FILTER='Layout*' chooses some.
quick:
	@scripts/require build unit
	@$(call build,build/quick,-DAFV_TESTS=ON)
	build/quick/afv_tests --gtest_brief=1 --gtest_filter='$(or $(FILTER),*)'

test: program build/python/installed node_modules/.package-lock.json
	@scripts/require unit test clang
	@$(call build,build/address,$(SANITIZED) -DAFV_TESTS=ON -DAFV_SANITIZE=$(ADDRESS))
	@$(call build,build/thread,$(SANITIZED) -DAFV_SANITIZE=thread)
	@scripts/test

lint: program build/python/installed node_modules/.package-lock.json
	@scripts/require unit lint
	@scripts/lint
	@scripts/tidy

# TREES='~/jclouds ~/atlas' adds checkouts of your own.
bench: program node_modules/.package-lock.json
	@scripts/require bench
	@python3 bench/run.py $(TREES)

fuzz:
	@scripts/require build clang
	scripts/fuzz $(or $(FUZZ_SECONDS),900) $(TARGETS)

dist:
	@scripts/require build dist && scripts/require-node
	scripts/package linux-x64

release: build/python/installed
	@scripts/require build dist release && scripts/require-node
	scripts/package linux-x64 linux-arm64 windows-x64 darwin-x64 darwin-arm64
	scripts/test-packages

install: program
	cmake --install build $(if $(PREFIX),--prefix "$(PREFIX)")

clean:
	rm -rf build dist

build/python/installed: requirements-dev.txt
	@scripts/require python
	python3 -m venv build/python
	build/python/bin/pip install --quiet --disable-pip-version-check -r requirements-dev.txt
	@touch $@

node_modules/.package-lock.json: package-lock.json
	@scripts/require build && scripts/require-node
	npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
