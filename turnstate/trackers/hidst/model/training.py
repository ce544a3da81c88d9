"""Training one of Hi-DST's components."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from turnstate.errors import InputError
from turnstate.io.json_files import read_records
from turnstate.text.batching import Batch
from turnstate.text.vocabulary import count_tokens
from turnstate.trackers.hidst.model.classes import CLASSES
from turnstate.trackers.hidst.model.classifier import ClassifierEncoder, build_class_targets
from turnstate.trackers.hidst.model.components import (
    Component,
    create_component,
    is_stored,
    load_component,
    save_component,
)
from turnstate.trackers.hidst.model.spans import Question, SpanEncoder, build_span_targets
from turnstate.training.batching import Examples
from turnstate.training.job import Job

Records = Sequence[dict[str, Any]]


def train(job: Job) -> Callable[[Path], None]:
    assert job.labels_directory
    train_records, dev_records = (
        list(read_records(job.labels_directory / f"{split}.jsonl")) for split in ("train", "dev")
    )
    if not is_trainable(job.name, train_records):
        if job.name == "slot_action":
            raise InputError(
                "no slot change is supported by the training text; see `turnstate check`"
            )
        print(f"{job.name}: the labels of this corpus are constant, so no model is trained")
        return partial(save_component, None)

    context_turns = max((len(record["texts"]) - 1) // 2 for record in train_records)
    initial_directory = job.initial_model and job.initial_model / job.name
    if initial_directory and is_stored(initial_directory):
        component = load_component(job.name, initial_directory, job.schema(), job.word_vectors)
        if job.params.max_steps != 0:
            component = component._replace(context_turns=context_turns)
        examples = build_examples(job.name, component, train_records)
    elif job.params.max_steps == 0:
        raise InputError(
            f"train.{job.name}.max_steps=0, but {job.initial_model} has no {job.name} model; set "
            "max_steps to at least 1"
        )
    else:
        component = create_component(job.name, job.encoder, job.schema(), job.word_vectors)
        component = component._replace(context_turns=context_turns)
        examples = build_examples(job.name, component, train_records)
        component.vocabulary.limit_window(max(examples.lengths))
        job.report["encoder"] = job.encoder
    # A very small dev split may have no example for this component.
    dev = build_examples(job.name, component, dev_records) if dev_records else examples
    examples.has_loss_per_example = True
    job.fit(component.network, examples, dev)
    return partial(save_component, component)


def is_trainable(name: str, records: Records) -> bool:
    if name not in CLASSES:
        return bool(records)
    return len({classes[0] for record in records for classes in record["labels"].values()}) > 1


def build_examples(name: str, component: Component, records: Records) -> Examples:
    if name in CLASSES:
        return _build_classifier_examples(component, records, len(CLASSES[name]))
    return _build_span_examples(component, records)


def _build_classifier_examples(
    component: Component, records: Records, class_count: int
) -> Examples:
    encoder = ClassifierEncoder(component.vocabulary, component.queries, component.context_turns)
    passages = encoder.encode([record["texts"] for record in records])

    def collate(indices: list[int]) -> Batch:
        labels = [records[index]["labels"] for index in indices]
        inputs = encoder.collate([passages[index] for index in indices], list(map(list, labels)))
        classes = [list(by_query.values()) for by_query in labels]
        return {**inputs, "targets": build_class_targets(classes, class_count)}

    return Examples(list(map(count_tokens, passages)), collate)


def _build_span_examples(component: Component, records: Records) -> Examples:
    encoder = SpanEncoder(component.vocabulary)
    encoded = encoder.encode([Question(record["question"], record["texts"]) for record in records])

    def collate(indices: list[int]) -> Batch:
        selected = [encoded[index] for index in indices]
        targets = build_span_targets(selected, [records[index]["answers"] for index in indices])
        return encoder.collate(selected) | targets

    return Examples([count_tokens(example.passages) for example in encoded], collate)
