PYTHON ?= python3
BIN := .venv/bin
NPM := build/node_modules
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test test-install lint lint-js bench screenshots samples

run: .venv/.run
	@$(BIN)/saltmarsh

test: .venv/.test
	$(BIN)/pytest -q -rs -n auto

# Installs the package on its own, with the lowest versions that pyproject.toml declares, and starts it.
test-install: .venv/.test
	$(BIN)/pytest -q -m install tests/package

lint: .venv/.test .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-js: $(NPM)
	$(NPM)/.bin/oxlint --deny-warnings saltmarsh_tui

# The linter, and axe-core, with which `make test` checks the pages if it is there.
$(NPM): Makefile
	npm install --silent --no-audit --no-fund --no-package-lock --no-save --prefix build oxlint@1.100.0 axe-core@4.14.1
	@touch $@

bench: .venv/.test
	$(BIN)/python -m tests.bench

screenshots: .venv/.test
	$(BIN)/python -m screenshots.make

samples: .venv/.test
	$(BIN)/python -m tests.remake

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Setting up Saltmarsh. This happens once."
	@$(INSTALL) -e .
	@touch $@

.venv/.test .venv/.lint: .venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[$*]'
	@touch $@
