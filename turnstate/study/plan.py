"""A study file, and the cells that it declares."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from itertools import product
from math import prod
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from turnstate.errors import InputError, prefix_errors
from turnstate.params import ENCODER_VECTORS, NO_INITIAL_MODEL, Params, Seed
from turnstate.scoring.metrics import METRIC_NAMES
from turnstate.settings_file import Settings, read_settings, validate_settings
from turnstate.study.overrides import (
    DEV_ONLY_KEY,
    SEED_KEY,
    FlatParams,
    apply_overrides,
    flatten_params,
    format_overrides,
    format_value,
    parse_params,
    require_test_split,
    select_effective_params,
)
from turnstate.trackers.validation import validate_tracker_params

MAX_CELL_COUNT = 10_000
# These are columns of runs.csv without per-dialogue counts, so they have no interval.
_COLUMN_METRICS = ("jga_variants", "jga_lenient", "calibration_error")
# Cells that differ only in these sections share one trained model.
_POST_TRAINING_PREFIXES = ("predict.", "metrics.")
# With these values a param has no effect, so a run from before the param existed is equivalent.
_NEUTRAL_VALUES = {
    "data.generated": 0,
    DEV_ONLY_KEY: False,
    "train.init": NO_INITIAL_MODEL,
    "train.word_vectors": ENCODER_VECTORS,
    "train.launcher": "python",
    "train.onepass.disguise": 0,
}

Cell = FlatParams
"""Overrides of the committed params."""

RunKey = frozenset[tuple[str, str]]


class Plot(Settings):
    x: str
    lines: str | None = None


class StudyFile(Settings):
    title: str
    note: str = ""
    seeds: list[Seed] = Field([0], min_length=1)
    grids: list[dict[str, Any]] = Field(min_length=1)
    columns: list[str] = Field([])
    split: Literal["dev", "test"] = "test"
    metrics: list[str] = Field(["jga"], min_length=1)
    compare: str | None = None
    labels: dict[str, str] = Field({})
    plot: Plot | None = None


class Plan:
    def __init__(
        self, path: Path, committed_params: Mapping[str, Any], metrics: Sequence[str] = ()
    ) -> None:
        """`metrics`, if any are given, replace those of the study file."""
        self.file = read_settings(path, StudyFile)
        self.path = path
        self.metrics = list(dict.fromkeys(metrics or self.file.metrics))
        self.defaults = flatten_params(committed_params)
        self._committed_params = committed_params
        # `file.grids` holds text, and a cell needs the types that DVC would read.
        grids = [
            {key: value if isinstance(value, list) else [value] for key, value in grid.items()}
            for grid in map(flatten_params, parse_params(path.read_bytes(), str(path))["grids"])
        ]
        self._validate_names(grids)
        cells = (
            dict(zip(grid, values, strict=True))
            for grid in grids
            for values in product(*grid.values())
        )
        # A setting is a cell without its seed.
        self.settings = list({self.get_key(cell): cell for cell in cells}.values())

    def iter_cells(self) -> Iterator[Cell]:
        """Go seed by seed, so that an interrupted study has one run of every setting."""
        for seed in dict.fromkeys(self.file.seeds):
            yield from (setting | {SEED_KEY: seed} for setting in self.settings)

    def get_key(self, cell: Cell) -> RunKey:
        return build_run_key(self.defaults | cell)

    def get_training_key(self, cell: Cell) -> RunKey:
        return frozenset(
            item for item in self.get_key(cell) if not item[0].startswith(_POST_TRAINING_PREFIXES)
        )

    def group_by_training(self, cells: Iterable[Cell]) -> list[list[Cell]]:
        groups: dict[RunKey, list[Cell]] = {}
        for cell in cells:
            groups.setdefault(self.get_training_key(cell), []).append(cell)
        return list(groups.values())

    def list_varying_keys(self) -> list[str]:
        """Return the keys that distinguish the settings, in the study file's order.

        A param of one tracker counts only if it varies among that tracker's settings.
        """
        keys = dict.fromkeys(key for setting in self.settings for key in setting)
        runs = [select_effective_params(self.defaults | setting) for setting in self.settings]
        return [key for key in keys if len({format_value(r[key]) for r in runs if key in r}) > 1]

    def format_param(self, cell: Cell, key: str) -> str:
        return format_value(cell.get(key, self.defaults[key]))

    def get_label(self, name: str) -> str:
        """Return the display name of a param or metric."""
        return self.file.labels.get(name, "JGA" if name == "jga" else name)

    def validate_cell(self, cell: Cell) -> None:
        params = deepcopy(dict(self._committed_params))
        apply_overrides(params, cell)
        location = f"{self.path}, with {format_cell(cell)}"
        validate_tracker_params(validate_settings(params, Params, location), location)
        with prefix_errors(location):
            require_test_split(self.defaults | cell)

    def _validate_names(self, grids: list[dict[str, list[Any]]]) -> None:
        file, metric_names = self.file, (*METRIC_NAMES, *_COLUMN_METRICS)
        if unknown := [name for name in self.metrics if name not in metric_names]:
            raise InputError(f"unknown metric {unknown[0]!r}; available: {', '.join(metric_names)}")
        keys = [key for grid in grids for key in grid] + file.columns
        keys += filter(None, [file.compare, *((file.plot.x, file.plot.lines) if file.plot else ())])
        for key in keys + [name for name in file.labels if name not in metric_names]:
            if key == SEED_KEY:
                raise InputError(f"{self.path}: list the seeds under `seeds`, not as {SEED_KEY}")
            if key not in self.defaults:
                raise InputError(f"{self.path}: the committed params.yaml has no key '{key}'")
        if empty := [key for grid in grids for key, values in grid.items() if not values]:
            raise InputError(f"{self.path}: '{empty[0]}' lists no values")
        count = len(file.seeds) * sum(prod(map(len, grid.values())) for grid in grids)
        if count > MAX_CELL_COUNT:
            raise InputError(f"{self.path} has {count:,} cells; the limit is {MAX_CELL_COUNT:,}")


def build_run_key(params: FlatParams) -> RunKey:
    """Return a key that is equal for a cell and a recorded run with the same effective params."""
    params = select_effective_params(params)
    trained = params.get("train.granularity")
    # By default, prediction uses the first training granularity.
    if params.get("predict.granularity") == (trained[0] if isinstance(trained, list) else trained):
        params["predict.granularity"] = None
    return frozenset(
        (key, format_value(float(value) if isinstance(value, int) else value))
        for key, value in params.items()
        if value not in (None, _NEUTRAL_VALUES.get(key))
    )


def format_cell(cell: Cell) -> str:
    return " ".join(format_overrides(cell))
