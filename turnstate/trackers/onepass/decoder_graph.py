"""`Network.decide` as an ONNX graph for one dialogue.

Tracing takes about 20 seconds, so it is done once, with the weights as inputs, and the result is
stored beside this file. After a change to the decoder, regenerate it:

    python -m turnstate.trackers.onepass.decoder_graph
"""

from pathlib import Path

import numpy as np
import onnx
import torch

from turnstate.nn.encoders import Tensors, build_encoder
from turnstate.text.batching import Batch
from turnstate.trackers.onepass.model.cues import Cue
from turnstate.trackers.onepass.model.network import Network

_TEMPLATE_PATH = Path(__file__).with_name("decoder_template.onnx")
# The inputs that have no dialogue axis in `Network.decide`.
_SCHEMA_INPUTS = ("names", "domains", "candidates", "is_listed")
# Each dynamic axis has its own length in the traced example, by which it is recognized.
_SLOTS, _TOKENS, _CANDIDATES, _WORD_SIZE = 9, 50, 6, 40
# The axis of a weight that depends on the size of the encoder's word vectors.
_WORD_SIZE_AXES = {"name.weight": 1, "value.weight": 1, "head.weight": 0, "head.bias": 0}


def build_decoder_graph(network: Network) -> onnx.ModelProto:
    """Return the template with the weights of `network` as initializers."""
    model = onnx.load(_TEMPLATE_PATH)
    graph, weights = model.graph, _get_decoder_weights(network)
    for graph_input in [item for item in graph.input if item.name in weights]:
        graph.input.remove(graph_input)
    # The quantizer skips a product unless its right operand is an initializer.
    for node in [n for n in graph.node if n.op_type == "Transpose" and n.input[0] in weights]:
        weights[node.output[0]] = weights[node.input[0]].transpose(node.attribute[0].ints)
        graph.node.remove(node)
    used_names = {name for node in graph.node for name in node.input}
    graph.initializer.extend(
        onnx.numpy_helper.from_array(array, name)
        for name, array in weights.items()
        if name in used_names
    )
    return model


def _get_decoder_weights(network: Network) -> Batch:
    return {
        name: tensor.numpy()
        for name, tensor in network.state_dict().items()
        if not name.startswith(("encoder.", "keep."))
    }


def _trace_template() -> onnx.ModelProto:
    # The quantizer's modules are slow to import, and loading a model does not need them.
    from turnstate.artifacts.onnx_export import trace_function

    config = {"model_type": "bert", "hidden_size": _WORD_SIZE, "num_attention_heads": 1}
    network = Network(build_encoder(config)).eval()
    network.forward = network.decide
    inputs, weights = _build_example_inputs(network), _get_decoder_weights(network)

    def decide(batch: Tensors) -> Tensors:
        stacked = {n: batch[n] if n in _SCHEMA_INPUTS else batch[n][None] for n in inputs}
        outputs = torch.func.functional_call(network, {n: batch[n] for n in weights}, (stacked,))
        return {name: tensor[0] for name, tensor in outputs.items()}

    dynamic = torch.export.Dim.DYNAMIC
    dynamic_sizes = _SLOTS, _TOKENS, _CANDIDATES, _WORD_SIZE, 2 * _WORD_SIZE
    axes = {name: {axis: dynamic} for name, axis in _WORD_SIZE_AXES.items()} | {
        name: {axis: dynamic for axis, size in enumerate(array.shape) if size in dynamic_sizes}
        for name, array in inputs.items()
    }
    return trace_function(torch.nn.Module(), decide, inputs | weights, axes)


def _build_example_inputs(network: Network) -> Batch:
    float_shapes = {
        "kept": (_TOKENS, len(network.keep[-1].get_parameter("bias"))),
        "cues": (_TOKENS, len(Cue), _SLOTS),
        "values": (1, _SLOTS, _WORD_SIZE),
        "names": (_SLOTS, 2 * _WORD_SIZE),
        "candidates": (_SLOTS, _CANDIDATES, _WORD_SIZE),
    }
    integer_shapes = {
        **dict.fromkeys(("may_start", "may_end", "reach"), (_TOKENS,)),
        "places": (1, _TOKENS),
        "fillings": (1, _SLOTS),
        "recency": (1, _SLOTS, 3),
        "domains": (_SLOTS,),
        "is_listed": (_SLOTS, _CANDIDATES),
    }
    return {name: np.zeros(shape, np.float32) for name, shape in float_shapes.items()} | {
        name: np.zeros(shape, np.int64) for name, shape in integer_shapes.items()
    }


if __name__ == "__main__":
    onnx.save(_trace_template(), _TEMPLATE_PATH)
