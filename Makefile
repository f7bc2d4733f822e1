# Each target sets up what it needs. `make run` and `make test` need only Python 3.11+.

PYTHON ?= python3
FETCHED_UV := .tools/bin/uv
UV := $(or $(shell uv --version >/dev/null 2>&1 && command -v uv),$(FETCHED_UV))
RUN := "$(UV)" run
LOWEST := .venv-lowest
NEEDS_UV := $(filter $(FETCHED_UV),$(UV))
PYTEST := $(RUN) --all-extras pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile

# Many container images set this. Every server and worker would then compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test quick lowest lint format bench vendor

run: $(NEEDS_UV)
	$(RUN) --no-dev gittins $(ARGS)

test: $(NEEDS_UV)
	$(RUN) --all-extras python tests/support/chromium.py
	$(PYTEST) -rs $(ARGS)

# All the tests that need no browser and no daemon. They fill the cores, so BLAS gets no threads.
quick: $(NEEDS_UV)
	OPENBLAS_NUM_THREADS=1 $(PYTEST) -m "not daemon" -q --ignore-glob="*/e2e/*" \
		-p no:playwright -p no:base_url -p no:hypothesispytest $(ARGS)

# The lowest version of each dependency that pyproject.toml allows must play a room.
lowest: $(NEEDS_UV)
	"$(UV)" venv --quiet --clear $(LOWEST)
	"$(UV)" pip install --quiet --python $(LOWEST) --resolution lowest-direct --only-binary :all: \
		--editable ".[postgresql,redis]"
	"$(UV)" pip install --quiet --python $(LOWEST) pytest requests websocket-client
	$(LOWEST)/bin/pytest -q tests/server/test_installation.py $(ARGS)

lint: $(NEEDS_UV) node_modules/.package-lock.json
	$(RUN) --group lint ruff check
	$(RUN) --group lint ruff format --check
	$(RUN) --group lint --all-extras mypy
	$(RUN) --group lint lint-imports --no-cache
	npx biome ci --error-on-warnings
	npx tsc
	node tools/browsers/check.js

format: $(NEEDS_UV) node_modules/.package-lock.json
	$(RUN) --group lint ruff check --fix-only
	$(RUN) --group lint ruff format
	npx biome check --write

bench: $(NEEDS_UV)
	PYTHONPATH=tests $(RUN) --group bench python tests/benchmarks/run.py $(ARGS)

vendor: $(NEEDS_UV) node_modules/.package-lock.json
	$(RUN) --group vendor python tools/vendor.py

# Some systems' Python has no pip, and some no venv either: uv's own installer is the last resort.
$(FETCHED_UV):
	$(PYTHON) -m pip install --quiet --target .tools uv \
		|| { $(PYTHON) -m venv --clear .tools && .tools/bin/pip install --quiet uv; } \
		|| curl -LsSf https://astral.sh/uv/install.sh | UV_UNMANAGED_INSTALL=.tools/bin sh
	test -x $@

node_modules/.package-lock.json: package-lock.json
	npm ci
