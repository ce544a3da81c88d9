"""Writing the examples of each component, and a report of what the actions can express."""

import random
from contextlib import ExitStack
from pathlib import Path

from turnstate.dialogue import SPLITS, Dialogue
from turnstate.dialogue.file import read_dialogues
from turnstate.dialogue.schema import Schema
from turnstate.io.json_files import format_json_line, read_json, write_json
from turnstate.trackers.hidst.labels.coverage import Coverage
from turnstate.trackers.hidst.labels.examples import build_examples, count_slot_repeats
from turnstate.trackers.hidst.labels.labelling import Labeller
from turnstate.trackers.hidst.model.classes import COMPONENTS, get_examples_path
from turnstate.trackers.hidst.updating import StateUpdater
from turnstate.values.spelling import Speller
from turnstate.values.variants import VariantMap


def write_labels(normalized: Path, labels_directory: Path, granularities: list[int]) -> None:
    splits = {split: list(read_dialogues(normalized / f"{split}.jsonl")) for split in SPLITS}
    schema = Schema.load(normalized / "schema.json").filter_to_training_domains(splits["train"])
    labeller = Labeller(
        schema, VariantMap(read_json(normalized / "variants.json")), splits["train"]
    )
    labeller.references.save(labels_directory / "references.json")
    updater = StateUpdater(
        schema, Speller(read_json(normalized / "spellings.json")), labeller.references
    )
    report = {}
    for split, dialogues in splits.items():
        # Dev and test are labelled as they will be predicted, at the first granularity only.
        split_granularities = granularities if split == "train" else granularities[:1]
        paths = {name: get_examples_path(labels_directory, name, split) for name in COMPONENTS}
        coverage = _write_split(
            paths, dialogues, split_granularities, labeller, updater, is_train=split == "train"
        )
        report[split] = counts = coverage.build_report()
        print(
            f"{split}: {counts['changes']:,} changes, {counts['unexplained_changes']:,} that no "
            f"action explains; perfect models would reach JGA {counts['perfect_models_jga']:.4f}"
        )
    write_json(labels_directory / "report.json", report)


def _write_split(
    paths: dict[str, Path],
    dialogues: list[Dialogue],
    granularities: list[int],
    labeller: Labeller,
    updater: StateUpdater,
    is_train: bool,
) -> Coverage:
    coverage = Coverage(updater)
    rng = random.Random(0)
    with ExitStack() as stack:
        files = {}
        for component, path in paths.items():
            path.parent.mkdir(exist_ok=True)
            files[component] = stack.enter_context(path.open("w", encoding="utf-8", newline="\n"))
        for dialogue in dialogues:
            windows = list(labeller.label_windows(dialogue, granularities))
            for window in windows:
                slot_repeats = count_slot_repeats(window, updater) if is_train else 1
                for component, example in build_examples(window, updater.schema, rng):
                    count = slot_repeats if component.startswith("slot_") else 1
                    files[component].write(format_json_line(example) * count)
                    coverage.add_example(component, example)
            coverage.add_dialogue(dialogue, [window for window in windows if window.is_primary])
    return coverage
