"""What can be concluded from the runs of two revisions."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from statistics import fmean
from typing import Any, NamedTuple

from turnstate.dialogue import HELD_OUT
from turnstate.scoring.bootstrap import Difference, run_paired_test
from turnstate.scoring.metrics import Ratio, compute_metric
from turnstate.scoring.seeds import run_seed_test
from turnstate.scoring.signature import get_comparison_key
from turnstate.study.experiment import Experiment
from turnstate.study.lock import Lock, get_hashes
from turnstate.study.overrides import flatten_params

_MODELS = "models/"
_PREDICTIONS = "data/predictions"


@dataclass
class RunSummary:
    """The part of a finished run that git holds."""

    lock: Lock
    # By file, then by name.
    metrics: dict[str, dict[str, Any]]
    # The remaining fields are by split.
    jga_ratios: dict[str, list[Ratio]]
    slot_f1: dict[str, dict[str, float]]

    @classmethod
    def read(cls, experiment: Experiment) -> "RunSummary":
        def read_table(name: str, split: str) -> list[dict[str, str]]:
            lines = experiment.read(f"metrics/{name}.csv").decode().splitlines(keepends=True)
            return [row for row in csv.DictReader(lines) if row.get("split") == split]

        json_paths = [path for path in experiment.metric_paths if path.endswith(".json")]
        return cls(
            experiment.lock,
            {path: flatten_params(experiment.read_json(path)) for path in json_paths},
            {
                split: [
                    (int(r["exact"]), int(r["turns"])) for r in read_table("by_dialogue", split)
                ]
                for split in HELD_OUT
            },
            {
                split: {row["slot"]: float(row["f1"]) for row in read_table("by_slot", split)}
                for split in HELD_OUT
            },
        )

    def has_scores(self, split: str) -> bool:
        return "signature" in self.metrics[f"metrics/{split}.json"]

    def get_comparison_key(self, split: str) -> str:
        return get_comparison_key(self.metrics[f"metrics/{split}.json"]["signature"])

    def get_weight_hashes(self) -> dict[str, str]:
        return {
            path: md5
            for name, stage in self.lock["stages"].items()
            for path, md5 in get_hashes(stage, "outs").items()
            if name.startswith("train") and path.startswith(_MODELS)
        }

    def get_prediction_hash(self) -> str:
        return get_hashes(self.lock["stages"]["predict"], "outs")[_PREDICTIONS]

    def get_prediction_inputs(self) -> dict[str, object]:
        """Return what determines the predictions, apart from the machine that computes them."""
        return {
            name: [
                stage["cmd"],
                stage.get("params"),
                {
                    p: md5
                    for p, md5 in get_hashes(stage, "deps").items()
                    if not p.startswith(_MODELS)
                },
            ]
            for name, stage in self.lock["stages"].items()
            if name.startswith("train") or name in ("package", "predict")
        }


class Basis(Enum):
    """What the two sides differ in, and therefore which test applies."""

    # Code, params and data are equal, so only the machine made the predictions differ.
    SAME_INPUTS = auto()
    SAME_WEIGHTS = auto()
    ONE_TRAINING = auto()
    SEVERAL_SEEDS = auto()


class SplitComparison(NamedTuple):
    before: float
    after: float
    test: Difference | None
    dialogue_count: int


class Verdict:
    def __init__(self, before: Sequence[RunSummary], after: Sequence[RunSummary]) -> None:
        """Each side has one run for each seed."""
        self.sides = before, after
        first, second = before[0], after[0]
        # A run with `predict.dev_only` has no test scores.
        scored_splits = [s for s in HELD_OUT if first.has_scores(s) and second.has_scores(s)]
        self.headline_split = scored_splits[-1]
        self.comparable_splits = [
            split
            for split in scored_splits
            if first.get_comparison_key(split) == second.get_comparison_key(split)
        ]
        self.has_same_predictions = all(
            old.get_prediction_hash() == new.get_prediction_hash()
            for old, new in zip(before, after, strict=True)
        )
        if len(before) > 1:
            self.basis = Basis.SEVERAL_SEEDS
        elif (
            first.get_prediction_inputs() == second.get_prediction_inputs()
            and not self.has_same_predictions
        ):
            self.basis = Basis.SAME_INPUTS
        elif first.get_weight_hashes() == second.get_weight_hashes():
            self.basis = Basis.SAME_WEIGHTS
        else:
            self.basis = Basis.ONE_TRAINING

    def compare_split(self, split: str) -> SplitComparison:
        first, second = ([run.jga_ratios[split] for run in side] for side in self.sides)
        test = None
        if self.basis is Basis.SEVERAL_SEEDS:
            test = run_seed_test(first, second)
        elif self.basis is Basis.SAME_WEIGHTS:
            test = run_paired_test({"jga": first[0]}, {"jga": second[0]})["jga"]
        before, after = (fmean(map(compute_metric, side)) for side in (first, second))
        return SplitComparison(before, after, test, len(first[0]))
