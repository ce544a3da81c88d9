"""K-fold cross-validation of the workspace's pipeline, for a corpus too small for one split."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from dvc.utils.serialize import modify_yaml
from sklearn.model_selection import KFold

from turnstate.corpora.corpus import read_corpus
from turnstate.corpora.discovery import classify_files
from turnstate.dialogue import Dialogue, find_duplicate_ids, fold
from turnstate.dialogue.file import write_dialogues
from turnstate.errors import InputError
from turnstate.io.cpus import count_available_cpus
from turnstate.io.json_files import read_json
from turnstate.readers.files import Files, list_files
from turnstate.schemas.description import DESCRIPTION_FILE, CorpusDescription, read_description
from turnstate.scoring.bootstrap import compute_intervals
from turnstate.scoring.metrics import Tallies, compute_metric
from turnstate.study.archives import ArchiveBuilder
from turnstate.study.overrides import DEV_ONLY_KEY, FlatParams
from turnstate.study.project_copy import (
    LOG_DIRECTORY,
    LocalProject,
    ReportProgress,
    extract_project,
)
from turnstate.study.records import STATISTICS_FILE

# Of the dialogues outside a fold's test split, as in a corpus's automatic split.
_DEV_FRACTION = 0.1
_FOLD_DIRECTORY = "crossvalidation"


def cross_validate(
    overrides: FlatParams, fold_count: int, report_progress: ReportProgress
) -> dict[str, Any]:
    """Return each metric over all dialogues, each predicted by a model that never saw it."""
    project = LocalProject.find()
    # Each fold's held-out dialogues are its test split.
    overrides = overrides | {DEV_ONLY_KEY: False}
    with TemporaryDirectory() as directory:
        builder = ArchiveBuilder(project.root, None, Path(directory))
        archive = builder.build(overrides)
    params = builder.params | overrides
    tallies: Tallies = {}
    fold_summaries = []
    with extract_project(archive, count_available_cpus(), project) as copy:

        def run_pipeline(label: str, *targets: str) -> None:
            name = f"crossvalidate-{label.replace(' ', '-')}"
            log_path = project.root / LOG_DIRECTORY / f"{name}.log"
            try:
                copy.run_pipeline(
                    overrides, log_path, lambda s: report_progress(f"{label}: {s}"), *targets
                )
            except InputError as error:
                raise InputError(f"{label} failed (log: {log_path}): {error}") from None

        run_pipeline("setup", "download")
        corpus_directory = copy.root / "corpora" / str(params["data.corpus"])
        files = list_files(corpus_directory) | list_files(copy.root / "data/raw")
        description = read_description(corpus_directory)
        dialogues = _read_all_dialogues(description, files)
        schema_paths = classify_files(description, files).schemas
        schema_names = [name for name, path in files.items() if path in schema_paths]
        for number, splits in enumerate(split_folds(dialogues, fold_count, params["data.seed"]), 1):
            _replace_splits(corpus_directory, splits, schema_names)
            run_pipeline(f"fold {number}")
            fold_tallies = read_json(copy.root / STATISTICS_FILE)["test"]
            for metric, ratios in fold_tallies.items():
                tallies.setdefault(metric, []).extend(ratios)
            jga = compute_metric(fold_tallies["jga"])
            fold_summaries.append({"dialogues": len(fold_tallies["jga"]), "jga": jga})
    # A fold without gold requests has no request_f1.
    tallies = {
        name: ratios for name, ratios in tallies.items() if len(ratios) == len(tallies["jga"])
    }
    return {name: compute_metric(ratios) for name, ratios in tallies.items()} | {
        "turns": int(sum(turn_count for _, turn_count in tallies["jga"])),
        "dialogues": len(tallies["jga"]),
        "intervals": compute_intervals(tallies),
        "match": params["metrics.match"],
        "folds": fold_summaries,
    }


def split_folds(
    dialogues: Sequence[Dialogue], fold_count: int, seed: int
) -> Iterator[dict[str, list[Dialogue]]]:
    """Yield train, dev and test for each fold. Dialogues with equal text stay in one split."""
    groups_by_text: dict[str, list[Dialogue]] = {}
    for dialogue in sorted(dialogues, key=lambda dialogue: dialogue.id):
        text = fold(" ".join(text for turn in dialogue.turns for text in turn.exchange))
        groups_by_text.setdefault(text, []).append(dialogue)
    # Unchecked draft labels are never scored, so they join the train split of every fold.
    groups, drafts = [], []
    for group in groups_by_text.values():
        if checked := [dialogue for dialogue in group if dialogue.is_checked is not False]:
            groups.append(checked)
        else:
            drafts += group
    # Four distinct dialogues leave at least one each for train and dev, even with two folds.
    if fold_count < 2 or len(groups) < max(4, fold_count):
        raise InputError(
            f"--folds should be from 2 to the number of distinct dialogues, which must be at least "
            f"4; got {fold_count} folds of {len(groups)} dialogues"
        )
    rng = np.random.default_rng(seed)
    for rest, test in KFold(fold_count, shuffle=True, random_state=seed).split(groups):
        dev, train = np.split(rng.permutation(rest), [max(1, round(_DEV_FRACTION * len(rest)))])
        splits = {
            split: [dialogue for index in sorted(indices) for dialogue in groups[index]]
            for split, indices in {"train": train, "dev": dev, "test": test}.items()
        }
        yield splits | {"train": splits["train"] + drafts}


def _read_all_dialogues(description: CorpusDescription, files: Files) -> list[Dialogue]:
    splits = read_corpus(description, files).splits
    # Files of different splits may each number their dialogues from 1.
    repeated_ids = find_duplicate_ids([d for dialogues in splits.values() for d in dialogues])
    return [
        replace(dialogue, id=f"{dialogue.id}-{split}") if repeated_ids else dialogue
        for split, dialogues in splits.items()
        for dialogue in dialogues
        if dialogue.turns
    ]


def _replace_splits(
    corpus_directory: Path, splits: dict[str, list[Dialogue]], schema_names: list[str]
) -> None:
    """Point the copy's description at one fold. Its slots and schema files stay as they are."""
    names = {split: f"{_FOLD_DIRECTORY}/{split}.jsonl" for split in splits}
    for split, dialogues in splits.items():
        relabelled = [replace(dialogue, split=split) for dialogue in dialogues]
        write_dialogues(corpus_directory / names[split], relabelled)
    with modify_yaml(corpus_directory / DESCRIPTION_FILE) as description:
        description.update(layout="own", files=[], id_lists={}, schemas=schema_names)
        description["splits"] = {split: [name] for split, name in names.items()}
