"""The time of one `update`, beside that of the baselines, in one run and on the same threads.

Set OMP_NUM_THREADS to choose the threads. The two sides of each ratio take turns, so that a
change in the machine's load meets both.
"""

import argparse
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import mean, median
from typing import Any
from unittest.mock import patch

import numpy as np
import torch
from transformers import BertConfig, BertModel

import turnstate
from turnstate.artifacts.manifest import write_manifest
from turnstate.cli.main import main
from turnstate.cli.printing import print_table
from turnstate.dialogue import Exchange
from turnstate.dialogue.file import read_dialogues
from turnstate.dialogue.schema import Schema
from turnstate.io.json_files import read_json, write_json
from turnstate.pretrained import BASE_MODEL
from turnstate.text.batching import Batch
from turnstate.text.vocabulary import Vocabulary
from turnstate.trackers.base import Tracker
from turnstate.trackers.hidst.decoding import Classifier, SpanExtractor

Dialogues = Sequence[Sequence[Exchange]]
BASELINE_TOKENS = 200
BASE_MODEL_SCHEMA = {
    "name": {"description": "name of the restaurant"},
    "food": {"description": "cuisine"},
    "area": {"values": ["north", "south", "east", "west", "centre"]},
    "day": {"type": "date", "description": "day of the booking"},
    "time": {"type": "time", "description": "time of the booking"},
    "people": {"type": "number", "description": "number of guests"},
    "parking": {"type": "boolean", "description": "whether parking is needed"},
    "phone": {"type": "phone", "description": "contact number"},
}
OTHER_DOMAINS = (
    "airline bakery bank barber bicycle cinema clinic concert dentist ferry florist garage garden "
    "gym insurance laundry lawyer library loan movers nursery optician parcel pharmacy phone "
    "plumber printer rental school shoes spa stadium storage tailor tennis theatre tour tutor "
    "university vet visa weather wedding wine zoo"
)


def measure_milliseconds(function: Callable[[], object]) -> float:
    # On a busy machine, wall-clock medians favour the side that is too short to be preempted.
    clock = time.process_time if torch.get_num_threads() == 1 else time.perf_counter
    start_time = clock()
    function()
    return 1_000 * (clock() - start_time)


def time_updates(tracker: Tracker, dialogue: Sequence[Exchange]) -> list[float]:
    session = tracker.session()
    return [
        measure_milliseconds(partial(session.update, user, system)) for system, user in dialogue
    ]


def export_int8(model: Path, directory: Path) -> Tracker:
    main(["export", str(model), str(directory), "--precision=int8"])
    return turnstate.load(directory)


def replicate_domains(model: Path, directory: Path) -> Path:
    """Each domain nine times more, under other names. No weight belongs to a slot."""
    shutil.copytree(model, directory, copy_function=shutil.copyfile)
    schema, candidates = Schema.load(model / "schema.json"), read_json(model / "candidates.json")
    slots, spellings = list(schema.slots.values()), read_json(model / "spellings.json")
    for name, domain in zip(OTHER_DOMAINS.split(), list(schema.domains) * 9, strict=False):
        for slot in schema.domains[domain]:
            slots.append(replace(schema.slots[slot], name=f"{name}-{slot}", domain=name))
            candidates["lists"][slots[-1].name] = candidates["lists"].get(slot, [])
            spellings[slots[-1].name] = spellings.get(slot, {})
    Schema(slots).save(directory / "schema.json")
    write_json(directory / "candidates.json", candidates)
    write_json(directory / "spellings.json", spellings)
    write_manifest(directory, "onepass", 0)
    return directory


def time_beside_bert(trackers: dict[str, Tracker], dialogues: Dialogues) -> dict[str, float]:
    """Return each tracker's median time per turn and, as "bert", that of a BERT-base pass."""
    # Weights do not change the time, so none are fetched.
    bert = BertModel(BertConfig()).eval()  # type: ignore[no-untyped-call]
    ids = torch.randint(1_000, (1, BASELINE_TOKENS))
    times: dict[str, list[float]] = {name: [] for name in (*trackers, "bert")}
    for dialogue in dialogues:
        with torch.inference_mode():
            times["bert"].append(measure_milliseconds(partial(bert, ids)))
        for name, tracker in trackers.items():
            times[name] += time_updates(tracker, dialogue)
    return {name: median(samples) for name, samples in times.items()}


