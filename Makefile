VERSION := $(shell cat .python-version)
PYTHON ?= python$(VERSION)
VENV ?= .venv
BIN := $(VENV)/bin
WORKERS ?= auto
PARALLEL := -n $(WORKERS) --maxprocesses=8 --dist=worksteal

export ORT_DISABLE_TELEMETRY := 1

.PHONY: run test lint bench install pins

run: install  ## the shipped cases on the CPU runtimes; more options go in ARGS
	$(BIN)/pytest --backend=cpu $(PARALLEL) $(ARGS)

test: install  ## the project's own tests
	$(BIN)/pytest $(PARALLEL) $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: install
	$(BIN)/python benchmarks/speed.py $(ARGS)

install: $(VENV)/.installed

$(VENV)/.installed: requirements.txt pyproject.toml .python-version
	$(PYTHON) -m venv --clear $(VENV)
	$(BIN)/pip install --quiet --requirement requirements.txt
	$(BIN)/pip install --quiet --no-deps --no-build-isolation --editable .
	$(BIN)/python -m compileall -q conformance runners reports
	touch $@

pins:  ## needs uv; add ARGS=--upgrade to move to newer versions
	uv pip compile pyproject.toml --extra all --extra dev --universal --python-version $(VERSION) \
		--no-header --no-annotate --quiet --output-file requirements.txt $(ARGS)
