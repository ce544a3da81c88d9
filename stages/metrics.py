"""Score the predictions, as small files for git and as an HTML report."""

from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np

from turnstate.errors import exit_on_error
from turnstate.io.json_files import write_json, write_records, write_text
from turnstate.params import read_params
from turnstate.report.page import render_page
from turnstate.report.plots import DECIMALS, write_plot_table
from turnstate.scoring import breakdowns, changes
from turnstate.scoring.bootstrap import describe_small_split
from turnstate.scoring.match import RULES, Matcher
from turnstate.scoring.metrics import Tallies
from turnstate.scoring.normalized import read_context, read_split_pairs
from turnstate.scoring.score import Score
from turnstate.scoring.traces import read_traces

DATA, METRICS = Path("data"), Path("metrics")
# Each table, and the columns that its plot needs even when it has no rows.
TABLE_COLUMNS = {
    "scores": (),
    "by_turn": (),
    "by_dialogue": (),
    "by_domain": ("domain", "jga"),
    "by_slot": ("slot", "f1"),
    "by_novelty": ("values", "recall"),
    "calibration": ("confidence", "accuracy"),
}

Tables = dict[str, list[dict[str, Any]]]


def main() -> None:
    params = read_params()
    splits = params.predict.splits
    tables: Tables = defaultdict(list)
    statistics = {
        split: score_split(split, params.metrics.match, tables, writes_report=split == splits[-1])
        for split in splits
    }
    write_records(DATA / "statistics.json", [statistics])
    for name, columns in TABLE_COLUMNS.items():
        write_plot_table(METRICS / f"{name}.csv", tables[name], columns)
    if params.predict.dev_only:
        write_json(METRICS / "test.json", {"skipped": "predict.dev_only"})
        print("test: skipped, because predict.dev_only is true")


def score_split(split: str, rule: str, tables: Tables, writes_report: bool) -> Tallies:
    """Add the split's rows to `tables`, and return its per-dialogue counts under `rule`."""
    pairs = read_split_pairs(DATA, split)
    context = read_context(DATA / f"normalized/{split}.jsonl")
    scores = {m: Score(pairs, Matcher(m, context.variants), context.benchmark) for m in RULES}
    summaries = {match: score.summary() for match, score in scores.items()}
    for match, summary in summaries.items():
        for metric, (low, high) in summary["intervals"].items():
            row = {"metric": metric, "value": summary[metric], "low": low, "high": high}
            tables["scores"].append({"split": split, "match": match, **row})

    comparisons = scores[rule].comparisons
    traces = read_traces(DATA / f"predictions/{split}.jsonl", pairs)
    calibration = changes.compute_calibration(comparisons, traces)
    jga_by_domain_novelty = context.compute_jga_by_domain_novelty(pairs, comparisons)
    write_headline(split, summaries[rule], calibration, jga_by_domain_novelty)
    split_tables = context.compute_breakdowns(comparisons) | {
        "calibration": calibration,
        "by_dialogue": breakdowns.score_by_dialogue(comparisons),
    }
    for name, rows in split_tables.items():
        tables[name].extend({"split": split, **row} for row in rows)
    if writes_report:
        write_text(DATA / "report.html", render_page(scores[rule], pairs, traces, context))
    return {
        name: np.round(ratios, DECIMALS).tolist() for name, ratios in scores[rule].tallies.items()
    }


def write_headline(
    split: str, summary: dict[str, Any], calibration: list[Any], extra_metrics: dict[str, float]
) -> None:
    low, high = summary["intervals"]["jga"]
    headline = {
        "jga": summary["jga"],
        "slot_accuracy": summary["slot_accuracy"],
        "turns": summary["turns"],
        "jga_low": round(low, 4),
        "jga_high": round(high, 4),
        "empty_jga": round(summary["empty_baseline"]["jga"], 4),
        "signature": summary["signature"],
    }
    if calibration:
        headline["calibration_error"] = round(changes.compute_calibration_error(calibration), 4)
    write_json(METRICS / f"{split}.json", headline | extra_metrics)
    print(f"{split}: JGA {summary['jga']:.4f} ({low:.4f} to {high:.4f})  {summary['signature']}")
    if warning := describe_small_split(summary["dialogues"]):
        print(f"note: {split}: {warning}")


if __name__ == "__main__":
    with exit_on_error():
        main()