def measure_base_model(dialogues: Dialogues) -> list[object]:
    tracker = turnstate.load(BASE_MODEL, schema=BASE_MODEL_SCHEMA)
    medians = time_beside_bert({"base": tracker}, dialogues)
    label = f"BERT-base pass / base model, {len(tracker.slots)} slots"
    return format_row(label, medians["bert"], medians["base"])


def measure_onepass(
    model: Path, dialogues: Dialogues, work_directory: Path
) -> Iterator[list[object]]:
    export, wide_export = work_directory / "usual", work_directory / "wide"
    trackers = {
        "int8": export_int8(model, export),
        "trained": turnstate.load(model),
        "wide": turnstate.load(replicate_domains(export, wide_export)),
    }
    medians = time_beside_bert(trackers, dialogues)
    yield format_row("BERT-base pass / onepass in int8", medians["bert"], medians["int8"])
    yield format_row("BERT-base pass / onepass as trained", medians["bert"], medians["trained"])
    counts = len(trackers["wide"].slots), len(trackers["int8"].slots)
    yield format_row("onepass, {} slots / {}".format(*counts), medians["wide"], medians["int8"])

    # Both read the same text at the turn that is timed.
    turns = cycle(exchange for dialogue in dialogues for exchange in dialogue)
    late, early = [], []
    for _ in range(15):
        session = list(islice(turns, 200))
        late.append(time_updates(trackers["int8"], session)[-1])
        early.append(time_updates(trackers["int8"], session[-10:])[-1])
    yield format_row("onepass, 200th turn / 10th", median(late), median(early))


def measure_hidst(
    model: Path, dialogues: Dialogues, work_directory: Path
) -> Iterator[list[object]]:
    """The reference setup pads every input to 200 tokens, and runs one pass for each query."""
    pad, classify, answer = Vocabulary.pad_passages, Classifier.predict, SpanExtractor.predict

    def pad_to_baseline_length(vocabulary: Vocabulary, examples: Any) -> Batch:
        batch = pad(vocabulary, examples)
        extra = max(0, BASELINE_TOKENS - batch["ids"].shape[1])
        return batch | {
            k: np.pad(batch[k], ((0, 0), (0, extra))) for k in ("ids", "segments", "mask")
        }

    def classify_each_query(classifier: Classifier, windows: Any, queries: Any) -> Any:
        return [
            np.concatenate(
                [classify(classifier, [window], [[query]])[0] for query in window_queries]
            )
            for window, window_queries in zip(windows, queries, strict=True)
        ]

    def answer_each_question(spans: SpanExtractor, questions: Any) -> Any:
        return [answer(spans, [question])[0] for question in questions]

    tracker, int8_tracker = turnstate.load(model), export_int8(model, work_directory / "hidst")
    reference_times, torch_times, int8_times = [], [], []
    for dialogue in dialogues:
        torch_times += time_updates(tracker, dialogue)
        int8_times += time_updates(int8_tracker, dialogue)
        with (
            patch.object(Vocabulary, "pad_passages", pad_to_baseline_length),
            patch.object(Classifier, "predict", classify_each_query),
            patch.object(SpanExtractor, "predict", answer_each_question),
        ):
            reference_times += time_updates(tracker, dialogue)
    yield format_row(
        "Hi-DST, reference setup / in int8 (means)", mean(reference_times), mean(int8_times)
    )
    yield format_row(
        "Hi-DST, reference setup / in torch (means)", mean(reference_times), mean(torch_times)
    )


def format_row(measure: str, first: float, second: float) -> list[object]:
    return [measure, f"{first:.2f}", f"{second:.2f}", f"{first / second:.2f}"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dialogues", type=Path, help="a dialogue file")
    parser.add_argument("--onepass", type=Path, help="a trained model directory")
    parser.add_argument("--hidst", type=Path, help="a trained model directory")
    parser.add_argument("--base", action="store_true", help="time the base model")
    parser.add_argument("--count", type=int, default=40, help="dialogues to time")
    options = parser.parse_args()
    file_dialogues = islice(read_dialogues(options.dialogues, gold=False), options.count)
    dialogues = [[turn.exchange for turn in dialogue.turns] for dialogue in file_dialogues]
    rows: list[list[object]] = [[f"on {torch.get_num_threads()} threads", "ms", "ms", "ratio"]]
    with tempfile.TemporaryDirectory() as name:
        if options.onepass:
            rows += measure_onepass(options.onepass, dialogues, Path(name))
        if options.base:
            rows.append(measure_base_model(dialogues))
        if options.hidst:
            rows += measure_hidst(
                options.hidst, dialogues[: max(1, options.count // 4)], Path(name)
            )
    print_table(rows)
