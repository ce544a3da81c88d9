"""Building ONNX graphs directly from torch modules, where tracing would take half a minute."""

from collections.abc import Mapping
from typing import Any

import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

# These have BERT's embeddings and layers, under the same attribute names.
_BERT_MODEL_TYPES = ("bert", "camembert", "electra", "roberta", "xlm-roberta")
_CONTRIB_DOMAIN = "com.microsoft"
_OPSETS = [helper.make_opsetid("", 20), helper.make_opsetid(_CONTRIB_DOMAIN, 1)]
_IR_VERSION = 9


def has_bert_layers(encoder: Any) -> bool:
    config = encoder.config
    return (
        config.model_type in _BERT_MODEL_TYPES
        and config.hidden_act == "gelu"
        and not config.is_decoder
    )


class GraphBuilder:
    """Each `add` method returns the name of its output."""

    def __init__(self, input_types: Mapping[str, int]) -> None:
        """`input_types` maps the name of each input to a `TensorProto` element type."""
        inputs = [helper.make_tensor_value_info(*item, None) for item in input_types.items()]
        self._model = helper.make_model(
            helper.make_graph([], "encoder", inputs, []),
            opset_imports=_OPSETS,
            ir_version=_IR_VERSION,
        )
        self._graph = self._model.graph

    def build_model(self, output_name: str) -> onnx.ModelProto:
        """The last node gives the graph's only output."""
        self._graph.node[-1].output[0] = output_name
        output = helper.make_tensor_value_info(output_name, onnx.TensorProto.FLOAT, None)
        self._graph.output.append(output)
        return self._model

    def add_layers(self, layers: nn.ModuleList, hidden: str, mask: str) -> str:
        """`mask` is additive, with the shape (rows, 1, width, width)."""
        for layer in layers:
            hidden = self._add_layer(layer, hidden, mask)
        return hidden

    def _add_layer(self, layer: Any, hidden: str, mask: str) -> str:
        attention = layer.attention.self
        projections = attention.query, attention.key, attention.value
        context = self.add_node(
            "MultiHeadAttention",
            *(self.add_node("MatMul", hidden, linear.weight.T) for linear in projections),
            torch.cat([linear.bias for linear in projections]),
            "",
            mask,
            domain=_CONTRIB_DOMAIN,
            num_heads=attention.num_attention_heads,
        )
        hidden = self._add_residual_block(layer.attention.output, context, hidden)
        activations = self.add_node("Gelu", self.add_linear(layer.intermediate.dense, hidden))
        return self._add_residual_block(layer.output, activations, hidden)

    def _add_residual_block(self, block: Any, source: str, residual: str) -> str:
        total = self.add_node("Add", self.add_linear(block.dense, source), residual)
        return self.add_norm(block.LayerNorm, total)

    def add_norm(self, norm: Any, source: str) -> str:
        return self.add_node("LayerNormalization", source, norm.weight, norm.bias, epsilon=norm.eps)

    def add_linear(self, linear: Any, source: str) -> str:
        return self.add_node("Add", self.add_node("MatMul", source, linear.weight.T), linear.bias)

    def add_node(self, operator: str, *inputs: str | Tensor, **attributes: Any) -> str:
        names = [item if isinstance(item, str) else self._add_weight(item) for item in inputs]
        output = f"node_{len(self._graph.node)}"
        self._graph.node.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _add_weight(self, weight: Tensor) -> str:
        name = f"weight_{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(weight.detach().numpy(), name))
        return name
