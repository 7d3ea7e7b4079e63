# Each target makes .venv if need be, and installs again only when the dependencies change.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --constraint constraints.txt --editable

# On Linux, `make run TORCH_INDEX=https://download.pytorch.org/whl/cpu` saves 3 GB of GPU libraries.
TORCH_INDEX ?=
INSTALL_TORCH := $(if $(TORCH_INDEX),$(BIN)/python -m pip install --constraint constraints.txt --no-deps --index-url $(TORCH_INDEX) torch)

.PHONY: run test test-quick lint bench crowd teach trained

# Options go in ARGS: make run ARGS="--port 8600", make test ARGS=tests/rules
run: $(VENV)/.installed
	$(BIN)/ordinance-assistant $(ARGS)

test: $(VENV)/.installed-dev
	$(BIN)/python -m pytest $(ARGS)

# What needs no model, no browser and no search for counterexamples.
test-quick: $(VENV)/.installed-dev
	$(BIN)/python -m pytest -m "not slow and not hypothesis" tests/law tests/rules tests/case tests/staff tests/exports $(ARGS)

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

bench: $(VENV)/.installed-dev
	PYTHONPATH=tests $(BIN)/python benchmarks/speed.py $(ARGS)

crowd: $(VENV)/.installed-dev
	PYTHONPATH=tests $(BIN)/python benchmarks/crowd.py $(ARGS)

teach: $(VENV)/.installed
	$(BIN)/python scripts/teach.py $(ARGS)
	$(BIN)/python scripts/keep_trained.py

trained: $(VENV)/.installed
	$(BIN)/python scripts/keep_trained.py

$(BIN)/pip:
	@$(PYTHON) scripts/check_platform.py
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL_TORCH)
	$(INSTALL) .
	@touch $@

$(VENV)/.installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL_TORCH)
	$(INSTALL) ".[dev]"
	@touch $@ $(VENV)/.installed
