"""A finished experiment as a row of results/runs.csv, with the files that the row names."""

import csv
import gzip
import hashlib
import json
import shlex
from pathlib import Path
from typing import Any, NamedTuple

from turnstate.dialogue.granularity import resolve_granularities
from turnstate.installation import FINGERPRINT_FILE
from turnstate.io.json_files import format_json_line
from turnstate.io.spreadsheet import escape_formula
from turnstate.study.experiment import Experiment
from turnstate.study.overrides import (
    flatten_params,
    format_overrides,
    format_value,
    require_test_split,
    select_effective_params,
)
from turnstate.trackers.encoder_links import ENCODER_LINKS

RESULTS = Path("results")
STATISTICS_FILE = "data/statistics.json"
_HASH_LENGTH = 10

Row = dict[str, str]


class RunRecord(NamedTuple):
    row: Row
    # Gzipped content, by path in the project.
    files: dict[str, bytes]


def build_run_record(experiment: Experiment) -> RunRecord:
    params = experiment.params
    require_test_split(flatten_params(params))
    prefix = RESULTS / "predictions" / str(params["data"]["corpus"]) / f"{params['tracker']}-"
    contents = {"predictions": (prefix.as_posix(), _read_test_states(experiment), "jsonl")}
    if experiment.has_file(STATISTICS_FILE):
        contents["statistics"] = (
            f"{RESULTS}/statistics/",
            experiment.read(STATISTICS_FILE),
            "json",
        )
    cells, files = _build_cells(experiment), {}
    for column, (path_prefix, content, suffix) in contents.items():
        checksum = hashlib.sha256(content).hexdigest()[:_HASH_LENGTH]
        cells[column] = f"{path_prefix}{checksum}.{suffix}.gz"
        files[cells[column]] = gzip.compress(content, mtime=0)
    if experiment.name:
        cells["experiment"] = experiment.name
    return RunRecord({key: escape_formula(str(cell)) for key, cell in cells.items()}, files)


def _read_test_states(experiment: Experiment) -> bytes:
    lines = experiment.read("data/predictions/test.jsonl").splitlines()
    dialogues = list(map(json.loads, lines))
    for turn in (turn for dialogue in dialogues for turn in dialogue["turns"]):
        turn.pop("trace", None)
    return "".join(map(format_json_line, dialogues)).encode()


def _format_input_hashes(experiment: Experiment) -> str:
    """Identify the inputs that git may lack."""
    train = experiment.params["train"]
    prefixes = ("corpora/", "data/raw", ENCODER_LINKS.as_posix(), FINGERPRINT_FILE)
    hashes = {
        entry["path"]: entry.get("md5", "")
        for stage in experiment.lock["stages"].values()
        for entry in stage.get("deps", ())
        # An empty file stands for a hub encoder, which its revision identifies.
        if entry.get("size")
    }
    return shlex.join(
        f"{path}={md5[:_HASH_LENGTH]}"
        for path, md5 in sorted(hashes.items())
        if path.startswith(prefixes) or path in (train.get("init"), train.get("word_vectors"))
    )


def _build_cells(experiment: Experiment) -> dict[str, Any]:
    params, reports = experiment.params, experiment.read_training_reports()
    model_granularity = experiment.read_json("models/tracker/tracker.json")["granularity"]
    trained = resolve_granularities(params["train"]["granularity"], model_granularity)
    predicted = params["predict"]["granularity"]
    dev, test = (experiment.read_json(f"metrics/{split}.json") for split in ("dev", "test"))
    jga_by_rule = {
        row["match"]: row["value"]
        for row in csv.DictReader(experiment.read("metrics/scores.csv").decode().splitlines())
        if (row["split"], row["metric"]) == ("test", "jga")
    }
    encoders = {report["encoder"] for report in reports if "encoder" in report}
    return {
        "corpus": params["data"]["corpus"],
        "tracker": params["tracker"],
        "encoder": " ".join(sorted(encoders)),
        "granularity": format_value(trained if trained[1:] else trained[0]),
        "inference_granularity": model_granularity if predicted is None else predicted,
        "fraction": params["data"]["fraction"],
        "seed": params["train"]["seed"],
        "overrides": shlex.join(format_overrides(experiment.get_overrides())),
        "match": params["metrics"]["match"],
        "dev_jga": round(dev["jga"], 6),
        "test_jga": round(test["jga"], 6),
        "test_jga_low": test["jga_low"],
        "test_jga_high": test["jga_high"],
        "test_slot_accuracy": round(test["slot_accuracy"], 6),
        "test_jga_variants": jga_by_rule["variants"],
        "test_jga_lenient": jga_by_rule["lenient"],
        "test_calibration_error": test.get("calibration_error", ""),
        "train_seconds": sum(report["seconds"] for report in reports),
        "hardware": "; ".join(sorted({report["hardware"] for report in reports})),
        "commit": experiment.commit,
        "signature": test["signature"],
        "predictions": "",
        "dev_signature": dev["signature"],
        "inputs": _format_input_hashes(experiment),
        "params": format_value(select_effective_params(flatten_params(params))),
    }
