PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := node_modules/.bin
BUNDLE := overrides/assets/built/main.js
PYTEST := $(BIN)/pytest --quiet --numprocesses=logical --maxprocesses=6
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve build setup quick test sweep bench lint lint-python lint-typescript examples vitest types

serve: setup
	$(BIN)/rulebook serve $(ARGS)

build: setup
	$(BIN)/rulebook build $(ARGS)

setup: .venv/.installed $(BUNDLE)

quick: setup
	$(MAKE) --jobs=2 --output-sync --no-print-directory lint examples vitest
	$(PYTEST) -m "not feature and not sweep"

test: quick
	sh scripts/system-packages.sh
	$(PYTEST) -m "feature and not sweep" --dist=loadfile --no-loadscope-reorder

sweep: setup
	sh scripts/system-packages.sh other-browsers
	$(PYTEST) -m sweep --dist=worksteal

bench: setup
	$(BIN)/python -m tests.bench $(ARGS)

lint: lint-python lint-typescript

lint-python: .venv/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

lint-typescript: types
	$(NODE_BIN)/biome ci --error-on-warnings
	$(NODE_BIN)/tsc
	$(NODE_BIN)/tsc -p generators/browser/worker

examples: .venv/.installed
	$(BIN)/rulebook check

vitest: types
	$(NODE_BIN)/vitest run

types: .venv/.installed node_modules/.installed
	$(BIN)/python scripts/write_data.py
	node scripts/types.mjs

.venv/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	touch $@

node_modules/.installed: package.json package-lock.json
	npm ci --no-audit --no-fund
	touch $@

$(BUNDLE): node_modules/.installed scripts/bundle.mjs \
		$(shell find generators -not -name '*types.d.ts' \( -path '*/browser/*' -o -path '*/handouts/*.css' -o -name fonts.json \))
	npm run --silent build
