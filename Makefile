PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench openapi

run: .venv/.run
	$(BIN)/cardref serve $(ARGS)

test: .venv/.dev
	$(BIN)/pytest $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev .venv/.bench
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.delays
	$(BIN)/python -m benchmarks.repairs
	$(BIN)/python -m benchmarks.slips
	$(BIN)/python -m benchmarks.revokes

openapi: .venv/.run
	$(BIN)/python -m service.api.openapi > openapi.yaml

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.dev: EXTRA := [dev]
.venv/.bench: EXTRA := [bench]
.venv/.run .venv/.dev .venv/.bench: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.$(EXTRA)'
	touch $@
