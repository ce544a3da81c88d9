"""Tabulate the scores by class, and the loss curves. None of them depends on `metrics.match`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from turnstate.dialogue.trace import CHANGE
from turnstate.errors import exit_on_error
from turnstate.io.json_files import read_json
from turnstate.params import COMPONENT_STAGES, SINGLE_STAGE, read_params
from turnstate.report.plots import write_plot_table
from turnstate.scoring import classification
from turnstate.scoring.breakdowns import Row
from turnstate.scoring.comparison import compare_turns
from turnstate.scoring.match import Matcher
from turnstate.scoring.normalized import read_context, read_split_pairs

DATA, METRICS = Path("data"), Path("metrics")


def main() -> None:
    scores = {CHANGE: {split: count_operations(split) for split in read_params().predict.splits}}
    scores |= read_json(DATA / "component_scores.json")
    class_rows = [
        {"split": split, "component": component, **row}
        for component, scores_by_split in scores.items()
        for split, split_scores in scores_by_split.items()
        for row in list_class_rows(split_scores)
    ]
    write_plot_table(METRICS / "components.csv", class_rows)
    # Slot actions are finer than operations.
    dev_scores = scores.get("slot_action", {}).get("dev") or scores[CHANGE]["dev"]
    write_plot_table(METRICS / "confusion.csv", list_confusion_rows(**dev_scores))
    loss_rows = [
        {"component": component, **point}
        for component in (*COMPONENT_STAGES, SINGLE_STAGE)
        for point in read_json(DATA / f"reports/{component}.json").get("curve", ())
    ]
    write_plot_table(METRICS / "loss.csv", loss_rows, ("step", "dev_loss"))


def count_operations(split: str) -> dict[str, Any]:
    comparisons = compare_turns(read_split_pairs(DATA, split), Matcher("exact", {}))
    slots = read_context(DATA / f"normalized/{split}.jsonl").benchmark.schema_slots
    confusion = classification.compute_confusion(comparisons, len(slots))
    return {"classes": classification.OPERATIONS, "confusion": confusion}


def list_class_rows(scores: dict[str, Any]) -> list[Row]:
    if "confusion" in scores:
        return classification.score_by_class(scores["classes"], scores["confusion"])
    return [{"class": "all"} | scores]


def list_confusion_rows(classes: Sequence[str], confusion: list[list[int]]) -> list[Row]:
    matrix = pd.DataFrame(confusion, list(classes), list(classes))
    matrix = matrix.rename_axis(index="actual", columns="predicted")
    shares = matrix.div(matrix.sum(axis=1).clip(lower=1), axis=0)
    cells: Any = pd.DataFrame({"count": matrix.stack(), "share": shares.stack()})
    return list(cells.reset_index().to_dict("records"))


if __name__ == "__main__":
    with exit_on_error():
        main()
