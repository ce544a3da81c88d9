"""Scoring each component in isolation, as the paper's Tables 4 and 5 do."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sklearn.metrics import confusion_matrix

from turnstate.io.json_files import read_records
from turnstate.trackers.hidst.decoding import Classifier, SpanExtractor
from turnstate.trackers.hidst.engines import load_predictors
from turnstate.trackers.hidst.model.classes import CLASSES, COMPONENTS, get_examples_path
from turnstate.trackers.hidst.model.spans import Question
from turnstate.values.words import get_value_key

Records = Sequence[dict[str, Any]]


def evaluate(
    model_directory: Path, labels_directory: Path, splits: Sequence[str]
) -> dict[str, dict[str, Any]]:
    classifiers, span_extractor = load_predictors(model_directory)
    scores: dict[str, dict[str, Any]] = {component: {} for component in COMPONENTS}
    for component in COMPONENTS:
        for split in splits:
            records = list(read_records(get_examples_path(labels_directory, component, split)))
            if records and component in classifiers:
                scores[component][split] = score_classes(component, classifiers[component], records)
            elif records and component not in CLASSES and span_extractor:
                scores[component][split] = score_spans(span_extractor, records)
    return scores


def score_classes(component: str, classifier: Classifier, records: Records) -> dict[str, Any]:
    """If several classes are correct, the predicted one counts as the gold class."""
    labels = [record["labels"] for record in records]
    outputs = classifier.predict([record["texts"] for record in records], list(map(list, labels)))
    predicted = [int(index) for output in outputs for index in output.argmax(axis=1)]
    accepted = [classes for by_query in labels for classes in by_query.values()]
    gold = [
        index if index in classes else classes[0]
        for index, classes in zip(predicted, accepted, strict=True)
    ]
    names = [member.name for member in CLASSES[component]]
    confusion = confusion_matrix(gold, predicted, labels=range(len(names)))
    return {"classes": names, "confusion": confusion.tolist()}


def score_spans(span_extractor: SpanExtractor, records: Records) -> dict[str, Any]:
    questions = [Question(record["question"], record["texts"]) for record in records]
    correct_count = 0
    for record, answers in zip(records, span_extractor.predict(questions), strict=True):
        gold = [record["texts"][index][start:end] for index, start, end in record["answers"]]
        correct_count += get_value_key(answers[0].text) in map(get_value_key, gold or [""])
    return {"accuracy": correct_count / len(records), "support": len(records)}
