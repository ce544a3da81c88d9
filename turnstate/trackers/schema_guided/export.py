"""schema_guided for ONNX Runtime: one graph, of which the schema is an input."""

from pathlib import Path

import onnx
from onnxscript import optimizer

from turnstate.artifacts.onnx_export import trace_function, write_precisions
from turnstate.dialogue import Exchange
from turnstate.dialogue.schema import Slot
from turnstate.io.json_files import write_json
from turnstate.nn import INITIALIZERS_FILE
from turnstate.nn.storage import wrap_for_inference
from turnstate.trackers.schema_guided.engine import Engine
from turnstate.trackers.schema_guided.model import GRAPH_FILE, PAST
from turnstate.trackers.schema_guided.model.features import TOKEN_ARRAYS
from turnstate.trackers.schema_guided.model.network import Network
from turnstate.trackers.schema_guided.model.storage import load_network

_AXES = {
    **{name: {1: "tokens"} for name in TOKEN_ARRAYS},
    **{name: {1: "header_tokens"} for name in ("schema_groups", "schema_positions")},
    **{name: {1: "slots"} for name in ("markers", "span_types")},
    "options": {1: "options"},
}


def export(model_directory: Path, fp32_directory: Path, int8_directory: Path) -> None:
    network = load_network(model_directory)
    engine = Engine(model_directory, wrap_for_inference(network, network.predict), True)
    slots = [Slot(name, "", name) for name in "abc"]
    example = engine.build_batch(list(engine.builder.build(slots, {}, [Exchange("a b", "d e f")])))
    # Only training reads these.
    del example["schema_ids"], example["schema_features"]
    axes = _AXES | {name: {1: "header_tokens"} for name in example if name.startswith(PAST)}
    graph = trace_function(network.cpu().requires_grad_(False), network.predict, example, axes)
    # This second pass folds the transposes of weights that are used twice, so they are quantized.
    graph = optimizer.optimize(graph)
    paths = fp32_directory / GRAPH_FILE, int8_directory / GRAPH_FILE
    write_precisions(graph, paths, embeds_words=True)
    initializers = _match_initializers(network, graph)
    for directory in (fp32_directory, int8_directory):
        write_json(directory / INITIALIZERS_FILE, initializers)


def _match_initializers(network: Network, graph: onnx.ModelProto) -> dict[str, tuple[str, bool]]:
    """The exporter renames and transposes weights, so they are identified by their content."""
    names = {}
    for tensor in graph.graph.initializer:
        array = onnx.numpy_helper.to_array(tensor)
        names[array.T.shape, array.T.tobytes()] = tensor.name, True
        names[array.shape, array.tobytes()] = tensor.name, False
    arrays = {key: tensor.numpy() for key, tensor in network.state_dict().items()}
    return {key: names[array.shape, array.tobytes()] for key, array in arrays.items()}
