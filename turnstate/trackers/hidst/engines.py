"""The components of a model directory, in torch or in ONNX Runtime."""

from pathlib import Path

from turnstate.artifacts.manifest import is_export
from turnstate.dialogue.schema import Schema
from turnstate.errors import InputError
from turnstate.io.json_files import read_json
from turnstate.nn import CONFIG_FILE
from turnstate.text.batching import LogitFunction
from turnstate.text.vocabulary import Vocabulary
from turnstate.trackers.hidst.decoding import Classifier, SpanExtractor
from turnstate.trackers.hidst.model.classes import CLASSES, COMPONENTS
from turnstate.trackers.hidst.model.classifier import ClassifierEncoder
from turnstate.trackers.hidst.model.spans import SpanEncoder

GRAPH_FILE = "network.onnx"


def load_predictors(
    model_directory: Path, schema: Schema | None = None
) -> tuple[dict[str, Classifier], SpanExtractor | None]:
    """A component whose training labels were constant has no model and is omitted."""
    classifiers: dict[str, Classifier] = {}
    span_extractor = None
    exported = is_export(model_directory)
    if exported and schema:
        raise InputError("an exported hidst cannot take a new schema; load the trained directory")
    for component in COMPONENTS:
        directory = model_directory / component
        config = read_json(directory / CONFIG_FILE)
        if config["encoder"] is None:
            continue
        queries, run = _load_graph(directory) if exported else _load_weights(directory, schema)
        vocabulary = Vocabulary.load(directory)
        if component in CLASSES:
            encoder = ClassifierEncoder(vocabulary, queries, config.get("context_turns"))
            classifiers[component] = Classifier(encoder, run, not exported)
        else:
            span_extractor = SpanExtractor(SpanEncoder(vocabulary), run, not exported)
    return classifiers, span_extractor


def predicts_window_changes(model_directory: Path) -> bool:
    """Release 0.1 trained on the changes of a whole window, not on those of its last turn."""
    return read_json(model_directory / "slot_action" / CONFIG_FILE).get("context_turns") is None


# Each runtime is imported only if it is used: an export is served without torch.
def _load_graph(directory: Path) -> tuple[list[str], LogitFunction]:
    from turnstate.artifacts.onnx_runtime import OnnxGraph

    graph = OnnxGraph(directory / GRAPH_FILE)
    return read_json(directory / CONFIG_FILE)["queries"], lambda batch: graph(batch)["logits"]


def _load_weights(directory: Path, schema: Schema | None) -> tuple[list[str], LogitFunction]:
    from turnstate.artifacts.onnx_layers import compile_layers
    from turnstate.nn.storage import wrap_for_inference
    from turnstate.trackers.hidst.model.components import load_component

    network, _, queries, *_ = load_component(directory.name, directory, schema)
    run = wrap_for_inference(
        network, lambda batch: {"logits": network.compute_logits(batch).float()}
    )
    compile_layers(network.encoder)
    return queries, lambda batch: run(batch)["logits"]
