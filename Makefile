PYTHON ?= python3
BIN := .venv/bin
NPM := build/node_modules
COMPAT := build/compat/node_modules
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
NPM_INSTALL = npm install --silent --no-audit --no-fund --no-package-lock --no-save --prefix $(@D)

.PHONY: run test simulate test-install lint lint-js site bench bench-brief screenshots samples

run: .venv/.run
	@$(BIN)/saltmarsh

test: .venv/.test
	$(BIN)/pytest -q -rs -n auto

# Plays whole evenings at random: `make simulate GAMES=2000`, `make simulate MINUTES=30 FIRST=5000`.
simulate: .venv/.test
	$(BIN)/python -m tests.simulator $(if $(GAMES),--games $(GAMES)) $(if $(MINUTES),--minutes $(MINUTES)) \
		$(if $(FIRST),--first $(FIRST))

# Installs the package on its own, with the lowest versions that pyproject.toml declares, and starts it.
test-install: .venv/.test
	$(BIN)/pytest -q -m install tests/package

lint: .venv/.test .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/lint-imports
	$(BIN)/zizmor --quiet --offline --strict-collection .github/workflows

# After oxlint: the scripts' syntax, their APIs and the CSS, against the browsers in .browserslistrc.
lint-js: export NODE_PATH = $(abspath $(COMPAT))
lint-js: $(NPM) $(COMPAT)
	$(NPM)/.bin/oxlint --deny-warnings saltmarsh_tui
	$(COMPAT)/.bin/eslint --no-config-lookup --no-inline-config --parser-options ecmaVersion:2023 'saltmarsh_tui/**/*.js'
	$(COMPAT)/.bin/eslint --config .ci/browsers/eslint.config.cjs 'saltmarsh_tui/**/*.js'
	$(COMPAT)/.bin/stylelint --config .ci/browsers/stylelint.config.cjs 'saltmarsh_tui/**/*.css'

# Static files that run it all in a browser. `make test` tests them if they are there.
site: .venv/.run $(NPM)
	$(BIN)/python -m saltmarsh_tui.site.build $(NPM)/pyodide build/site

# The linter, the site's Python, and axe-core, with which `make test` checks the pages if it is there.
$(NPM): Makefile
	$(NPM_INSTALL) oxlint@1.100.0 axe-core@4.14.1 pyodide@314.0.8
	@touch $@

# Apart, since the site is built without them. They run on Node 20.19, and the date pins what they depend on.
$(COMPAT): Makefile
	$(NPM_INSTALL) --before 2026-12-31 browserslist@4.30.0 postcss@8.5.35 \
		eslint@10.17.0 eslint-plugin-compat@6.2.1 @koddsson/eslint-plugin-tscompat@0.4.0 \
		@typescript-eslint/parser@8.79.0 typescript@5.9.3 stylelint@17.16.0 stylelint-browser-compat@1.0.0-beta.180
	@touch $@

# Without npm there is no site, and the benchmark says that it is skipped.
bench: .venv/.test $(if $(shell command -v npm),site)
	$(BIN)/python -m tests.bench

# The same code with tiny counts. It fails if a benchmark is broken, and never for being slow.
bench-brief: export BENCH_BRIEF = 1
bench-brief: bench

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
