PYTHON ?= python3
VENV ?= .venv
# DVC starts each stage as `python`, which must be the environment's.
export PATH := $(abspath $(VENV))/bin:$(PATH)
TORCH_CPU_INDEX ?= https://download.pytorch.org/whl/cpu
TORCH_CPU = $(shell grep '^torch==' constraints.txt)+cpu
PIP_INSTALL_TORCH_CPU = $(VENV)/bin/pip install --no-deps --retries 1 --timeout 15 '$(TORCH_CPU)'

.PHONY: run test test-fast lint install install-cpu-torch base-model

run: install
	$(VENV)/bin/dvc repro

test: install
	$(VENV)/bin/pytest

test-fast: install
	$(VENV)/bin/pytest -m "not slow"

lint: install
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy
	$(VENV)/bin/lint-imports
	$(VENV)/bin/python -m turnstate.study.check_lock

install: $(VENV)/installed

$(VENV)/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(MAKE) install-cpu-torch
	$(VENV)/bin/pip install --constraint constraints.txt --editable '.[train,llm,ray,dev]'
	touch $@

# On Linux, PyPI's torch is a CUDA build of several gigabytes. Without a GPU, look for the CPU build
# in pip's configured sources and then in PyTorch's index. If both fail, `install` takes PyPI's.
install-cpu-torch:
	@if [ "$$(uname -s)" = Linux ] && ! nvidia-smi -L >/dev/null 2>&1; then \
		$(PIP_INSTALL_TORCH_CPU) 2>/dev/null \
		|| $(PIP_INSTALL_TORCH_CPU) --index-url '$(TORCH_CPU_INDEX)' \
		|| echo 'warning: cannot install $(TORCH_CPU); using the default build of torch' >&2; \
	fi

# Trains the base model, and replaces the shipped one.
BASE_ENCODER = cross-encoder/nli-deberta-v3-xsmall@a150876415327c80daeff35ca6f68f5ed8cf5c24
BASE_PARAMS = encoder=$(BASE_ENCODER) dropped_layers=2 frozen_layers=3 domain_turns=400 \
	excerpt_passes=2 augmentation=0.7 lr=1e-4 head_lr=7e-4 batch_size=4 epochs=1 patience=4

base-model: install
	$(VENV)/bin/dvc exp run package -S tracker=schema_guided -S data.corpus=base \
		$(addprefix -S train.schema_guided.,$(BASE_PARAMS))
	rm -rf turnstate/pretrained/base
	$(VENV)/bin/turnstate export models/tracker turnstate/pretrained/base --precision=int8
	sha256sum < turnstate/pretrained/base/tracker.json | cut -c1-64 > starts/base
