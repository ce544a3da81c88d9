"""Writing a function of a network as an ONNX graph."""

import logging
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from turnstate.nn.encoders import Tensors, to_tensors
from turnstate.text.batching import Batch

CPU = torch.device("cpu")
Function = Callable[[Tensors], Tensors]


class _PositionalWrapper(nn.Module):
    def __init__(self, network: nn.Module, names: list[str], function: Function) -> None:
        super().__init__()
        self.network = network
        self._names = names
        self._function = function

    def forward(self, inputs: list[Tensor]) -> tuple[Tensor, ...]:
        return tuple(self._function(dict(zip(self._names, inputs, strict=True))).values())


def write_graph(
    network: nn.Module,
    function: Function,
    example: Batch,
    axes: Mapping[str, dict[int, str]],
    paths: tuple[Path, Path],
    embeds_words: bool = False,
) -> None:
    """Write the fp32 graph to `paths[0]` and the int8 graph to `paths[1]`.

    `axes` names the dynamic axes of each input. In `example` they must be longer than 1.
    """
    network.requires_grad_(False)
    network.get_submodule("encoder").set_attn_implementation("eager")  # type: ignore[operator]
    write_precisions(trace_function(network, function, example, axes), paths, embeds_words)


def trace_function(
    network: nn.Module, function: Function, example: Batch, axes: Mapping[str, dict[int, Any]]
) -> onnx.ModelProto:
    """`network` holds the weights that `function` uses."""
    tensors = to_tensors(example, CPU)
    with _suppress_warnings():
        program = torch.onnx.export(
            _PositionalWrapper(network, list(tensors), function).eval(),
            (list(tensors.values()),),
            input_names=list(tensors),
            output_names=list(function(tensors)),
            dynamic_shapes=([axes.get(name) for name in tensors],),
            verbose=False,
        )
    assert program is not None
    return _strip_metadata(program.model_proto)


def write_precisions(
    model: onnx.ModelProto, paths: tuple[Path, Path], embeds_words: bool = False
) -> None:
    """Write `model` to `paths[0]`, and its int8 quantization to `paths[1]`."""
    onnx.save(model, paths[0])
    with _suppress_warnings():
        quantize_dynamic(
            *paths,
            op_types_to_quantize=["MatMul", "Gather"] if embeds_words else ["MatMul"],
            per_channel=True,
            # Without it, products overflow on x86 processors that lack VNNI.
            reduce_range=True,
            weight_type=QuantType.QInt8,
            # Type inference stops at ONNX Runtime's own operators, such as MultiHeadAttention.
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )


@contextmanager
def _suppress_warnings() -> Iterator[None]:
    """The exporter and the quantizer warn about many operators that are not used."""
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.disable(logging.NOTSET)


def _strip_metadata(model: onnx.ModelProto) -> onnx.ModelProto:
    """Remove node metadata, which holds local paths, and shapes, which break the quantizer."""
    for node in model.graph.node:
        node.ClearField("metadata_props")
    model.graph.ClearField("value_info")
    return model
