# Each target sets up what it needs. Python 3.11 or newer and git are all that a machine must have.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python pip --editable

# Otherwise each process that a test starts would compile every module again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: verify test lint site setup

# Checks the committed board, and shows a forged run being caught. Exit status 1 is a failed check.
verify: .venv/base
	$(BIN)/verify $(VERIFY_FLAGS)
	@printf '\nNow a fixture that copies the key. It must be caught:\n'
	$(BIN)/verify fixtures/fabricated; test $$? -eq 1

# Leaves out the slow tests. `make test SELECT=` runs them too.
# Files run in order, since by default those with the fewest tests come last, and some of them take longest.
SELECT ?= not slow
test: setup
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder -m '$(SELECT)' $(PYTEST_FLAGS)

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

site: .venv/base
	$(BIN)/memboard site

setup: .venv/dev tests/browser/node_modules

# Setting up pip in .venv takes longer than all that uv then does, so the machine's own pip goes first.
$(BIN)/uv:
	$(PYTHON) -m venv --without-pip .venv
	@$(PYTHON) -m pip --python .venv install --quiet uv 2>/dev/null || \
	{ $(BIN)/python -m ensurepip >/dev/null && $(BIN)/python -m pip install --quiet uv; }

.venv/base: pyproject.toml | $(BIN)/uv
	$(INSTALL) .
	@touch $@

.venv/dev: pyproject.toml | $(BIN)/uv
	$(INSTALL) '.[dev,llm,mcp,models]'
	@touch $@ .venv/base

tests/browser/node_modules: tests/browser/package-lock.json
	@if command -v npm >/dev/null; then npm ci --silent --prefix tests/browser && touch $@; \
	else echo 'SKIPPED: npm is not installed, so the accessibility tests will not run.'; fi
