PYTHON ?= python3
BIN := .venv/bin
CHECK_VERSION := import sys; sys.exit(sys.version_info < (3, 11) and \
	"Cardref needs Python 3.11 or later, but this is %d.%d. " % sys.version_info[:2] + \
	"Name a newer one, as in: make run PYTHON=python3.12")
NODE_BIN := node_modules/.bin
PYTEST := '$(CURDIR)/$(BIN)/pytest' --numprocesses auto --maxprocesses 8 --dist worksteal
# The slow tests often wait for a server, so they get one more worker than there are cores.
SLOW_WORKERS = $(shell $(PYTHON) -c 'import os; print(os.cpu_count() + 1)')
# The long sweeps in these folders run once, on the compiled build, which is faster and stricter.
COMPILED_TESTS := tests/referee tests/schemas tests/notation tests/languages
PACKAGES := competition languages notation paper referee schemas service
SOURCE := $(shell find $(PACKAGES) -type f -not -name '*.pyc')

.PHONY: run test test-all test-slow test-compiled compiled conformance lint format bench openapi \
	catalogues

run: .venv/.run
	$(BIN)/cardref serve $(ARGS)

test: .venv/.dev
	$(PYTEST) -m 'not slow' $(ARGS)

test-all: test test-slow test-compiled

test-slow: .venv/.dev node_modules/.installed build/.image
	node --test $(shell find tests -name '*.test.js')
	$(PYTEST) --numprocesses $(SLOW_WORKERS) -m slow $(addprefix --ignore=,$(COMPILED_TESTS)) $(ARGS)

test-compiled: compiled
	cd build/compiled && $(PYTEST) $(COMPILED_TESTS) tests/service/cli tests/service/api/test_costs.py \
		-k 'not (slow and test_costs)' $(ARGS)

# What the Dockerfile's own commands install, compiled by mypyc.
build/.image: $(SOURCE) Dockerfile pyproject.toml constraints.txt | .venv/.dev
	rm -rf build
	$(BIN)/python -m tests.image
	touch $@

# A copy of the checkout, with the compiled packages in place of the source.
# chardet has a mypyc library too, which must stay beside its data, so RECORD picks out ours.
compiled: build/.image
	rm -rf build/compiled
	mkdir build/compiled
	cd build/image/lib/*/site-packages && \
		cp -R $(PACKAGES) $$(grep -o "^[^/,]*__mypyc[^,]*" cardref-*/RECORD) ../../../../compiled
	cp -R benchmarks docs examples tests *.md *.toml *.yaml build/compiled
	cd build/compiled && ../../$(BIN)/python -c 'import referee.hands as h; assert h.__file__.endswith(".so")'

# CASES is a script that posts its cases to the URL that it is given.
conformance: .venv/.dev
	$(BIN)/python -m tests.conformance $(CASES)

lint: .venv/.dev node_modules/.api.d.ts
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE_BIN)/biome ci --error-on-warnings
	$(NODE_BIN)/tsc

format: .venv/.dev node_modules/.installed
	$(BIN)/ruff format .
	$(NODE_BIN)/biome check --write

bench: .venv/.bench compiled
	$(BIN)/python -m benchmarks.speed
	cd build/compiled && ../../$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.standings
	$(BIN)/python -m benchmarks.watching
	$(BIN)/python -m benchmarks.seating
	$(BIN)/python -m benchmarks.photos
	$(BIN)/python -m benchmarks.delays
	$(BIN)/python -m benchmarks.costs
	$(BIN)/python -m benchmarks.repairs
	$(BIN)/python -m benchmarks.slips
	$(BIN)/python -m benchmarks.revokes

openapi: .venv/.run
	$(BIN)/python -m service.api.openapi > openapi.yaml

catalogues: .venv/.run
	$(BIN)/python -m service.update_catalogues

.venv/.run: EXTRA := [photos]
.venv/.dev: EXTRA := [dev]
.venv/.bench: EXTRA := [bench]
.venv/.run .venv/.dev .venv/.bench: pyproject.toml constraints.txt
	@# An environment that an older Python made, or that was left half made, is made again.
	@test -x $(BIN)/pip && $(BIN)/python -c '$(CHECK_VERSION)' 2>/dev/null || \
		{ $(PYTHON) -c '$(CHECK_VERSION)' && $(PYTHON) -m venv --clear .venv; }
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.$(EXTRA)'
	touch $@

node_modules/.installed: package.json
	npm install --silent
	touch $@

node_modules/.api.d.ts: openapi.yaml node_modules/.installed
	$(NODE_BIN)/openapi-typescript $< --root-types --root-types-no-schema-prefix --output $@
